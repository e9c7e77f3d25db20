import { type KeyStatus, SemelError } from '@semel/contract';
import { addressOf, type OperationKey } from '../model/address.js';
import { isEncrypted, type Keyring } from '../model/keyring.js';
import { type Stage, stageOf, statusOf } from '../model/record.js';
import type { ListedOperation } from '../store/search.js';

/** Stands for a value of a sensitive mutation where this process does not have its secret. */
export const UNREADABLE = '(encrypted)';

/** One operation in a list. Times are epoch milliseconds by the database's clock. */
export interface OperationSummary extends OperationKey {
  readonly operationId: string;
  readonly status: KeyStatus;
  /** How much of it is still kept; `null` where there is no record. */
  readonly stage: Stage | null;
  readonly reference: string | null;
  /** The key of the intent that this one replaced. */
  readonly supersedes: string | null;
  readonly acceptedAt: number | null;
  readonly settledAt: number | null;
  /** Whether one of its effects has yet to settle. */
  readonly hasOpenEffects: boolean;
}

export function readable<Stored extends string | null>(stored: Stored, open: (stored: Stored) => Stored): Stored {
  try {
    return open(stored);
  } catch (error) {
    if (error instanceof SemelError && stored !== null && isEncrypted(stored)) return UNREADABLE as Stored;
    throw error;
  }
}

export function readableReference(keyring: Keyring, stored: string | null): string | null {
  return readable(stored, (text) => keyring.openReference(text));
}

export function wholeMs(time: number | null): number | null {
  return time === null ? null : Math.floor(time);
}

export function bareSummary({ key, scope, mutation }: OperationKey, status: KeyStatus): OperationSummary {
  return {
    key,
    scope,
    mutation,
    operationId: addressOf({ key, scope, mutation }).id,
    status,
    stage: null,
    reference: null,
    supersedes: null,
    acceptedAt: null,
    settledAt: null,
    hasOpenEffects: false,
  };
}

/** Tells no more than the operation's stage allows, even if no purge has removed the rest yet. */
export function summarize(keyring: Keyring, row: ListedOperation): OperationSummary {
  const stage = row.acceptedAt === null ? 'tombstone' : stageOf(row, row, row.hasOpenEffects);
  const bare = { ...bareSummary(row, statusOf(row.state, stage)), stage };
  if (stage === 'tombstone') return bare;
  return {
    ...bare,
    reference: readableReference(keyring, row.reference),
    supersedes: row.supersedes,
    acceptedAt: wholeMs(row.acceptedAt),
    settledAt: wholeMs(row.settledAt),
    hasOpenEffects: row.hasOpenEffects,
  };
}
