import { type Isolation, type Mutation, SemelError } from '@semel/contract';
import type { Address } from '../model/address.js';
import { Deadline } from '../model/deadline.js';
import { isTooOld } from '../model/record.js';
import { afterCommitting, throwAfterCommitting } from '../model/refusals.js';
import { type Clock, readHorizon } from '../store/horizons.js';
import { type Acceptance, accept, claimKey, readRecords, type StoredRecord } from '../store/operations.js';
import type { Statement } from '../store/statement.js';
import { type Ending, type Transaction, transact } from '../store/transaction.js';
import type { Core } from './core.js';
import { LocalAttempt } from './local-attempt.js';

/** What commits with a claim: `statements`, then the record that the claim becomes. */
export interface Completion<Value> {
  readonly statements: readonly Statement[];
  readonly acceptance: Acceptance;
  readonly value: Value;
}

/** What to do with a claim once it is won. */
export interface ClaimWork<Value> {
  /** Overrides the mutation's own, where no code of the app runs in the transaction. */
  readonly isolation?: Isolation;
  /** Sent right after the claim, in the same round trip. */
  readonly after?: Statement;
  complete(transaction: Transaction, deadline: Deadline): Completion<Value> | Promise<Completion<Value>>;
}

export type Claimed<Value> =
  | { readonly kind: 'committed'; readonly value: Value; readonly now: number }
  | { readonly kind: 'recorded'; readonly record: StoredRecord }
  | { readonly kind: 'too_old'; readonly now: number }
  | { readonly kind: 'busy' };

const BUSY = { kind: 'busy' } as const;

/** Claims a key and commits `work` under it, or says why not. A loser never enters `work`. */
export async function claim<Value>(
  core: Core,
  mutation: Mutation,
  address: Address,
  work: ClaimWork<Value>,
): Promise<Claimed<Value>> {
  const { attempts, records } = core;
  for (;;) {
    if (records.isLikely(address)) {
      const record = await records.find(address).catch(throwAfterCommitting);
      if (record) {
        records.remember(address, 'found');
        return { kind: 'recorded', record };
      }
    }
    const twin = attempts.get(address.id);
    if (!twin) break;
    if (twin.phase === 'claiming') await twin.changed();
    if (twin.phase === 'held') return BUSY;
  }

  const attempt = new LocalAttempt();
  attempts.set(address.id, attempt);
  let claimed: Claimed<Value> = BUSY;
  try {
    claimed = await claimInDatabase(core, mutation, address, work, attempt);
    if (claimed.kind === 'busy') await core.reaper.reap();
    else if (claimed.kind !== 'too_old') records.remember(address, claimed.kind === 'committed' ? 'made' : 'found');
    return claimed;
  } finally {
    attempts.delete(address.id);
    // After an error its twins are told to come back, rather than each waiting in turn for the same failure.
    attempt.enter(claimed.kind === 'busy' ? 'held' : 'over');
  }
}

type ClaimEnding<Value> = Ending & { readonly value?: Value; readonly tooOldAt?: number };

async function claimInDatabase<Value>(
  core: Core,
  mutation: Mutation,
  address: Address,
  work: ClaimWork<Value>,
  attempt: LocalAttempt,
): Promise<Claimed<Value>> {
  const prepared = await core.registry.prepare(mutation);
  const isolation = work.isolation ?? prepared.isolation;
  const opening: Statement[] = [claimKey(address, prepared.claim)];
  if (address.bornMs !== null) opening.push(readHorizon(mutation.id, isolation));
  if (work.after) opening.push(work.after);

  const deadline = new Deadline(mutation.policy.timeLimitMs);
  let hasLost = false;
  const body = async (transaction: Transaction, [won, clocks]: unknown[][]): Promise<ClaimEnding<Value>> => {
    const clock = address.bornMs === null ? undefined : core.registry.requireClock(clocks as Clock[]);
    const tooOldAt = clock && isTooOld(address.bornMs, clock, mutation.policy) ? clock.now : undefined;
    // Whoever has the lock may be a replay and not a running attempt, so a loser always reads the record.
    hasLost = !won?.length;
    if (hasLost) return { commit: false, statements: [readRecords([address])], tooOldAt };
    if (tooOldAt !== undefined) return { commit: false, statements: [], tooOldAt };
    attempt.enter('held');
    const { statements, acceptance, value } = await work.complete(transaction, deadline);
    return { commit: true, statements: [...statements, accept(address, acceptance)], value };
  };

  try {
    const { ending, rows } = await transact(core.database, { isolation, deadline, opening, body });
    const row = rows[ending.statements.length - 1]?.[0];
    if (ending.commit) return { kind: 'committed', value: ending.value as Value, now: (row as { now: number }).now };
    if (row) return { kind: 'recorded', record: row as StoredRecord };
    return ending.tooOldAt === undefined ? BUSY : { kind: 'too_old', now: ending.tooOldAt };
  } catch (error) {
    // It may have been waiting for a row that a frozen holder of some other key has locked.
    if (error instanceof SemelError && error.code === 'TIME_LIMIT') void core.reaper.reap();
    throw hasLost ? afterCommitting(error) : error;
  } finally {
    deadline.clear();
  }
}
