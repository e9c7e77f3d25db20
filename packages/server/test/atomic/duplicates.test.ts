import { mintKey } from '@semel/contract';
import { expect, test } from 'vitest';
import { refusal, toldBy } from '../support/app.js';
import { openShop, pause, times } from './shop.js';
import { onEveryDriver } from './suites.js';

onEveryDriver('a duplicate of a running attempt', (database) => {
  test('is told to come back, whatever its payload, and then gets the replay', async () => {
    const { hold, reached, release } = pause();
    const shop = openShop(database.db, { afterInsert: hold });
    const first = shop.order('k1');
    await reached;
    const busy = { code: 'IN_PROGRESS', status: 409, retryable: true, nothingCommitted: false, retryAfterMs: 100 };
    expect(await refusal(shop.order('k1'))).toMatchObject(busy);
    expect(await refusal(shop.order('k1', { quantity: 2 }))).toMatchObject(busy);
    release();
    expect(await first).toEqual(await shop.order('k1'));
    expect(shop.counts.entries).toBe(1);
  });

  test('waits for the result where the contract says so', async () => {
    const shop = openShop(database.db, { policy: { inFlight: { wait: '1m' } } });
    expect(await times(50, () => shop.order('k1'))).toEqual(Array(50).fill({ orderId: 'order-1' }));
    expect(shop.counts.entries).toBe(1);
  });

  test('waits no longer than that', async () => {
    const { hold, reached, release } = pause();
    const shop = openShop(database.db, { policy: { inFlight: { wait: '50ms' } }, afterInsert: hold });
    const first = shop.order('k1');
    await reached;
    expect(await refusal(shop.order('k1'))).toMatchObject({ code: 'IN_PROGRESS' });
    release();
    await first;
  });

  test('takes over when the attempt that it waited for rolls back', async () => {
    const shop = openShop(database.db, {
      policy: { inFlight: { wait: '1m' } },
      afterInsert: (_, entry) => entry === 1 && Promise.reject(new Error('bug')),
    });
    const answers = await times(5, () => shop.order('k1').catch((error) => toldBy(error).code));
    expect(answers).toEqual(['APP_ERROR', ...Array(4).fill({ orderId: 'order-2' })]);
    expect([shop.counts.entries, await database.count('orders')]).toEqual([2, 1]);
  });
});

onEveryDriver('lookup and seal', (database) => {
  test('follow a key from unseen to succeeded, without blocking and without giving its result', async () => {
    const [{ hold, reached, release }, key] = [pause(), mintKey()];
    const shop = openShop(database.db, { afterInsert: hold });
    expect(await shop.lookup(key)).toMatchObject({ status: 'not_seen' });
    const running = shop.order(key);
    await reached;
    expect(await shop.lookup(key)).toMatchObject({ status: 'in_progress' });
    expect(await shop.seal(key)).toMatchObject({ status: 'in_progress' });
    release();
    await running;
    const succeeded = { status: 'succeeded', reference: 'order-1', replayable: true, settledAt: expect.any(Number) };
    expect(await shop.lookup(key)).toMatchObject(succeeded);
    expect(await shop.seal(key)).toMatchObject(succeeded);
    expect(await shop.order(key)).toEqual({ orderId: 'order-1' });
  });

  test('report a declared failure', async () => {
    const shop = openShop(database.db, {
      afterInsert: ({ fail }) => Promise.reject(fail('OUT_OF_STOCK', { available: 0 })),
    });
    await refusal(shop.order('k1'));
    expect(await shop.lookup('k1')).toMatchObject({ status: 'failed', reference: null });
  });

  test("close the caller's own key for good, and nobody else's", async () => {
    const shop = openShop(database.db);
    const statuses = [await shop.seal('k1'), await shop.seal('k1'), await shop.lookup('k1')].map(
      ({ status }) => status,
    );
    expect(statuses).toEqual(['sealed', 'sealed', 'sealed']);
    const late = await refusal(openShop(database.db).order('k1'));
    expect(late).toMatchObject({ code: 'SEALED', status: 410, nothingCommitted: true });
    await shop.order('k1', {}, 'bob');
    expect(await database.query('select customer from orders')).toEqual([{ customer: 'bob' }]);
  });

  test('answer only for a mutation that this server enforces, and only with a usable key', async () => {
    const { semel } = openShop(database.db).as('ann');
    for (const ask of [semel.lookup, semel.seal]) {
      expect(await refusal(ask({ mutation: 'orders.gone', key: 'k1' }))).toMatchObject({ code: 'NOT_ENFORCED' });
      expect(await refusal(ask({ mutation: 'orders.create', key: '' }))).toMatchObject({ code: 'KEY_INVALID' });
      expect(await refusal(ask(null as never))).toMatchObject({ code: 'INPUT_INVALID' });
    }
    expect(await database.count('semel.operations')).toBe(0);
  });
});
