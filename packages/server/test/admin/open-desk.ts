import type { Driver } from '@semel/harness';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { type MigratedDatabase, openMigrated } from '../support/database.js';
import { createDesk } from './desk.js';

/** One database for a suite, which is as new for each test. Read the members inside a test. */
export function useDesk(driver: Driver = 'postgres.js') {
  const current = {} as ReturnType<typeof createDesk> & { database: MigratedDatabase };
  beforeAll(async () => {
    current.database = await openMigrated(driver);
  });
  beforeEach(async () => {
    await current.database.reset();
    Object.assign(current, createDesk(current.database.db));
    await current.semel.ready();
  });
  afterAll(() => current.database.close());
  return current;
}
