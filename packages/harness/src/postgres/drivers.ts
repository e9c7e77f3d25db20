import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import postgres from 'postgres';
import { type Closable, closeOnce } from '../cleanup.js';
import { createDatabase, type Query } from './database.js';

export const DRIVERS = ['postgres.js', 'node-postgres', 'pglite'] as const;
export type Driver = (typeof DRIVERS)[number];
export type AnyDrizzle = PgDatabase<PgQueryResultHKT>;

export interface PoolOptions {
  /** The size of the pool. Defaults to 10. */
  readonly max?: number;
  /** postgres.js only; `false` for a transaction-mode pooler. */
  readonly prepare?: boolean;
}

export interface Connection extends Closable {
  readonly db: AnyDrizzle;
}

export interface DriverDatabase extends Connection {
  readonly driver: Driver;
  /** Absent on PGlite. */
  readonly url: string | undefined;
  /** On PGlite it waits for the open transaction, since there is one connection. */
  readonly query: Query;
}

/** A Drizzle database on an existing URL, such as a proxy's. */
export async function connect(
  driver: Exclude<Driver, 'pglite'>,
  url: string,
  { max = 10, prepare = true }: PoolOptions = {},
): Promise<Connection> {
  if (driver === 'postgres.js') {
    const { drizzle } = await import('drizzle-orm/postgres-js');
    const client = postgres(url, { max, prepare, onnotice: () => {} });
    return { db: drizzle(client), close: closeOnce(() => client.end({ timeout: 0 })) };
  }
  const [{ drizzle }, { default: pg }] = await Promise.all([import('drizzle-orm/node-postgres'), import('pg')]);
  const pool = new pg.Pool({ connectionString: url, max });
  // As the driver's manual asks of every app: without it, an idle connection that dies ends the process.
  pool.on('error', () => {});
  // `end` waits for connections that a test left checked out. Dropping the database ends those.
  return { db: drizzle(pool), close: closeOnce(() => void pool.end()) };
}

/** An empty database behind Drizzle on the given driver. */
export async function openDatabase(driver: Driver, options?: PoolOptions): Promise<DriverDatabase> {
  if (driver === 'pglite') return openPglite();
  const database = await createDatabase();
  const { db, close } = await connect(driver, database.url, options);
  return { driver, db, url: database.url, query: database.query, close: () => close().then(database.close) };
}

async function openPglite(): Promise<DriverDatabase> {
  const [{ drizzle }, { PGlite }] = await Promise.all([import('drizzle-orm/pglite'), import('@electric-sql/pglite')]);
  const client = await PGlite.create();
  return {
    driver: 'pglite',
    db: drizzle(client),
    url: undefined,
    async query<Row>(text: string, parameters: readonly unknown[] = []) {
      const result =
        parameters.length > 0 ? await client.query(text, [...parameters]) : (await client.exec(text)).at(-1);
      return (result?.rows ?? []) as Row[];
    },
    close: closeOnce(() => client.close()),
  };
}
