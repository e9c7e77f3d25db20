import { type Duration, formatDuration, parseDuration } from './duration.js';

const ISOLATIONS = ['read committed', 'repeatable read', 'serializable'] as const;
const LONGEST_WAIT_MS = 3_600_000;
const DEFAULT_RESULT_MS = 604_800_000;

export type Isolation = (typeof ISOLATIONS)[number];

/** How a mutation behaves, as a contract declares it. */
export interface PolicyOptions {
  /** What a duplicate of a running attempt gets: `IN_PROGRESS` at once (the default), or a wait for the result. */
  readonly inFlight?: 'reject' | { readonly wait: Duration };
  /** Defaults to the database's `default_transaction_isolation`. */
  readonly isolation?: Isolation;
  /** How long one transaction may take. Defaults to `'30s'`. */
  readonly timeLimit?: Duration;
  /** Both windows start when the operation settles. */
  readonly retention?: {
    /** How long a duplicate gets the first answer. Defaults to `'7d'`, or to the summary's window if that is shorter. */
    readonly result?: Duration | 'never';
    /** How long a duplicate learns the final state and the reference. Defaults to `'400d'`. */
    readonly summary?: Duration | 'forever';
  };
  /** With `'optional'`, a call without a key runs unprotected and is counted. */
  readonly key?: 'required' | 'optional';
  /** With `'refuse'`, only minted keys are accepted, so no tombstone is ever needed. */
  readonly opaqueKeys?: 'allow' | 'refuse';
  /** Keys the digests, encrypts what is stored and keeps the input out of the client's journal. */
  readonly sensitive?: boolean;
}

/** A policy with its defaults filled in. */
export interface Policy {
  /** 0 when a duplicate of a running attempt does not wait. */
  readonly waitMs: number;
  readonly isolation: Isolation | null;
  readonly timeLimitMs: number;
  /** 0 when no result is stored. */
  readonly resultMs: number;
  /** `null` when the summary is kept for ever. */
  readonly summaryMs: number | null;
  readonly key: 'required' | 'optional';
  readonly opaqueKeys: 'allow' | 'refuse';
  readonly sensitive: boolean;
}

export const POLICY_OPTIONS: readonly string[] = [
  'inFlight',
  'isolation',
  'timeLimit',
  'retention',
  'key',
  'opaqueKeys',
  'sensitive',
];

/** A misspelt option would silently leave its default in force. */
export function refuseUnknownOptions(options: object, known: readonly string[], what: string): void {
  if (typeof options !== 'object' || options === null) throw new TypeError(`${what} must be an object.`);
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown) throw new TypeError(`${what} has no option "${unknown}". Its options are ${known.join(', ')}.`);
}

function oneOf<T>(value: T, allowed: readonly T[], what: string): T {
  if (allowed.includes(value)) return value;
  throw new TypeError(
    `${what} is ${JSON.stringify(value)}. Use ${allowed.map((v) => JSON.stringify(v)).join(' or ')}.`,
  );
}

/** Reads a duration that a timer will wait for. */
export function parseWait(text: string, what: string): number {
  const ms = parseDuration(text, what);
  if (ms > LONGEST_WAIT_MS) throw new RangeError(`${what} is '${text}'. The limit is 1h.`);
  return ms;
}

function resolveWait(inFlight: NonNullable<PolicyOptions['inFlight']>, what: string): number {
  if (inFlight === 'reject') return 0;
  if (typeof inFlight !== 'object' || inFlight === null) {
    throw new TypeError(`${what} is ${JSON.stringify(inFlight)}. Use 'reject' or { wait: '5s' }.`);
  }
  refuseUnknownOptions(inFlight, ['wait'], what);
  return parseWait(inFlight.wait, `${what}.wait`);
}

function resolveRetention(
  name: string,
  retention: PolicyOptions['retention'] = {},
): Pick<Policy, 'resultMs' | 'summaryMs'> {
  refuseUnknownOptions(retention, ['result', 'summary'], `${name}: retention`);
  const { result, summary = '400d' } = retention;
  const summaryMs = summary === 'forever' ? null : parseDuration(summary, `${name}: retention.summary`);
  if (result === undefined) return { resultMs: Math.min(DEFAULT_RESULT_MS, summaryMs ?? DEFAULT_RESULT_MS), summaryMs };
  const resultMs = result === 'never' ? 0 : parseDuration(result, `${name}: retention.result`);
  if (summaryMs !== null && summaryMs < resultMs) {
    throw new RangeError(
      `${name}: retention.summary (${formatDuration(summaryMs)}) is shorter than retention.result (${formatDuration(resultMs)}). A result cannot outlive its summary.`,
    );
  }
  return { resultMs, summaryMs };
}

/** Fills in the defaults, and refuses a policy that makes no sense. */
export function resolvePolicy(name: string, options: PolicyOptions): Policy {
  const { inFlight = 'reject', isolation, timeLimit = '30s' } = options;
  return {
    waitMs: resolveWait(inFlight, `${name}: inFlight`),
    isolation: isolation === undefined ? null : oneOf(isolation, ISOLATIONS, `${name}: isolation`),
    timeLimitMs: parseWait(timeLimit, `${name}: timeLimit`),
    ...resolveRetention(name, options.retention),
    key: oneOf(options.key ?? 'required', ['required', 'optional'], `${name}: key`),
    opaqueKeys: oneOf(options.opaqueKeys ?? 'allow', ['allow', 'refuse'], `${name}: opaqueKeys`),
    sensitive: oneOf(options.sensitive ?? false, [true, false], `${name}: sensitive`),
  };
}
