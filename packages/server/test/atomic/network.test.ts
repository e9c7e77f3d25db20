import { mintKey } from '@semel/contract';
import { startPgBouncer, startPostgresProxy, testWith } from '@semel/harness';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { Database } from '../../src/store/database.js';
import { statement } from '../../src/store/statement.js';
import { write } from '../../src/store/write.js';
import { refusal, toldBy } from '../support/app.js';
import { insertOrder } from '../support/orders.js';
import { openShop, receipt, type ShopOptions, times } from './shop.js';
import { onPostgres, poolOn } from './suites.js';

onPostgres('over a network', (database) => {
  /** Its pool has one connection, so a later call shows whether that came back, and clean. */
  async function behindProxy(options?: ShopOptions) {
    const proxy = await startPostgresProxy(database.url);
    onTestFinished(proxy.close);
    const db = await poolOn({ ...database, url: proxy.url }, { max: 1 });
    const shop = openShop(db, options);
    await shop.semel.ready();
    const retry = (key: string) => openShop(db, { policy: { inFlight: { wait: '30s' } } }).order(key);
    return { proxy, db, shop, retry };
  }

  test('a COMMIT whose answer is lost is settled by reading the record', async () => {
    const { proxy, shop } = await behindProxy();
    const [order] = await Promise.all([shop.order('k1'), proxy.cutAtCommit('after')]);
    expect(order).toEqual({ orderId: 'order-1' });
    expect([shop.counts.entries, await database.count('orders')]).toEqual([1, 1]);
  });

  test.each([
    ['cut', 'cutBefore'],
    ['silent', 'halfOpenBefore'],
  ] as const)('a COMMIT on a %s connection is unknown, and the same key settles it', async (_, fault) => {
    const { proxy, shop, retry } = await behindProxy({ policy: { timeLimit: '2s' } });
    const [told] = await Promise.all([refusal(shop.order('k1')), proxy[fault](/^commit/)]);
    expect(told).toMatchObject({ code: 'OUTCOME_UNKNOWN', nothingCommitted: false, retryable: true });
    await retry('k1');
    expect(await database.count('orders')).toBe(1);
  });

  test.each([
    ['cut', 'cutBefore', 'UNAVAILABLE'],
    ['silent', 'halfOpenBefore', 'TIME_LIMIT'],
  ] as const)('a query on a %s connection commits nothing, and the pool recovers', async (_, fault, code) => {
    const { proxy, shop, retry } = await behindProxy({ policy: { timeLimit: '2s' } });
    const [told] = await Promise.all([refusal(shop.order('k1')), proxy[fault](/into "orders"/)]);
    expect(told).toMatchObject({ code, nothingCommitted: true, retryable: true });
    await retry('k1');
    expect(await database.count('orders')).toBe(1);
  });

  test('a time limit that passes while BEGIN is on its way leaves no claim behind', async () => {
    const { proxy, shop, retry } = await behindProxy({ policy: { timeLimit: '100ms' } });
    proxy.latencyMs = 300;
    expect(await refusal(shop.order('k1'))).toMatchObject({ code: 'TIME_LIMIT' });
    proxy.latencyMs = 0;
    await retry('k2');
    expect(await database.query('select key from semel.operations')).toEqual([{ key: 'k2' }]);
  });

  test('a slow query is stopped at the time limit', async () => {
    const { shop, retry } = await behindProxy({
      policy: { timeLimit: '1s' },
      afterInsert: ({ tx }) => tx.execute(sql`select pg_sleep(600)`),
    });
    expect(await refusal(shop.order('k1'))).toMatchObject({ code: 'TIME_LIMIT' });
    await retry('k1');
    expect(await database.count('orders')).toBe(1);
  });

  test("the database limits how long one of Semel's own writes may idle", async () => {
    const setting = statement("select current_setting('idle_in_transaction_session_timeout') as limit");
    expect(await write(new Database(database.db), setting)).toEqual([[{ limit: '30s' }]]);
  });

  test('a database that cannot be reached is a retryable error', async () => {
    const { proxy, shop } = await behindProxy({ policy: { timeLimit: '1s' } });
    await proxy.close();
    expect(await refusal(shop.order())).toMatchObject({ code: 'UNAVAILABLE', retryable: true, nothingCommitted: true });
  });

  for (const prepare of [false, true]) {
    testWith('pgbouncer', `every success through PgBouncer has its row, with prepare: ${prepare}`, async () => {
      const { url, close } = await startPgBouncer(database.url, { poolSize: 3 });
      onTestFinished(close);
      const shop = openShop(await poolOn({ ...database, url }, { prepare }), {
        afterInsert: ({ tx, input, fail }) =>
          input.quantity === 0 &&
          tx.execute(sql`select 1 / 0`).catch(() => Promise.reject(fail('OUT_OF_STOCK', { available: 0 }))),
      });
      const send = (at: number) => shop.order(`k${at}`, { quantity: at % 10 }).catch((error) => toldBy(error).code);
      const answers = [...(await times(50, send)), ...(await times(50, send))];
      const succeeded = new Set(answers.flatMap((answer) => (typeof answer === 'string' ? [] : [answer.orderId])));
      const rows = await database.query(`select 'order-' || id as id from orders`);
      expect(rows.map(({ id }) => id)).toEqual(expect.arrayContaining([...succeeded]));
      if (!prepare) expect([succeeded.size, rows.length, answers[0]]).toEqual([45, 45, 'FAILED']);
    });
  }

  // Only postgres.js sends several statements in one round trip.
  if (database.driver !== 'postgres.js') return;
  test.each([
    [1, false],
    [3, false],
    [2, true],
  ])(
    'a warm call with %i queries takes two more round trips and one commit (enqueue: %s)',
    async (queries, enqueues) => {
      const { proxy, db, shop } = await behindProxy({
        effects: [receipt],
        async afterInsert({ tx, enqueue }) {
          for (let sent = 1; sent < queries; sent++) await insertOrder(tx);
          if (enqueues) await enqueue(receipt, {});
        },
      });
      async function traffic(call: () => Promise<unknown>) {
        proxy.reset();
        await call();
        return { roundTrips: proxy.traffic.roundTrips, commits: proxy.traffic.commits };
      }
      const [warm, key, elsewhere] = [mintKey(), mintKey(), openShop(db)];
      for (const { order } of [shop, shop, elsewhere]) await order(warm);
      proxy.latencyMs = 20;
      expect(await traffic(() => shop.order(key))).toEqual({ roundTrips: queries + 2, commits: 1 });
      expect(await traffic(() => shop.order(key))).toEqual({ roundTrips: 1, commits: 0 });
      expect(await traffic(() => elsewhere.order(key))).toEqual({ roundTrips: 2, commits: 0 });
    },
  );

  test('a wave of replays takes one round trip each, and first calls still run once in it and end it', async () => {
    const { proxy, db, shop } = await behindProxy();
    const keys = Array.from({ length: 40 }, () => mintKey());
    const firsts = await Promise.all(keys.map((key) => shop.order(key)));
    const elsewhere = openShop(db);
    await elsewhere.semel.ready();
    async function roundTripsOf(key: string, answer: unknown) {
      proxy.reset();
      expect(await elsewhere.order(key)).toEqual(answer);
      return proxy.traffic.roundTrips;
    }
    const [replays, fresh] = [[] as number[], [] as number[]];
    for (const [at, key] of keys.entries()) replays.push(await roundTripsOf(key, firsts[at]));
    for (let at = 41; at <= 52; at++) fresh.push(await roundTripsOf(mintKey(), { orderId: `order-${at}` }));
    expect([replays[15], replays.at(-1), fresh[8], fresh.at(-1)]).toEqual([2, 1, 4, 3]);
    expect([elsewhere.counts.entries, await database.count('orders')]).toEqual([12, 52]);
  });
});
