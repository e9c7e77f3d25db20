import { compileDataRules, type Duration, type Meaning, parseDuration } from '@semel/contract';
import { parseCount, type RetryOptions, type RetryPolicy, resolveRetry } from '../delivery/retry.js';
import type { Transport } from '../delivery/transport.js';
import type { Journal } from '../journal/journal.js';
import type { Intent, Outcome } from '../model/intent.js';
import type { PolicyEntry, PolicyTable } from '../model/policy.js';

/** One request and what came of it. */
export interface Attempt {
  readonly intent: Intent;
  readonly key: string;
  readonly kind: 'send' | 'lookup' | 'seal';
  /** What this reply alone shows. A key that `lookup` finds settled reads as `result_expired`: it has no result. */
  readonly outcome: Outcome;
}

export interface ClientOptions {
  /** Who is signed in, exactly as the server's `scope` function names them. */
  readonly scope?: string;
  /** Defaults to IndexedDB in a browser that has a scope, and to memory otherwise. */
  readonly journal?: Journal;
  /** How long after it was made an intent is still sent without a decision. Defaults to `'24h'`. */
  readonly deliveryWindow?: Duration;
  /** How many intents one scope's journal holds. Defaults to 10,000. */
  readonly maxEntries?: number;
  readonly retry?: RetryOptions;
  /** Called after each request, for logs and timelines. */
  readonly onAttempt?: (attempt: Attempt) => void;
  /** Gets the faults that belong to no call, such as a damaged journal entry. Defaults to `console.error`. */
  readonly onError?: (error: unknown) => void;
}

/** A mutation as this client knows it. */
export interface Target extends PolicyEntry {
  readonly path: string;
  readonly meaning: Meaning;
}

/** What all the intents of one client share. */
export interface Settings {
  readonly transport: Transport;
  /** By mutation id. */
  readonly targets: ReadonlyMap<string, Target>;
  readonly retry: RetryPolicy;
  readonly windowMs: number;
  readonly maxEntries: number;
  readonly onAttempt: (attempt: Attempt) => void;
  readonly onError: (error: unknown) => void;
  /** How far the server's clock is ahead of this device's, once it has answered. */
  skewMs?: number;
}

/** A fault in the app's callback must not change an outcome. */
export function contained<T>(callback: ((value: T) => void) | undefined, onError: (error: unknown) => void) {
  return (value: T): void => {
    try {
      callback?.(value);
    } catch (error) {
      onError(error);
    }
  };
}

export function resolveSettings(transport: Transport, policy: PolicyTable, options: ClientOptions): Settings {
  const onError = contained(options.onError ?? console.error, console.error);
  return {
    transport,
    targets: new Map(
      Object.entries(policy).map(([path, entry]) => [entry.id, { ...entry, path, meaning: compileDataRules(entry) }]),
    ),
    retry: resolveRetry(options.retry),
    windowMs: parseDuration(options.deliveryWindow ?? '24h', 'deliveryWindow'),
    maxEntries: parseCount(options.maxEntries ?? 10_000, 'maxEntries'),
    onAttempt: contained(options.onAttempt, onError),
    onError,
  };
}
