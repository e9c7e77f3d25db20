import { requireScope } from '../model/address.js';
import type { Database } from '../store/database.js';
import { countScope, eraseBatch, listUnsettled } from '../store/retention.js';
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

/** Removes all that Semel knows of a scope's settled operations, except that their keys were used. */
export async function erase(
  database: Database,
  scope: string,
  { dryRun = false }: { dryRun?: boolean } = {},
): Promise<EraseReport> {
  requireScope(scope);
  let erased = 0;
  for (let last = BATCH_SIZE; !dryRun && last > 0; erased += last) {
    last = (await write(database, eraseBatch(scope, BATCH_SIZE)))[0][0]?.erased ?? 0;
  }
  const [[counts], unsettled] = await database.read(countScope(scope), listUnsettled(scope, MAX_LISTED));
  return {
    erased: dryRun ? (counts?.finished ?? 0) : erased,
    skipped: counts?.unsettled ?? 0,
    unsettled: [...unsettled],
  };
}
