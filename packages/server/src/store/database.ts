import { SemelError } from '@semel/contract';
import { entityKind } from 'drizzle-orm';
import { type PgDatabase, type PgDialect, type PgQueryResultHKT, PgTransaction } from 'drizzle-orm/pg-core';
import { troubleOf } from '../model/database-error.js';
import { Deadline, DeadlinePassed } from '../model/deadline.js';
import type { Cancellable, Connection, Driver } from './drivers/driver.js';
import { nodePostgresDriver } from './drivers/node-postgres.js';
import { pgliteDriver } from './drivers/pglite.js';
import { postgresJsDriver } from './drivers/postgres-js.js';
import { quickDialect } from './quick-dialect.js';
import type { RowsOf, Statement } from './statement.js';

/** A Drizzle database on postgres.js, node-postgres or PGlite. */
// biome-ignore lint/suspicious/noExplicitAny: Drizzle's database type is invariant in the app's schema
export type DrizzleDatabase = PgDatabase<PgQueryResultHKT, any, any>;

export const DEFAULT_MAX_WAITING = 2000;
export const OWN_TIME_LIMIT_MS = 30_000;

const DRIVERS: Record<string, ((client: unknown) => Driver) | undefined> = {
  PostgresJsSession: postgresJsDriver,
  NodePgSession: nodePostgresDriver,
  PgliteSession: pgliteDriver,
};

export function unavailable(
  cause: unknown,
  message = 'The database is not available. Send the same key again.',
): SemelError {
  return new SemelError('UNAVAILABLE', message, { retryAfterMs: 500 }, cause);
}

function chooseDriver(db: DrizzleDatabase): Driver {
  const session = db?._?.session as unknown as { client: unknown; constructor: { [entityKind]?: string } } | undefined;
  const create = DRIVERS[session?.constructor[entityKind] ?? ''];
  if (!session || !create || db instanceof PgTransaction) {
    throw new TypeError('`db` must be a Drizzle database (not a transaction) on postgres.js, node-postgres or PGlite.');
  }
  return create(session.client);
}

/** The app's database, with a bound on every wait for it. */
export class Database {
  readonly db: DrizzleDatabase;
  readonly driver: Driver;
  /** Writes the queries of handlers. */
  readonly dialect: PgDialect;
  readonly #maxWaiting: number;
  #waiting = 0;

  constructor(db: DrizzleDatabase, maxWaiting: number = DEFAULT_MAX_WAITING) {
    this.db = db;
    this.driver = chooseDriver(db);
    this.dialect = quickDialect((db as unknown as { dialect: PgDialect }).dialect);
    this.#maxWaiting = maxWaiting;
  }

  async connect(deadline: Deadline): Promise<Connection> {
    const connecting = this.#queue(() => this.driver.connect());
    try {
      return await deadline.race(connecting);
    } catch (error) {
      connecting.cancel?.();
      connecting.then(
        (late) => late.release(),
        () => {},
      );
      throw error instanceof DeadlinePassed ? unavailable(error, noConnection(deadline)) : unavailable(error);
    }
  }

  /** Runs reading statements in order, outside a transaction. */
  async read<const Statements extends readonly Statement[]>(...statements: Statements): Promise<RowsOf<Statements>> {
    const deadline = new Deadline(OWN_TIME_LIMIT_MS);
    try {
      return (await this.#read(statements, deadline)) as RowsOf<Statements>;
    } catch (error) {
      throw error instanceof SemelError || troubleOf(error) !== 'outage' ? error : unavailable(error);
    } finally {
      deadline.clear();
    }
  }

  async #read(statements: readonly Statement[], deadline: Deadline): Promise<unknown[][]> {
    const { read } = this.driver;
    if (read) {
      const reading = this.#queue(() => read(statements));
      return deadline.race(reading).catch((error) => {
        if (error instanceof DeadlinePassed) Promise.resolve(reading.cancel?.()).catch(() => {});
        throw error;
      });
    }
    const connection = await this.connect(deadline);
    try {
      const rows = await deadline.race(connection.send(statements));
      connection.release();
      return rows;
    } catch (error) {
      connection.destroy();
      throw error;
    }
  }

  /** Refuses at once past the bound, so that a slow database cannot fill the memory with waiting calls. */
  #queue<T>(start: () => Cancellable<T>): Cancellable<T> {
    if (this.#waiting >= this.#maxWaiting) {
      throw unavailable(
        undefined,
        `${this.#maxWaiting} calls are already waiting for the database. Send the same key again.`,
      );
    }
    const started = start();
    this.#waiting++;
    started.then(this.#leave, this.#leave);
    return started;
  }

  readonly #leave = (): void => {
    this.#waiting--;
  };
}

function noConnection({ limitMs }: Deadline): string {
  return `No database connection came free within ${limitMs} ms. The pool is overloaded, or handlers hold its connections while they wait for another through the outer \`db\` instead of \`tx\`.`;
}
