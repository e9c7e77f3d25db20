import { refuseUnknownOptions } from '@semel/contract';
import { requireScope } from '../model/address.js';
import type { Database } from '../store/database.js';
import { countScope, eraseBatch, listUnsettled, STAY_ON_INDEXES } from '../store/retention.js';
import { write } from '../store/write.js';

const BATCH_SIZE = 500;
const MAX_LISTED = 100;

export interface EraseReport {
  /** Operations of which only a tombstone is left. */
  readonly erased: number;
  /** Operations that are unsettled, or have unsettled effects. Settle them and erase again. */
  readonly skipped: number;
  /** The first 100 of those. */
  readonly unsettled: readonly { readonly mutation: string; readonly key: string; readonly state: string }[];
}

async function eraseFinished(database: Database, scope: string): Promise<number> {
  for (let total = 0; ; ) {
    const [, [batch]] = await write(database, STAY_ON_INDEXES, eraseBatch(scope, BATCH_SIZE));
    const { seen = 0, erased = 0 } = batch ?? {};
    total += erased;
    // Waiting for an empty batch would never end for a scope that keeps calling.
    if (seen < BATCH_SIZE && erased === seen) return total;
  }
}

/** Removes all that Semel knows of a scope's settled operations, except that their keys were used. */
export async function erase(
  database: Database,
  scope: string,
  options: { readonly dryRun?: boolean } = {},
): Promise<EraseReport> {
  requireScope(scope);
  refuseUnknownOptions(options, ['dryRun'], 'erase');
  const erased = options.dryRun ? undefined : await eraseFinished(database, scope);
  const [[counts], unsettled] = await database.read(countScope(scope), listUnsettled(scope, MAX_LISTED));
  return { erased: erased ?? counts?.finished ?? 0, skipped: counts?.unsettled ?? 0, unsettled: [...unsettled] };
}
