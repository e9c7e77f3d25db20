import { latch } from '@semel/harness';
import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { refusal } from '../support/app.js';
import { insertOrder } from '../support/orders.js';
import { openShop, pause, type ShopOptions, type Tools } from './shop.js';
import { onEveryDriver } from './suites.js';

const raise = (state: string) => sql.raw(`do $$ begin raise exception using errcode = '${state}'; end $$`);
const ignore = () => {};

onEveryDriver("a handler's transaction", (database) => {
  /** Expects the first call to leave nothing behind, and the same key then to work on the same pool. */
  async function rolledBack(misbehave: (tools: Tools) => unknown, options?: ShopOptions) {
    const shop = openShop(database.db, { ...options, afterInsert: (tools, entry) => entry === 1 && misbehave(tools) });
    const told = await refusal(shop.order('k1'));
    expect(told.nothingCommitted).toBe(true);
    expect([await database.count('orders'), await database.count('semel.operations')]).toEqual([0, 0]);
    await openShop(database.db).order('k1');
    expect(await database.count('orders')).toBe(1);
    return told;
  }

  test('ends at the time limit, and then refuses the queries of a handler that keeps running', async () => {
    const [{ hold, release }, late] = [pause(), latch<unknown>()];
    const told = await rolledBack(
      async ({ tx, signal }) => {
        await hold();
        late.open([signal.aborted, await insertOrder(tx, 'late').catch((error) => error.cause.message)]);
      },
      { policy: { timeLimit: '2s' } },
    );
    expect(told).toMatchObject({ code: 'TIME_LIMIT', retryable: true });
    release();
    expect(await late.opened).toEqual([true, expect.stringContaining('This transaction is over')]);
    expect(await database.count('orders')).toBe(1);
  });

  test('refuses `tx` and `afterCommit` once it has committed', async () => {
    const kept = latch<Tools>();
    await openShop(database.db, { afterInsert: kept.open }).order();
    const { tx, afterCommit } = await kept.opened;
    await expect(insertOrder(tx)).rejects.toThrow();
    await expect(tx.transaction(insertOrder)).rejects.toThrow('This transaction is over');
    expect(() => afterCommit(ignore)).toThrow('This transaction is over');
    expect(await database.count('orders')).toBe(1);
  });

  test('is an error when the handler swallowed a failed query', async () => {
    const told = await rolledBack(({ tx }) => tx.execute(sql`select 1 / 0`).catch(ignore));
    expect(told).toMatchObject({ code: 'APP_ERROR', message: expect.stringContaining('the handler carried on') });
  });

  test.each([
    ['a query', ({ tx }: Tools) => insertOrder(tx).then(() => insertOrder(tx))],
    ['a savepoint', ({ tx }: Tools) => tx.transaction(() => new Promise(ignore))],
  ])('is not committed by halves when %s was not awaited', async (_, start) => {
    const told = await rolledBack((tools) => void start(tools).catch(ignore));
    expect(told).toMatchObject({ code: 'MISCONFIGURED', message: expect.stringContaining('Await every query') });
  });

  test.each(['commit', 'ROLLBACK', '/* done */ commit', '-- done\nend', "select ';'; commit; select 2"])(
    'cannot be ended by the handler with %j',
    async (text) => {
      expect(await rolledBack(({ tx }) => tx.execute(sql.raw(text)))).toMatchObject({ code: 'APP_ERROR' });
    },
  );

  test.each([
    "select '; commit'",
    String.raw`select e'\'; commit'`,
    'do $x$ begin perform 1; end $x$',
    'select 1 -- ;end',
  ])('runs %j, which only looks like its end', async (text) => {
    await openShop(database.db, { afterInsert: ({ tx }) => tx.execute(sql.raw(text)) }).order();
    expect(await database.count('orders')).toBe(1);
  });

  test('blames the app, not the database, for a value that the driver cannot send', async () => {
    const loop: unknown[] = [];
    const value = { loop, toString: null };
    loop.push(value);
    expect(await rolledBack(({ tx }) => tx.execute(sql`select ${value}::jsonb`))).toMatchObject({ code: 'APP_ERROR' });
  });

  test('is an ordinary rollback when a deferred constraint fails at the commit', async () => {
    await database.query('alter table orders add unique (customer) deferrable initially deferred');
    expect(await rolledBack(({ tx }) => insertOrder(tx))).toMatchObject({ code: 'APP_ERROR' });
  });

  test.each([
    ['plainly', async () => {}],
    ['after a query has failed', ({ tx }: Tools) => tx.execute(sql`select 1 / 0`).catch(ignore)],
  ])('undoes its writes on a declared failure thrown %s, and replays that failure', async (_, before) => {
    const shop = openShop(database.db, {
      afterInsert: (tools) => before(tools).then(() => Promise.reject(tools.fail('OUT_OF_STOCK', { available: 3 }))),
    });
    const failed = { code: 'FAILED', status: 422, failure: { code: 'OUT_OF_STOCK', details: { available: 3 } } };
    expect(await refusal(shop.order('k1'))).toMatchObject({ ...failed, replayed: false });
    expect(await refusal(openShop(database.db).order('k1'))).toMatchObject({ ...failed, replayed: true });
    expect(await database.count('orders')).toBe(0);
  });

  test('stores no failure that the contract does not declare', async () => {
    const told = await rolledBack(({ fail }) => Promise.reject(fail('NOPE' as 'OUT_OF_STOCK', { available: 0 })));
    expect(told).toMatchObject({ code: 'RESULT_INVALID', message: expect.stringContaining('NOPE') });
  });

  test.each(['40001', '40P01'])('runs again after %s, even if the handler turned it into a failure', async (state) => {
    const shop = openShop(database.db, {
      async afterInsert({ tx, fail, input }, entry) {
        expect(input.extra).toEqual([]);
        (input.extra as number[]).push(entry);
        if (entry > 1) return;
        await tx.execute(raise(state)).catch(() => Promise.reject(fail('OUT_OF_STOCK', { available: 0 })));
      },
    });
    await shop.order('k1', { extra: [] });
    expect([shop.counts.entries, await database.count('orders')]).toEqual([2, 1]);
  });

  test('gives up with a retryable error when it loses every time', async () => {
    const shop = openShop(database.db, { afterInsert: ({ tx }) => tx.execute(raise('40001')) });
    expect(await refusal(shop.order())).toMatchObject({ code: 'UNAVAILABLE', retryable: true, nothingCommitted: true });
    expect([shop.counts.entries, await database.count('orders')]).toEqual([30, 0]);
  });

  test.each(['read committed', 'repeatable read', 'serializable'] as const)('runs at %s', async (isolation) => {
    await database.query("alter table orders add level text default current_setting('transaction_isolation')");
    await openShop(database.db, { policy: { isolation } }).order();
    expect(await database.query('select level from orders')).toEqual([{ level: isolation }]);
  });

  test.each([
    ['quantity', 'bigint'],
    ['id', 'bigint'],
    ['customer', 'varchar(20)'],
  ])('succeeds after %s became %s under its prepared statements', async (column, type) => {
    const shop = openShop(database.db);
    await shop.order();
    await database.query(`alter table orders alter ${column} type ${type}`);
    await shop.order(undefined, { quantity: column === 'quantity' ? 2 ** 40 : 1 });
    expect(await database.count('orders')).toBe(2);
  });
});
