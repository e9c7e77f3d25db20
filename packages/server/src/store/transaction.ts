import { setTimeout as sleep } from 'node:timers/promises';
import { type Isolation, SemelError } from '@semel/contract';
import { backoffMs } from '../model/backoff.js';
import { sqlState, type Trouble, troubleOf } from '../model/database-error.js';
import { Deadline, DeadlinePassed, within } from '../model/deadline.js';
import { appError } from '../model/refusals.js';
import { type Database, OWN_TIME_LIMIT_MS, unavailable } from './database.js';
import type { Connection, Gate } from './drivers/driver.js';
import { Savepoints } from './savepoints.js';
import { type RowsOf, type Statement, statement } from './statement.js';
import { controlsTransaction } from './transaction-control.js';

const MAX_CONFLICTS = 30;
const CONFLICT_BACKOFF = { firstMs: 2, longestMs: 250 };
const COMMIT_GRACE_MS = 5000;
const ROLLBACK_GRACE_MS = 2000;
const COMMIT = statement('commit');
const ROLLBACK = statement('rollback');

/** How a transaction's body wants it to end. `statements` run before the COMMIT, or after the ROLLBACK. */
export interface Ending {
  readonly commit: boolean;
  readonly statements: readonly Statement[];
}

export interface TransactionPlan<E extends Ending> {
  readonly isolation: Isolation;
  readonly deadline: Deadline;
  /** These travel with BEGIN. */
  readonly opening: readonly Statement[];
  /** Runs again from the start if the transaction has to be retried. */
  body(transaction: Transaction, opened: unknown[][]): E | Promise<E>;
}

/** One try of a transaction. It is also the gate of the handler's queries. */
export class Transaction implements Gate {
  readonly connection: Connection;
  readonly isolation: Isolation;
  readonly prepare: boolean;
  /** The first error of each kind, including those that the handler caught. */
  readonly troubles: Partial<Record<Trouble, unknown>> = {};
  readonly savepoints: Savepoints = new Savepoints();
  #running = 0;
  #revoked = false;
  #ended = false;

  constructor(connection: Connection, isolation: Isolation, prepare: boolean) {
    this.connection = connection;
    this.isolation = isolation;
    this.prepare = prepare;
  }

  get isWaitingForQuery(): boolean {
    return this.#running > 0;
  }

  /** Whether it met an error that running again may cure. Then not even a declared failure is an answer. */
  get isWorthRetrying(): boolean {
    return 'conflict' in this.troubles || (this.prepare && 'stale' in this.troubles);
  }

  requireOpen(): void {
    if (this.#revoked) {
      throw new Error('This transaction is over: its handler has returned or passed its time limit. Nothing was sent.');
    }
    this.savepoints.requireTurn();
  }

  admit(text: string): void {
    this.requireOpen();
    if (controlsTransaction(text)) {
      throw new Error(
        'Semel opens and ends this transaction. Throw to roll back, or use tx.transaction() for a savepoint.',
      );
    }
  }

  watch(query: Promise<unknown>): void {
    this.#running++;
    query.then(this.#succeeded, this.#failed);
  }

  readonly #succeeded = (): void => {
    this.#running--;
  };

  readonly #failed = (error: unknown): void => {
    this.#running--;
    this.troubles[troubleOf(error)] ??= error;
  };

  /** Runs Semel's own statements inside the transaction. */
  async send<const Statements extends readonly Statement[]>(...statements: Statements): Promise<RowsOf<Statements>> {
    this.requireOpen();
    return (await this.#send(statements)) as RowsOf<Statements>;
  }

  async #send(statements: readonly Statement[]): Promise<unknown[][]> {
    this.#running++;
    try {
      const rows = await this.connection.send(statements);
      this.#succeeded();
      return rows;
    } catch (error) {
      this.#failed(error);
      throw error;
    }
  }

  /** Gives the rows of the ending's statements. */
  async end({ commit, statements }: Ending, deadline: Deadline): Promise<unknown[][]> {
    this.#revoked = true;
    const rows = commit
      ? await this.#commit(statements, deadline)
      : (await deadline.race(this.#send([ROLLBACK, ...statements]))).slice(1);
    this.#ended = true;
    this.connection.release();
    return rows;
  }

  async #commit(statements: readonly Statement[], deadline: Deadline): Promise<unknown[][]> {
    const sent = this.#send([...statements, COMMIT]);
    try {
      // A COMMIT is never cancelled. Past the time limit it gets a little longer, and is then given up as unknown.
      return await deadline
        .race(sent)
        .catch((error) => (error instanceof DeadlinePassed ? within(COMMIT_GRACE_MS, sent) : Promise.reject(error)));
    } catch (error) {
      const state = sqlState(error);
      if (state === undefined || (troubleOf(error) === 'outage' && state !== '25006' && state !== '57014')) {
        this.#ended = true;
        this.connection.destroy();
        const message = 'The database did not confirm the commit, so the outcome is unknown. Send the same key again.';
        throw new SemelError('OUTCOME_UNKNOWN', message, {}, error);
      }
      if ((error as { index?: number }).index === statements.length) {
        this.#ended = true;
        this.connection.release();
      }
      throw state === '25P02' ? this.#swallowed(error) : error;
    }
  }

  #swallowed(aborted: unknown): SemelError {
    const message =
      'A query failed and the handler carried on, so its transaction was rolled back. Wrap a query that may fail in tx.transaction().';
    return appError(new Error(message, { cause: this.troubles.stale ?? this.troubles.refusal ?? aborted }), message);
  }

  /** Revokes `tx` before anything else, so that no late query can follow the ROLLBACK and commit by itself. */
  async abandon(): Promise<void> {
    this.#revoked = true;
    if (this.#ended) return;
    this.#ended = true;
    if (this.isWaitingForQuery) this.connection.cancel();
    try {
      await within(ROLLBACK_GRACE_MS, this.connection.send([ROLLBACK]));
      this.connection.release();
    } catch {
      this.connection.destroy();
    }
  }
}

function timeLimit({ limitMs }: Deadline, wasWaitingForQuery: boolean): SemelError {
  const cause = wasWaitingForQuery
    ? 'It was waiting for a query: a slow one, a lock, or a database that does not answer.'
    : 'It was not waiting on `tx`. A handler that queries the outer `db` waits for a second connection, which a full pool never gives.';
  return new SemelError(
    'TIME_LIMIT',
    `The transaction passed its time limit of ${limitMs} ms and was rolled back. ${cause}`,
  );
}

async function tryOnce<E extends Ending>(transaction: Transaction, plan: TransactionPlan<E>): Promise<Transacted<E>> {
  const begin = statement(`begin isolation level ${plan.isolation}`);
  const opened = await plan.deadline.race(transaction.send(begin, ...plan.opening));
  const ending = await plan.deadline.race(Promise.resolve(plan.body(transaction, opened.slice(1))));
  if (transaction.isWorthRetrying || 'outage' in transaction.troubles) throw appError(undefined);
  return { ending, rows: await transaction.end(ending, plan.deadline) };
}

export interface Transacted<E extends Ending> {
  readonly ending: E;
  readonly rows: unknown[][];
}

/** Runs a transaction to its end, again after a conflict. Every error but `OUTCOME_UNKNOWN` means that it rolled back. */
export async function transact<E extends Ending>(database: Database, plan: TransactionPlan<E>): Promise<Transacted<E>> {
  let prepare = true;
  for (let tries = 1; ; tries++) {
    const transaction: Transaction = new Transaction(await database.connect(plan.deadline), plan.isolation, prepare);
    try {
      return await tryOnce(transaction, plan);
    } catch (error) {
      const { isWaitingForQuery, isWorthRetrying } = transaction;
      const troubles: Transaction['troubles'] = { ...transaction.troubles };
      await transaction.abandon();
      if (error instanceof DeadlinePassed) throw timeLimit(plan.deadline, isWaitingForQuery);
      if (error instanceof SemelError && error.code === 'OUTCOME_UNKNOWN') throw error;
      if ('outage' in troubles) throw unavailable(troubles.outage);
      if (!isWorthRetrying) throw error;
      if (tries >= MAX_CONFLICTS) {
        throw unavailable(troubles.conflict, `The transaction lost to others ${tries} times. Send the same key again.`);
      }
      if ('stale' in troubles) prepare = false;
      else await sleep(backoffMs(CONFLICT_BACKOFF, tries));
    }
  }
}

/** Frees the row locks of one of Semel's own transactions if its process freezes between two statements. */
export function limitIdling({ driver }: Database, limitMs: number): Statement[] {
  return driver.embedded ? [] : [statement(`set local idle_in_transaction_session_timeout = ${limitMs}`)];
}

/** Runs Semel's own statements in a transaction whose later statements depend on the rows of earlier ones. */
export async function inTransaction<T>(
  database: Database,
  work: (transaction: Transaction) => Promise<T>,
  limitMs: number = OWN_TIME_LIMIT_MS,
): Promise<T> {
  const deadline = new Deadline(limitMs);
  try {
    const body = async (transaction: Transaction) => ({ commit: true, statements: [], value: await work(transaction) });
    const opening = limitIdling(database, limitMs);
    return (await transact(database, { isolation: 'read committed', deadline, opening, body })).ending.value;
  } finally {
    deadline.clear();
  }
}
