import { type Duration, parseDuration } from '@semel/contract';
import { type AnyDrizzle, type Driver, openDatabase, type PoolOptions, type Query } from '@semel/harness/parts';
import { migrate } from '../../src/index.js';
import { CREATE_ORDERS } from './orders.js';

/** Gives an empty database Semel's tables and `orders`, and adds ways to count rows and to move its clock. */
export async function migrated<Opened extends { db: AnyDrizzle; query: Query }>(opened: Opened) {
  const { db, query } = opened;
  await migrate(db);
  await query(CREATE_ORDERS);
  let aheadMs = 0;

  /** Sets how far the database's clock is ahead of the real one. */
  async function setClockAhead(ms: number) {
    aheadMs = ms;
    await query(`create or replace function semel.now() returns timestamptz language sql stable
      as $$ select statement_timestamp() + interval '${ms} milliseconds' $$`);
  }

  return {
    ...opened,
    setClockAhead,
    advance: (duration: Duration) => setClockAhead(aheadMs + parseDuration(duration, 'The duration')),
    /** The database's time in epoch milliseconds. */
    now: () => Date.now() + aheadMs,
    /** Counts committed rows: `count('orders')`, or `count("semel.effects where state = 'pending'")`. */
    count: async (rows: string) => (await query<{ n: number }>(`select count(*)::int as n from ${rows}`))[0]?.n,
    /** Makes it as new, which is much quicker than opening another. Make a new Semel afterwards. */
    async reset() {
      await query('drop schema if exists semel cascade; drop schema public cascade; create schema public');
      await migrate(db);
      await query(CREATE_ORDERS);
      aheadMs = 0;
    },
  };
}

export async function openMigrated(driver: Driver, options?: PoolOptions) {
  return migrated(await openDatabase(driver, options));
}

export type MigratedDatabase = Awaited<ReturnType<typeof openMigrated>>;
