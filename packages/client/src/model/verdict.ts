import type { Envelope, ErrorInfo, KeyReport } from '@semel/contract';
import type { Outcome, Rejected, StopCode, Unknown } from './intent.js';

/** What came back from one request. */
export type Reply = { readonly data: unknown } | { readonly error: unknown };

/** What one reply shows. A `rejected` here speaks for one attempt, not yet for the intent. */
export interface Verdict {
  readonly outcome: Outcome;
  readonly retry?: boolean;
  readonly retryAfterMs?: number;
  readonly serverTime?: number;
}

const MESSAGES: Partial<Record<StopCode, string>> = {
  ABORTED: 'The call was aborted.',
  CLOSED: 'The client was closed.',
  IN_PROGRESS: 'It is still running.',
  INPUT_NOT_KEPT: 'Its input is sensitive and was not kept.',
  INTERRUPTED: 'It was sent, and no answer was recorded.',
  JOURNAL_FULL: 'The journal is full of unsettled intents.',
  KEY_TOO_OLD: 'The server may have forgotten its key.',
  NEEDS_REVIEW: 'One of its steps needs review.',
  NOT_ENFORCED: 'The server does not enforce this mutation.',
  NOT_SEEN: 'The server has not seen it. It may still arrive.',
  POSSIBLE_DUPLICATE: 'An earlier intent with this payload may have run. Settle or supersede it first.',
  SCOPE_CHANGED: 'Its owner is not signed in.',
  SLOT_TAKEN: 'The slot holds another intent.',
  UNREACHABLE: 'No answer came from the server.',
  WINDOW_PASSED: 'It is past the delivery window.',
};

export function unknown(code: StopCode, cause?: unknown): Unknown {
  return { status: 'unknown', code, message: MESSAGES[code] ?? (cause as Error | undefined)?.message ?? code, cause };
}

export function rejected(code: StopCode, cause?: unknown): Rejected {
  return { ...unknown(code, cause), status: 'rejected' };
}

/** Whether the server has a record that no later attempt can change. */
export function isFinal(outcome: Outcome | undefined): boolean {
  return outcome !== undefined && !('code' in outcome);
}

export function isSettled(outcome: Outcome | undefined): boolean {
  return outcome !== undefined && outcome.status !== 'unknown';
}

export function tookEffect(outcome: Outcome | undefined): boolean {
  return (outcome?.status === 'result_expired' ? outcome.state : outcome?.status) === 'succeeded';
}

interface TrpcError {
  readonly message?: string;
  readonly data?: { readonly semel?: ErrorInfo; readonly httpStatus?: number };
  readonly meta?: { readonly response?: Partial<Response> };
}

function retryAfterHeaderMs(error: TrpcError | undefined): number {
  const value = error?.meta?.response?.headers?.get('retry-after') ?? '';
  return Number(value) * 1000 || Date.parse(value) - Date.now() || 0;
}

function outcomeOf(info: ErrorInfo, cause: unknown): Outcome {
  const { code, failure, state } = info;
  if (code === 'FAILED' && failure) return { status: 'failed', failure, replayed: info.replayed === true, cause };
  if (code === 'SEALED') return { status: 'sealed', cause };
  if (code === 'RESULT_EXPIRED' && state) {
    return { status: 'result_expired', state, reference: info.reference ?? null, cause };
  }
  // An intent that waits for its owner is sent later, so it must not be reported as over.
  if (info.nothingCommitted !== true || code === 'SCOPE_CHANGED') return unknown(code, cause);
  return { ...rejected(code, cause), issues: info.issues };
}

/** An error that Semel did not write proves nothing, whatever its status. */
export function readError(cause: unknown): Verdict {
  const error = cause as TrpcError | undefined;
  const { semel: info, httpStatus = 500 } = error?.data ?? {};
  const retryAfterMs = info?.retryAfterMs ?? retryAfterHeaderMs(error);
  if (info?.code) {
    return { outcome: outcomeOf(info, cause), retry: info.retryable, retryAfterMs, serverTime: info.serverTime };
  }
  const retry = httpStatus >= 500 || httpStatus === 408 || httpStatus === 429;
  const code = retry ? 'UNREACHABLE' : httpStatus === 404 ? 'NOT_ENFORCED' : 'APP_ERROR';
  return { outcome: unknown(code, cause), retry, retryAfterMs };
}

/** Reads the answer to a mutation. */
export function readAnswer(data: unknown): Verdict {
  // Either a plain procedure that returns nothing, or foreign JSON that tRPC let through.
  if (data === undefined) return { outcome: unknown('NOT_ENFORCED'), retry: true };
  const { $semel, value } = (data ?? {}) as Partial<Envelope>;
  if (!$semel) return { outcome: { status: 'succeeded', value: data, replayed: false, operationId: null } };
  const { replayed, operationId, serverTime } = $semel;
  return { outcome: { status: 'succeeded', value, replayed, operationId }, serverTime };
}

/** Reads the answer to `lookup` or `seal`. */
export function readReport(data: unknown): Verdict {
  const { status, reference = null, serverTime } = (data ?? {}) as Partial<KeyReport>;
  switch (status) {
    case 'succeeded':
    case 'failed':
      return { outcome: { status: 'result_expired', state: status, reference }, serverTime };
    case 'sealed':
      return { outcome: { status }, serverTime };
    case 'not_seen':
    case 'in_progress':
    case 'needs_review':
      return { outcome: unknown(status.toUpperCase() as StopCode), serverTime };
    case 'too_old':
      return { outcome: unknown('KEY_TOO_OLD'), serverTime };
    default:
      return readError(undefined);
  }
}

export function codeOf(outcome: Outcome | undefined): StopCode | undefined {
  return (outcome as Unknown | undefined)?.code;
}
