import {
  type PgDialect,
  type PgQueryResultHKT,
  type PgSession,
  PgTransaction,
  type PgTransactionConfig,
} from 'drizzle-orm/pg-core';
import type { Database, DrizzleDatabase } from './database.js';
import type { Gate } from './drivers/driver.js';
import type { Savepoint } from './savepoints.js';
import { statement } from './statement.js';
import type { Transaction } from './transaction.js';

/** The transaction type of a Drizzle database, as `db.transaction` gives it. */
export type TransactionOf<Db extends DrizzleDatabase> = Parameters<Parameters<Db['transaction']>[0]>[0];

/** Notes what has been deferred to the commit so far. The function that it returns drops all that came since. */
export type Mark = () => () => void;

// The sessions of all three drivers have this constructor and these fields.
interface Session extends PgSession {
  readonly schema: never;
  readonly options: unknown;
}
type SessionClass = new (client: unknown, dialect: PgDialect, schema: unknown, options: unknown) => Session;

/** What a `tx` shares with its savepoints. */
interface Origin {
  readonly database: Database;
  readonly owner: Transaction;
  readonly mark: Mark;
}

/** Refuses the queries of a savepoint that has ended, which would otherwise survive its rollback. */
class SavepointGate implements Gate {
  readonly prepare: boolean;
  readonly #outer: Gate;
  isOver = false;

  constructor(outer: Gate) {
    this.prepare = outer.prepare;
    this.#outer = outer;
  }

  admit(text: string): void {
    if (this.isOver) throw new Error('This tx.transaction() is over. Nothing was sent.');
    this.#outer.admit(text);
  }

  watch(query: Promise<unknown>): void {
    this.#outer.watch(query);
  }
}

class HandlerTx extends PgTransaction<PgQueryResultHKT> {
  readonly #origin: Origin;
  readonly #gate: Gate;

  constructor(origin: Origin, gate: Gate) {
    const { database, owner } = origin;
    const { db, dialect } = database;
    const outer = db._.session as Session;
    const client = owner.connection.client(gate);
    const session = new (outer.constructor as SessionClass)(client, dialect, outer.schema, outer.options);
    super(dialect, session, outer.schema);
    this.#origin = origin;
    this.#gate = gate;
  }

  static ownerOf(tx: unknown): Transaction | undefined {
    return tx instanceof HandlerTx ? tx.#origin.owner : undefined;
  }

  override async transaction<T>(
    work: (tx: PgTransaction<PgQueryResultHKT>) => Promise<T>,
    config?: PgTransactionConfig,
  ): Promise<T> {
    const { owner } = this.#origin;
    if ((config?.isolationLevel ?? owner.isolation) !== owner.isolation || config?.accessMode === 'read only') {
      throw new Error(
        `tx.transaction() is a savepoint in a ${owner.isolation} transaction and cannot change its mode. Declare \`isolation\` in the contract.`,
      );
    }
    return owner.savepoints.open((savepoint) => this.#inSavepoint(savepoint, work));
  }

  async #inSavepoint<T>(savepoint: Savepoint, work: (tx: HandlerTx) => Promise<T>): Promise<T> {
    const { name } = savepoint;
    const gate = new SavepointGate(this.#gate);
    await this.#send(name);
    const dropDeferred = this.#origin.mark();
    try {
      const value = await work(new HandlerTx(this.#origin, gate));
      gate.isOver = true;
      await this.#send(`release ${name}`);
      return value;
    } catch (error) {
      gate.isOver = true;
      if (savepoint.isOrphan) throw error;
      this.#origin.owner.savepoints.orphanInside(savepoint);
      dropDeferred();
      await this.#send(`rollback to ${name}`, `release ${name}`);
      throw error;
    }
  }

  #send(...texts: string[]): Promise<unknown> {
    for (const text of texts) this.#gate.admit(text);
    return this.#origin.owner.send(...texts.map((text) => statement(text)));
  }
}

/** A Drizzle transaction with the app's schema, casing, logger and cache, whose queries all pass `owner`'s gate. */
export function handlerTx(database: Database, owner: Transaction, mark: Mark): PgTransaction<PgQueryResultHKT> {
  return new HandlerTx({ database, owner, mark }, owner);
}

/** The transaction behind a `tx` that Semel handed out. */
export function transactionBehind(tx: unknown): Transaction {
  const owner = HandlerTx.ownerOf(tx);
  if (!owner) throw new TypeError('`tx` must be the transaction that Semel gave to a handler.');
  return owner;
}
