import { connect, type Driver, eventually, type Query } from '@semel/harness/parts';
import { beforeAll, beforeEach } from 'vitest';
import { type MigratedDatabase, openMigrated } from '../support/database.js';

/** One database for the suite, as new for each test. */
export function useDatabase(driver: Driver = 'postgres.js'): MigratedDatabase {
  const database = {} as MigratedDatabase;
  beforeAll(async () => void Object.assign(database, await openMigrated(driver)));
  beforeEach(() => database.reset());
  return database;
}

/** Waits until that many sessions of this database are waiting for a lock. */
export function blocked(query: Query, sessions: number) {
  const waiting = `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  return eventually(async () => (await query(waiting)).length === sessions);
}

const TRIGGERS = {
  'before a claim': 'trigger gate before insert on semel.operations for each row',
  'before a purge commits': `constraint trigger gate after delete or update on semel.operations initially deferred
    for each row when (old.settled_at is not null)`,
};

/** Holds every session that reaches that point inside PostgreSQL, until the function that it gives is called. */
export async function closeGate({ url, query }: MigratedDatabase, point: keyof typeof TRIGGERS) {
  await query(`create function wait_at_gate() returns trigger language plpgsql
      as 'begin perform pg_advisory_xact_lock_shared(1, 1); return new; end';
    create ${TRIGGERS[point]} execute function wait_at_gate()`);
  const keeper = await connect('postgres.js', url as string, { max: 1 });
  await keeper.db.execute('select pg_advisory_lock(1, 1)');
  return keeper.close;
}

/** Adds summaries of `order` without running anything. Each argument is SQL, in which `n` counts from 1. */
export function insertSummaries(
  { query }: MigratedDatabase,
  { rows = 1, settledAt = 'semel.now()', bornAt = settledAt, key = mintedAt(bornAt), result = `'null'` }: Summaries,
) {
  return query(`insert into semel.operations (key, scope, mutation, state, accepted_at, settled_at, result)
    select ${key}, 'user-' || n % 100, 'order', 'succeeded', ${settledAt}, ${settledAt}, ${result}
    from generate_series(1, ${rows}) as n`);
}

interface Summaries {
  rows?: number;
  settledAt?: string;
  bornAt?: string;
  key?: string;
  result?: string;
}

function mintedAt(time: string) {
  const birth = `lpad(to_hex(floor(extract(epoch from ${time}) * 1000)::bigint), 12, '0')`;
  return `'s1_' || (${birth} || '7000' || '8' || left(md5(random()::text), 15))::uuid`;
}
