import { type ErrorInfo, SemelError, ValueError } from '@semel/contract';
import type { Address } from './address.js';

const DEFAULT_RETRY_AFTER_MS = 100;

function describe({ key, mutation }: Address): string {
  return `Key ${JSON.stringify(key)} of ${mutation}`;
}

/** An answer from the record. These are ordinary traffic, and a stack trace would cost more than the rest of it. */
function answer(code: ErrorInfo['code'], address: Address, text: string, info: Partial<ErrorInfo>): SemelError {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  const error = new SemelError(code, `${describe(address)} ${text}`, { operationId: address.id, ...info });
  Error.stackTraceLimit = stackTraceLimit;
  return error;
}

export function payloadMismatch(address: Address, serverTime: number): SemelError {
  const text =
    'was already used with a different payload. Nothing ran. Resend the original payload to get its result, or start a new intent.';
  return answer('PAYLOAD_MISMATCH', address, text, { serverTime });
}

export function inProgress(address: Address, retryAfterMs: number = DEFAULT_RETRY_AFTER_MS): SemelError {
  return answer('IN_PROGRESS', address, 'is still being worked on. Send the same key again shortly.', { retryAfterMs });
}

export function needsReview(address: Address): SemelError {
  const text = 'is held until a person has checked one of its steps. Do not start a new intent; ask again later.';
  return answer('NEEDS_REVIEW', address, text, {});
}

export function sealed(address: Address, serverTime: number): SemelError {
  return answer('SEALED', address, 'was sealed before it ran, and never will. Start a new intent.', { serverTime });
}

export function keyTooOld(address: Address, serverTime: number): SemelError {
  const text = 'is older than what the server remembers. It was not run now; whether it ran before is unknown.';
  return answer('KEY_TOO_OLD', address, text, { serverTime });
}

export function resultExpired(
  address: Address,
  info: Pick<ErrorInfo, 'state' | 'reference' | 'serverTime'>,
): SemelError {
  return answer(
    'RESULT_EXPIRED',
    address,
    `already ran and ${info.state}. Its result is not kept, and it was not run again.`,
    info,
  );
}

export function declaredFailure(address: Address, info: Partial<ErrorInfo> & Pick<ErrorInfo, 'failure'>): SemelError {
  return answer('FAILED', address, `failed with ${info.failure?.code}. The same key gets the same answer.`, info);
}

/** Hides what the app's code threw, which may hold SQL or secrets, and keeps it as the cause. */
export function appError(cause: unknown, message = 'The server failed while handling this call.'): SemelError {
  return new SemelError('APP_ERROR', message, { retryable: true }, cause);
}

export function asSemelError(error: unknown): SemelError {
  return error instanceof SemelError ? error : appError(error);
}

/** For an error that came after something had, or may have, been committed under the key. */
export function afterCommitting(error: unknown): SemelError {
  const { code, message, info, cause } = asSemelError(error);
  return info.nothingCommitted
    ? new SemelError(code, message, { ...info, nothingCommitted: false }, cause)
    : (error as SemelError);
}

export function throwAfterCommitting(error: unknown): never {
  throw afterCommitting(error);
}

const INPUT_CODES = { too_large: 'INPUT_TOO_LARGE', too_deep: 'INPUT_TOO_DEEP', unsupported: 'INPUT_INVALID' } as const;

export function refuseInput(error: unknown): SemelError {
  return error instanceof ValueError
    ? new SemelError(INPUT_CODES[error.problem], `${error.message} Nothing ran.`)
    : appError(error);
}

export function refuseResult(error: unknown): SemelError {
  if (!(error instanceof ValueError)) return appError(error);
  return new SemelError(error.problem === 'too_large' ? 'RESULT_TOO_LARGE' : 'RESULT_INVALID', error.message);
}
