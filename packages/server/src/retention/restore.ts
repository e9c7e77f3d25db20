import type { Database } from '../store/database.js';
import { ACCEPT_TIMELINE } from '../store/horizons.js';
import { MARK_RESTORED, WAIT_FOR_CLAIMS } from '../store/retention.js';
import { inTransaction } from '../store/transaction.js';
import { write } from '../store/write.js';

export interface RestoreReport {
  /** Mutations whose horizon is now the present. */
  readonly horizons: number;
  /** Stepped operations whose further effects will start as unknown. */
  readonly operations: number;
  /** Unsettled effects that are now unknown. */
  readonly effects: number;
}

/** Declares that commits may have been lost: nothing that might be among them is run or sent blindly. */
export async function markRestored(database: Database): Promise<RestoreReport> {
  const [, , [horizons], [operations], [effects]] = await inTransaction(database, (transaction) =>
    transaction.send(WAIT_FOR_CLAIMS, ...MARK_RESTORED, ACCEPT_TIMELINE),
  );
  return { horizons: horizons?.count ?? 0, operations: operations?.count ?? 0, effects: effects?.count ?? 0 };
}

/** Declares that the database moved without losing a commit, and lets effects go on as they were. */
export async function confirmNothingLost(database: Database): Promise<void> {
  await write(database, ACCEPT_TIMELINE);
}
