/** Someone who may see keys, scopes, references and error texts across all scopes. */
export interface Operator {
  /** Their name in the audit trail. */
  readonly actor: string;
  /** Defaults to false. */
  readonly mayAct?: boolean;
  /** Results, inputs and effects' payloads. Defaults to false. */
  readonly maySeePayloads?: boolean;
}

type Verdict = Operator | Response | null | undefined;

/** Runs for every request. It gives the operator, nothing to refuse, or a response such as a redirect to sign in. */
export type Authorize = (request: Request) => Verdict | Promise<Verdict>;

export function isOperator(verdict: unknown): verdict is Operator {
  const actor = (verdict as Operator | null | undefined)?.actor;
  return typeof actor === 'string' && actor.trim() !== '';
}

/**
 * Another port or subdomain counts as another site, since it shares the cookies. Browsers send no `Sec-Fetch-Site`
 * over plain HTTP, except to loopback; there a change must name its origin.
 */
export function isCrossSite({ headers, method, url }: Request): boolean {
  const site = headers.get('sec-fetch-site');
  const isRead = method === 'GET' || method === 'HEAD';
  if (site !== null) return site !== 'same-origin' && !(site === 'none' && isRead);
  const origin = headers.get('origin');
  return origin === null ? !isRead : URL.parse(origin)?.host !== new URL(url).host;
}
