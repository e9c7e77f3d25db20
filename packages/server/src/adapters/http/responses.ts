import type { ErrorCode, ErrorInfo } from '@semel/contract';
import { REPLAYED_HEADER } from './key-header.js';

export const OPERATION_HEADER = 'Semel-Operation-Id';
export const PROBLEM_TYPE = 'application/problem+json';

/** An RFC 9457 problem detail. Its extension members are what tRPC callers find in `error.data.semel`. */
export interface Problem extends ErrorInfo {
  /** The published policy, with the code as its fragment. */
  readonly type: string;
  readonly title: string;
  readonly detail: string;
}

/** Every value that Semel can store has a plain JSON form. A Date's comes from its own `toJSON`. */
function plainForm(_name: string, value: unknown): unknown {
  if (typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value))) return String(value);
  if (value instanceof Map || value instanceof Set) return [...value];
  return value instanceof Uint8Array ? Buffer.from(value).toString('base64') : value;
}

export function jsonResponse(body: unknown, headers: Headers, status = 200, type = 'application/json'): Response {
  const text = JSON.stringify(body ?? null, plainForm);
  headers.set('content-type', type);
  return new Response(text, { status, headers });
}

export function describeOperation(headers: Headers, about: Pick<ErrorInfo, 'operationId' | 'replayed'>): void {
  if (about.operationId) headers.set(OPERATION_HEADER, about.operationId);
  if (about.replayed) headers.set(REPLAYED_HEADER, 'true');
}

function titleOf(code: ErrorCode): string {
  return code.charAt(0) + code.slice(1).toLowerCase().replaceAll('_', ' ');
}

export function problemResponse(info: ErrorInfo, detail: string, policyUrl: string, headers: Headers): Response {
  describeOperation(headers, info);
  if (info.retryAfterMs !== undefined)
    headers.set('retry-after', `${Math.max(1, Math.ceil(info.retryAfterMs / 1000))}`);
  const problem: Problem = { type: `${policyUrl}#${info.code}`, title: titleOf(info.code), detail, ...info };
  return jsonResponse(problem, headers, info.status, PROBLEM_TYPE);
}
