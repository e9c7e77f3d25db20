/**
 * - `conflict`: another transaction won; running again may succeed.
 * - `stale`: a prepared statement may no longer fit its tables.
 * - `outage`: the connection or the server failed; it says nothing about the request.
 * - `refusal`: the database refused this statement and would refuse it again.
 */
export type Trouble = 'conflict' | 'stale' | 'outage' | 'refusal';

const CONFLICT = /^(40001|40P01)$/;
const STALE = /^(0A000|26000|42P05|42804|42846|42883)$/;
const OUTAGE = /^(08|53|57|58|XX|25006|25P03|25P04|40003)/;
const NETWORK_CODE = /^(E[A-Z_]+|CONNECT(ION)?_[A-Z]+|QUE(UE|RY)_TIMEOUT|57014)$/;

interface DriverError {
  readonly code?: unknown;
  readonly severity?: unknown;
  readonly where?: unknown;
  readonly message?: unknown;
}

/** The SQLSTATE of an error that PostgreSQL itself sent. */
export function sqlState(error: unknown): string | undefined {
  const { code, severity } = (error ?? {}) as DriverError;
  return typeof severity === 'string' && typeof code === 'string' ? code : undefined;
}

/** Classifies an error that a driver gave for a statement. */
export function troubleOf(error: unknown): Trouble {
  const { code, where } = (error ?? {}) as DriverError;
  const state = sqlState(error);
  // A value that the driver cannot write, such as a Date in raw SQL or a bigint in JSON.
  if (error instanceof TypeError || error instanceof RangeError) return 'refusal';
  // node-postgres reports a lost connection without any code.
  if (!state) return code === undefined || NETWORK_CODE.test(`${code}`) ? 'outage' : 'refusal';
  if (CONFLICT.test(state)) return 'conflict';
  if (OUTAGE.test(state)) return 'outage';
  // A value that does not fit a parameter's old type is reported with that parameter's number.
  const failedBinding = state.startsWith('22') && /\$\d/.test(`${where}`);
  return STALE.test(state) || failedBinding ? 'stale' : 'refusal';
}

/** Whether a message is that of a failed query somewhere in `error`'s causes. Those hold SQL and parameters. */
export function revealsQuery(message: string, error: unknown): boolean {
  let cause = error;
  for (let depth = 0; cause instanceof Error && depth < 8; depth++, cause = cause.cause) {
    const isQueryError = sqlState(cause) !== undefined || ('query' in cause && 'params' in cause);
    if (isQueryError && message.includes(cause.message)) return true;
  }
  return false;
}
