import { type Duration, parseDuration } from '@semel/contract';

export interface RetryOptions {
  /** How long one `send` may take, with all its attempts. Defaults to `'45s'`. */
  readonly deadline?: Duration;
  /** How long one request may go unanswered. Defaults to `'30s'`. */
  readonly attemptTimeout?: Duration;
  /** The longest wait before the second attempt. It doubles each time. Defaults to `'200ms'`. */
  readonly firstDelay?: Duration;
  /** Where the doubling stops. Defaults to `'5s'`. */
  readonly maxDelay?: Duration;
  /** Defaults to 30. With 1 nothing is retried. */
  readonly maxAttempts?: number;
}

export interface RetryPolicy {
  readonly deadlineMs: number;
  readonly attemptTimeoutMs: number;
  readonly firstDelayMs: number;
  readonly maxDelayMs: number;
  readonly maxAttempts: number;
}

/** A timer set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function parseCount(count: number, what: string): number {
  if (Number.isInteger(count) && count > 0) return count;
  throw new RangeError(`${what} is ${count}. Use a whole number above 0.`);
}

export function resolveRetry(options: RetryOptions = {}): RetryPolicy {
  const ms = (name: Exclude<keyof RetryOptions, 'maxAttempts'>, standard: Duration) =>
    Math.min(parseDuration(options[name] ?? standard, `retry.${name}`), LONGEST_TIMER_MS);
  return {
    deadlineMs: ms('deadline', '45s'),
    attemptTimeoutMs: ms('attemptTimeout', '30s'),
    firstDelayMs: ms('firstDelay', '200ms'),
    maxDelayMs: ms('maxDelay', '5s'),
    maxAttempts: parseCount(options.maxAttempts ?? 30, 'retry.maxAttempts'),
  };
}

/** The wait after an attempt: never less than the server's hint, and spread so that clients do not return together. */
export function backoffMs(policy: RetryPolicy, attempt: number, hintMs: number, random: number): number {
  const half = Math.min(policy.firstDelayMs * 2 ** (attempt - 1), policy.maxDelayMs) / 2;
  return Math.max(half, hintMs || 0) + half * random;
}

/**
 * Waits for `work`, the time limit or the signal, whichever is first. It does not rely on `work` to stop,
 * since a batch or a WebSocket goes on after one of its calls is aborted.
 */
export function within<T>(
  ms: number,
  signal: AbortSignal,
  work?: (signal: AbortSignal) => Promise<T>,
): Promise<T | undefined> {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve(undefined);
    const request = new AbortController();
    const finish = (result?: T) => {
      clearTimeout(timer);
      signal.removeEventListener('abort', giveUp);
      resolve(result);
    };
    const giveUp = () => {
      finish();
      request.abort();
    };
    const timer = setTimeout(giveUp, ms);
    signal.addEventListener('abort', giveUp);
    work?.(request.signal).then(finish, giveUp);
  });
}
