import { mintKey } from '@semel/contract';
import { eventually } from '@semel/harness';
import { expect, test } from 'vitest';
import { refusal, toldBy } from '../support/app.js';
import { openShop, times } from './shop.js';
import { startShop } from './start-shop.js';
import { lockTable, onPostgres, sessions } from './suites.js';

onPostgres('server processes', (database) => {
  const retry = (key: string) => openShop(database.db, { policy: { inFlight: { wait: '30s' } } }).order(key);

  test('enter the handler once for 100 attempts at once, and answer none with a 5xx', async () => {
    const [shops, key] = [await times(2, () => startShop(database)), mintKey()];
    const answers = await times(100, async (at) => shops[at % 2]?.order(key).catch((error) => toldBy(error).code));
    const settled = answers.filter((answer) => answer !== 'IN_PROGRESS');
    expect(new Set(settled.map((answer) => JSON.stringify(answer)))).toEqual(new Set(['{"orderId":"order-1"}']));
    expect((await Promise.all(shops.map(({ ask }) => ask('entries')))).sort()).toEqual([0, 1]);
    expect(await database.count('orders')).toBe(1);
  });

  test.each([
    ['before_commit', 0],
    ['after_commit', 1],
  ] as const)('leave one order when killed at %s and asked again', async (stopAt, committed) => {
    const { child, order } = await startShop(database, { stopAt });
    const lost = expect(order('k1')).rejects.toThrow();
    await child.printed(/stopped/);
    await child.kill();
    await lost;
    expect(await database.count('orders')).toBe(committed);
    expect([await retry('k1')]).toEqual(await database.query(`select 'order-' || id as "orderId" from orders`));
  });

  test.each([
    ['between two queries', false],
    ['after recovering from a failed query', true],
  ])('lose their claim and their locks, with no help, when frozen %s', async (_, stumbles) => {
    const { child, order } = await startShop(database, {
      stumbles,
      stopAt: 'before_commit',
      policy: { timeLimit: '3s' },
    });
    const frozen = refusal(order('k1'));
    await child.printed(/stopped/);
    child.signal('SIGSTOP');
    await expect.poll(() => database.count(sessions("state = 'idle in transaction'"))).toBe(0);
    await retry('k1');
    child.signal('SIGCONT');
    await frozen;
    expect(await database.count('orders')).toBe(1);
  });

  // node-postgres sends Describe and Bind together.
  if (database.driver !== 'postgres.js') return;
  test.each([false, true])(
    'lose their claim when frozen between Describe and Bind (after an error: %s)',
    async (stumbles) => {
      await database.query('create table gate (id integer)');
      const options = { stumbles, passesGate: true, pool: { prepare: false }, policy: { timeLimit: '3s' } } as const;
      const { child, order } = await startShop(database, options);
      const unlock = await lockTable(database, 'gate');
      const frozen = refusal(order('k1'));
      await expect.poll(() => database.count(sessions("wait_event = 'relation'"))).toBe(1);
      child.signal('SIGSTOP');
      await unlock();
      await eventually(
        async () => (await database.count(sessions("state = 'active' and wait_event = 'ClientRead'"))) === 1,
      );
      await retry('k1');
      child.signal('SIGCONT');
      await frozen;
      expect(await database.count('orders')).toBe(1);
    },
  );
});
