/** Every code that a Semel server answers with, and its HTTP status. */
export const ERROR_STATUS = {
  KEY_REQUIRED: 400,
  KEY_INVALID: 400,
  INPUT_INVALID: 400,
  INPUT_TOO_DEEP: 400,
  INPUT_TOO_LARGE: 413,
  SCOPE_CHANGED: 403,
  FORBIDDEN: 403,
  NOT_ENFORCED: 404,
  IN_PROGRESS: 409,
  NEEDS_REVIEW: 409,
  RESULT_EXPIRED: 410,
  SEALED: 410,
  KEY_TOO_OLD: 410,
  PAYLOAD_MISMATCH: 422,
  FAILED: 422,
  /** The app's own middleware or handler threw. The status is the one that the app chose. */
  APP_ERROR: 500,
  SCOPE_INVALID: 500,
  RESULT_INVALID: 500,
  RESULT_TOO_LARGE: 500,
  MISCONFIGURED: 500,
  TIME_LIMIT: 503,
  UNAVAILABLE: 503,
  OUTCOME_UNKNOWN: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export interface InputIssue {
  readonly message: string;
  readonly path: readonly (string | number)[];
}

/** What an error tells a client: `error.data.semel` on tRPC, and the members of a problem detail on HTTP. */
export interface ErrorInfo {
  readonly code: ErrorCode;
  readonly status: number;
  /**
   * True only with proof that this attempt committed nothing and that it found no operation under its key that is
   * running, ran or may have run with this payload. It says nothing of attempts that the server did not get to look for.
   */
  readonly nothingCommitted: boolean;
  /** Whether sending the same key again, unchanged, may get a better answer. */
  readonly retryable: boolean;
  readonly retryAfterMs?: number;
  /** The database's clock in epoch milliseconds, where the answer came from the database. */
  readonly serverTime?: number;
  readonly operationId?: string;
  /** With `FAILED`. */
  readonly failure?: { readonly code: string; readonly details: unknown };
  /** With `FAILED`. */
  readonly replayed?: boolean;
  /** With `RESULT_EXPIRED`. */
  readonly state?: 'succeeded' | 'failed';
  /** With `RESULT_EXPIRED`. */
  readonly reference?: string | null;
  /** With `INPUT_INVALID`. */
  readonly issues?: readonly InputIssue[];
}

const MAY_HAVE_COMMITTED: readonly ErrorCode[] = [
  'IN_PROGRESS',
  'NEEDS_REVIEW',
  'RESULT_EXPIRED',
  'KEY_TOO_OLD',
  'FAILED',
  'OUTCOME_UNKNOWN',
];
const RETRYABLE: readonly ErrorCode[] = ['IN_PROGRESS', 'TIME_LIMIT', 'UNAVAILABLE', 'OUTCOME_UNKNOWN'];

/** An answer other than a result. Its message is safe to show a caller; its `cause` is not. */
export class SemelError extends Error {
  override readonly name = 'SemelError';
  readonly code: ErrorCode;
  readonly info: ErrorInfo;

  constructor(code: ErrorCode, message: string, info: Partial<Omit<ErrorInfo, 'code'>> = {}, cause?: unknown) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    this.info = {
      status: ERROR_STATUS[code],
      nothingCommitted: !MAY_HAVE_COMMITTED.includes(code),
      retryable: RETRYABLE.includes(code),
      ...info,
      code,
    };
  }
}
