import { type Driver, describeDrivers, describeWith } from '@semel/harness';
import { beforeAll, beforeEach } from 'vitest';
import { type MigratedDatabase, openMigrated } from '../support/database.js';

export type ServerDatabase = MigratedDatabase & { url: string; driver: Exclude<Driver, 'pglite'> };

/** Its members are there once a test runs. */
function freshForEachTest(driver: Driver) {
  const database = {} as MigratedDatabase;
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
