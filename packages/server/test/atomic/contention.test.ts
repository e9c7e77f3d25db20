import { mintKey } from '@semel/contract';
import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { addressOf } from '../../src/model/address.js';
import { refusal, toldBy } from '../support/app.js';
import { insertOrder } from '../support/orders.js';
import { openShop, pause, times } from './shop.js';
import { onPostgres, poolOn } from './suites.js';

onPostgres('attempts on several servers', (database) => {
  test('see a running attempt without waiting for it, and block no other caller', async () => {
    const { hold, reached, release } = pause();
    const running = openShop(database.db, { afterInsert: hold }).order('k1');
    await reached;
    const other = openShop(database.db);
    expect(await refusal(other.order('k1'))).toMatchObject({ code: 'IN_PROGRESS' });
    expect(await refusal(other.order('k1', { quantity: 2 }))).toMatchObject({ code: 'IN_PROGRESS' });
    expect(await other.lookup('k1')).toMatchObject({ status: 'in_progress' });
    expect(await other.seal('k1')).toMatchObject({ status: 'in_progress' });
    expect(await other.lookup('k1', 'bob')).toMatchObject({ status: 'not_seen' });
    await other.order('k1', {}, 'bob');
    release();
    expect(await running).toEqual(await other.order('k1'));
    expect(await database.count('orders')).toBe(2);
  });

  test('wait for a result without holding a connection', async () => {
    const { hold, reached, release } = pause();
    const running = openShop(database.db, { afterInsert: hold }).order('k1');
    await reached;
    const other = openShop(await poolOn(database, { max: 1 }), { policy: { inFlight: { wait: '1m' } } });
    const waiting = other.order('k1');
    await other.order('k2');
    release();
    expect(await waiting).toEqual(await running);
  });

  test('replay although another replay has the lock', async () => {
    const first = await openShop(database.db).order('k1');
    const { lock } = addressOf({ scope: 'ann', mutation: 'orders.create', key: 'k1' });
    await database.db.transaction(async (tx) => {
      await tx.execute(sql`select pg_advisory_xact_lock(${lock}::bigint)`);
      expect(await openShop(database.db).order('k1')).toEqual(first);
    });
  });

  test.each(['read committed', 'repeatable read', 'serializable'] as const)(
    'run each key once at %s, and keep a declared failure from a duplicate',
    async (isolation) => {
      const shops = [1, 2, 3, 4].map(() =>
        openShop(database.db, {
          policy: { isolation, inFlight: { wait: '1m' } },
          afterInsert: ({ input, fail }) =>
            input.quantity % 2 && Promise.reject(fail('OUT_OF_STOCK', { available: 0 })),
        }),
      );
      const answers = await times(20, (quantity) => {
        const key = mintKey();
        return Promise.all(shops.map(({ order }) => order(key, { quantity }).catch((error) => toldBy(error).code)));
      });
      for (const [quantity, [first, ...others]] of answers.entries()) {
        expect(first).toEqual(quantity % 2 ? 'FAILED' : { orderId: expect.any(String) });
        expect(others).toEqual([first, first, first]);
      }
      expect(shops.reduce((sum, { counts }) => sum + counts.entries, 0)).toBe(20);
      expect(await database.count('orders')).toBe(10);
    },
  );

  test('do not fail each other at SERIALIZABLE when their keys differ', async () => {
    const shop = openShop(database.db, { policy: { isolation: 'serializable' } });
    await times(200, () => shop.order());
    expect([shop.counts.entries, await database.count('orders')]).toEqual([200, 200]);
  });

  test('never lose to a lookup', async () => {
    const [shop, watcher] = [openShop(database.db), openShop(database.db)];
    await times(60, (at) => Promise.all([watcher.lookup(`k${at}`), shop.order(`k${at}`), watcher.lookup(`k${at}`)]));
    expect(await database.count('orders')).toBe(60);
  });

  test('either run or are sealed, never both', async () => {
    const [shop, sealer] = [openShop(database.db, { policy: { inFlight: { wait: '1m' } } }), openShop(database.db)];
    const fates = await times(40, async (at) => {
      const ordering = shop.order(`k${at}`).then(
        () => 'ran',
        (error) => toldBy(error).code,
      );
      return `${(await sealer.seal(`k${at}`)).status} ${await ordering}`;
    });
    for (const fate of fates) expect(fate).toMatch(/^(sealed SEALED|succeeded ran|in_progress ran)$/);
    expect(await database.count('orders')).toBe(fates.filter((fate) => fate.endsWith('ran')).length);
  });

  test('lose both writes, and harm no other, when their backend is ended between them', async () => {
    const shop = openShop(await poolOn(database, { max: 3 }), {
      async afterInsert({ tx, ctx }) {
        if (ctx.user !== 'doomed') return;
        const [own] = await tx.select({ pid: sql`pg_backend_pid()` }).from(sql`(select) as one`);
        await database.query('select pg_terminate_backend($1::int, 30000)', [own?.pid]);
        await insertOrder(tx, 'doomed').catch(() => insertOrder(tx, 'doomed'));
      },
    });
    const [told] = await Promise.all([refusal(shop.order('k1', {}, 'doomed')), times(20, () => shop.order())]);
    expect(told).toMatchObject({ code: 'UNAVAILABLE', nothingCommitted: true });
    expect(await database.query('select customer, count(*)::int from orders group by 1')).toEqual([
      { customer: 'ann', count: 20 },
    ]);
  });

  test('fail by name, and do not hang, when their handlers use the outer `db` of a small pool', async () => {
    const db = await poolOn(database, { max: 2 });
    const shop = openShop(db, { policy: { timeLimit: '2s' }, afterInsert: () => db.execute('select 1') });
    const answers = await times(10, () => shop.order().then(() => undefined, toldBy));
    const refused = answers.filter((answer) => answer !== undefined);
    expect(refused).toContainEqual(expect.objectContaining({ message: expect.stringContaining('outer `db`') }));
    expect(refused.every(({ retryable }) => retryable)).toBe(true);
    expect(await database.count('orders')).toBe(10 - refused.length);
  });

  test('are refused at once past the bound on waiting calls', async () => {
    const { hold, reached, release } = pause();
    const shop = openShop(await poolOn(database, { max: 1 }), { limits: { waitingCalls: 3 }, afterInsert: hold });
    const admitted = [shop.order()];
    await reached;
    admitted.push(shop.order(), shop.order(), shop.order());
    expect(await refusal(shop.order())).toMatchObject({ code: 'UNAVAILABLE', retryAfterMs: 500 });
    release();
    await Promise.all(admitted);
    expect(await database.count('orders')).toBe(4);
  });
});
