import { eventually } from '@semel/harness';
import { expect, test } from 'vitest';
import { refusal } from '../support/app.js';
import type { MigratedDatabase } from '../support/database.js';
import { openShop, times } from './shop.js';
import { onEveryDriver, onPostgres, poolOn } from './suites.js';

function grow({ query }: MigratedDatabase) {
  return query(`insert into semel.operations (key, scope, mutation, state)
    select 'old-' || n, 'ann', 'orders.create', 'forgotten' from generate_series(1, 6000) as n`);
}

onEveryDriver('a claim in a large table', (database) => {
  test('becomes the same record as in a small one, for a success and a declared failure', async () => {
    const shop = openShop(database.db, {
      afterInsert: ({ input, fail }) => input.quantity > 1 && Promise.reject(fail('OUT_OF_STOCK', { available: 1 })),
    });
    const both = async (size: string) => [
      await shop.order(`${size}-1`, { $semel: { supersedes: 'k0' } }),
      await refusal(shop.order(`${size}-2`, { quantity: 2 })),
    ];
    const stored = (size: string) =>
      database.query(`select state, encode(digests, 'hex') as digests, supersedes, reference is null as "hasNoReference",
        accepted_at = settled_at as "isSettled", ctid > '(32,0)' as "isFar" from semel.operations
        where key like '${size}-%' order by key`);
    await both('small');
    await grow(database);
    const [first] = await both('large');
    expect(await stored('large')).toEqual((await stored('small')).map((row) => ({ ...row, isFar: true })));
    expect(await both('large')).toMatchObject([{ value: (first as { value: unknown }).value }, { code: 'FAILED' }]);
    expect([shop.counts.entries, await database.count('orders')]).toEqual([4, 2]);
  });
});

onPostgres('a claim in a large table', (database) => {
  test('fails no other key at SERIALIZABLE', async () => {
    await grow(database);
    const shop = openShop(database.db, { policy: { isolation: 'serializable' } });
    await times(200, () => shop.order());
    expect([shop.counts.entries, await database.count('orders')]).toEqual([200, 200]);
  });

  test('never scans it, even on a connection that began while it was small', async () => {
    const db = await poolOn(database, { max: 1 });
    const shop = openShop(db);
    await shop.order();
    await database.query('vacuum analyze semel.operations');
    await times(10, () => shop.order());
    await grow(database);
    await times(10, () => shop.order());
    await db.execute('select pg_stat_force_next_flush()');
    const counted = `pg_stat_user_tables where relid = 'semel.operations'::regclass and n_tup_upd = 21`;
    await eventually(() => database.count(counted));
    expect(await database.count(`${counted} and seq_tup_read = 0`)).toBe(1);
  });
});
