import {
  type PgDialect,
  type PgQueryResultHKT,
  type PgSession,
  PgTransaction,
  type PgTransactionConfig,
} from 'drizzle-orm/pg-core';
import type { DrizzleDatabase } from './database.js';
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

class HandlerTx extends PgTransaction<PgQueryResultHKT> {
  readonly #dialect: PgDialect;
  readonly #session: Session;
  readonly #owner: Transaction;
  readonly #mark: Mark;
  #hasOpenSavepoint = false;

  constructor(dialect: PgDialect, session: Session, owner: Transaction, mark: Mark, depth: number) {
    super(dialect, session, session.schema, depth);
    this.#dialect = dialect;
    this.#session = session;
    this.#owner = owner;
    this.#mark = mark;
  }

  static ownerOf(tx: unknown): Transaction | undefined {
    return tx instanceof HandlerTx ? tx.#owner : undefined;
  }

  override async transaction<T>(
    work: (tx: PgTransaction<PgQueryResultHKT>) => Promise<T>,
    config?: PgTransactionConfig,
  ): Promise<T> {
    const owner = this.#owner;
    if ((config?.isolationLevel ?? owner.isolation) !== owner.isolation || config?.accessMode === 'read only') {
      throw new Error(
        `tx.transaction() is a savepoint in a ${owner.isolation} transaction and cannot change its mode. Declare \`isolation\` in the contract.`,
      );
    }
    if (this.#hasOpenSavepoint) {
      throw new Error('Two tx.transaction() calls overlap, so one could undo the other. Await each before the next.');
    }
    this.#hasOpenSavepoint = true;
    const name = `semel_${this.nestedIndex + 1}`;
    const release = statement(`release savepoint ${name}`);
    try {
      await owner.send(statement(`savepoint ${name}`));
      const dropDeferred = this.#mark();
      try {
        const value = await work(new HandlerTx(this.#dialect, this.#session, owner, this.#mark, this.nestedIndex + 1));
        await owner.send(release);
        return value;
      } catch (error) {
        dropDeferred();
        await owner.send(statement(`rollback to savepoint ${name}`), release);
        throw error;
      }
    } finally {
      this.#hasOpenSavepoint = false;
    }
  }
}

/** A Drizzle transaction with the app's schema, casing, logger and cache, whose queries all pass `owner`'s gate. */
export function handlerTx<Db extends DrizzleDatabase>(db: Db, owner: Transaction, mark: Mark): TransactionOf<Db> {
  const outer = db._.session as Session;
  const { dialect } = db as unknown as { dialect: PgDialect };
  const session = new (outer.constructor as SessionClass)(
    owner.connection.client(owner),
    dialect,
    outer.schema,
    outer.options,
  );
  return new HandlerTx(dialect, session, owner, mark, 0) as TransactionOf<Db>;
}

/** The transaction behind a `tx` that Semel handed out. */
export function transactionBehind(tx: unknown): Transaction {
  const owner = HandlerTx.ownerOf(tx);
  if (!owner) throw new TypeError('`tx` must be the transaction that Semel gave to a handler.');
  return owner;
}
