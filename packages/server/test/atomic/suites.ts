import { connect, type Driver, describeDrivers, describeWith, type PoolOptions } from '@semel/harness';
import { beforeAll, beforeEach, onTestFinished } from 'vitest';
import { type MigratedDatabase, openMigrated } from '../support/database.js';
import { pause } from './shop.js';

export type ServerDatabase = MigratedDatabase & { url: string; driver: Exclude<Driver, 'pglite'> };

/** Its members other than `driver` are there once a test runs. */
function freshForEachTest(driver: Driver) {
  const database = { driver } as MigratedDatabase;
  beforeAll(async () => void Object.assign(database, await openMigrated(driver)));
  beforeEach(() => database.reset());
  return database;
}

export function onEveryDriver(name: string, suite: (database: MigratedDatabase) => void) {
  describeDrivers(name, (driver) => suite(freshForEachTest(driver)));
}

/** For what takes several connections or a network, which PGlite lacks. */
export function onPostgres(name: string, suite: (database: ServerDatabase) => void) {
  for (const driver of ['postgres.js', 'node-postgres'] as const) {
    describeWith('postgres', `${name} on ${driver}`, () => suite(freshForEachTest(driver) as ServerDatabase));
  }
}

/** Holds an exclusive lock on a table until the function that it gives is called. */
export async function lockTable({ db }: MigratedDatabase, table: string) {
  const { hold, reached, release } = pause();
  const holding = db.transaction((tx) => tx.execute(`lock table ${table}`).then(hold));
  await reached;
  return () => {
    release();
    return holding;
  };
}

/** The sessions on this database that meet an SQL condition, for `count`. */
export const sessions = (condition: string) => `pg_stat_activity where datname = current_database() and ${condition}`;

/** Another pool, on the database or on something in front of it, for the length of the test. */
export async function poolOn({ driver, url }: Pick<ServerDatabase, 'driver' | 'url'>, options?: PoolOptions) {
  const { db, close } = await connect(driver, url, options);
  onTestFinished(close);
  return db;
}
