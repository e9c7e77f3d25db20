import { type ErrorInfo, SemelError } from '@semel/contract';
import {
  getTRPCErrorFromUnknown,
  StandardSchemaV1Error,
  type TRPC_ERROR_CODE_KEY,
  TRPCError,
  type TRPCErrorShape,
} from '@trpc/server';
import { getHTTPStatusCodeFromError } from '@trpc/server/http';
import { revealsQuery } from '../../model/database-error.js';
import { appError } from '../../model/refusals.js';

// tRPC has no code for 410. The status itself is set by `withSemel`.
const CODES: Record<number, TRPC_ERROR_CODE_KEY | undefined> = {
  400: 'BAD_REQUEST',
  401: 'UNAUTHORIZED',
  402: 'PAYMENT_REQUIRED',
  403: 'FORBIDDEN',
  404: 'NOT_FOUND',
  409: 'CONFLICT',
  410: 'PRECONDITION_FAILED',
  412: 'PRECONDITION_FAILED',
  413: 'PAYLOAD_TOO_LARGE',
  429: 'TOO_MANY_REQUESTS',
  500: 'INTERNAL_SERVER_ERROR',
  503: 'SERVICE_UNAVAILABLE',
};

const infos = new WeakMap<object, ErrorInfo>();

/** What Semel knows about an error that one of its procedures threw. */
export function errorInfoOf(error: unknown): ErrorInfo | undefined {
  return infos.get(error as object);
}

function described(error: TRPCError, info: ErrorInfo): TRPCError {
  infos.set(error, info);
  return error;
}

/** The app's own error, with what is known about the attempt that it ended. */
export function describeAppError(error: TRPCError, nothingCommitted: boolean): TRPCError {
  const status = getHTTPStatusCodeFromError(error);
  const info: ErrorInfo = {
    code: 'APP_ERROR',
    status,
    nothingCommitted,
    retryable: status >= 500 || status === 429 || status === 408,
  };
  // tRPC gives an error that it wrapped the message of its cause, which nobody wrote for a caller.
  const isHidden =
    revealsQuery(error.message, error.cause) || (status >= 500 && error.message === error.cause?.message);
  if (!isHidden && nothingCommitted) return described(error, info);
  // A copy, since one error object may be thrown for several calls, and those may have committed nothing.
  return described(
    new TRPCError({
      code: error.code,
      message: isHidden ? appError(error).message : error.message,
      cause: error.cause,
    }),
    info,
  );
}

/** tRPC decides, since it also knows the errors of a second copy of itself. */
function isTRPCError(error: unknown): error is TRPCError {
  return getTRPCErrorFromUnknown(error) === error;
}

export function toTRPCError(thrown: unknown): TRPCError {
  const error = thrown instanceof SemelError ? thrown : appError(thrown);
  const { info, message } = error;
  if (error.code === 'APP_ERROR' && isTRPCError(error.cause))
    return describeAppError(error.cause, info.nothingCommitted);
  const cause = info.issues ? new StandardSchemaV1Error(info.issues) : error.code === 'APP_ERROR' ? error.cause : error;
  return described(new TRPCError({ code: CODES[info.status] ?? 'UNPROCESSABLE_CONTENT', message, cause }), info);
}

export type SemelErrorShape<Shape extends TRPCErrorShape> = Omit<Shape, 'data'> & {
  data: Shape['data'] & { semel?: ErrorInfo };
};

/** Call it in the app's error formatter. It adds `data.semel` to the errors of Semel's procedures, and leaves the rest. */
export function withSemel<Shape extends TRPCErrorShape>(shape: Shape, error: unknown): SemelErrorShape<Shape> {
  const info = errorInfoOf(error);
  return info ? { ...shape, data: { ...shape.data, httpStatus: info.status, semel: info } } : shape;
}
