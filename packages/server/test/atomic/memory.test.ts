import { mintKey } from '@semel/contract';
import { expect, test } from 'vitest';
import { refusal } from '../support/app.js';
import { times } from './shop.js';
import { startShop } from './start-shop.js';
import { lockTable, onPostgres } from './suites.js';

const MEGABYTE = 1 << 20;

/** A small body in which superjson makes each level hold the one below twice. */
function doubling(levels: number) {
  const names = Array.from({ length: levels }, (_, at) => at);
  return JSON.stringify({
    json: { idempotencyKey: 'k1', extra: [...names, levels].map(() => [0, 0]) },
    meta: {
      v: 1,
      referentialEqualities: Object.fromEntries(
        names.map((at) => [`extra.${at}`, [0, 1].map((side) => `extra.${at + 1}.${side}`)]),
      ),
    },
  });
}

const withExtra = (json: string) => `{"json":{"idempotencyKey":"k1","extra":${json}}}`;

onPostgres('a server with a heap of 256 MB', (database) => {
  test('refuses oversized inputs by name, and goes on serving', async () => {
    const { url, order } = await startShop(database);
    const bodies = [
      [withExtra(`"${'x'.repeat(20 * MEGABYTE)}"`), 'INPUT_TOO_LARGE'],
      [withExtra(`[${'0,'.repeat(MEGABYTE)}0]`), 'INPUT_TOO_LARGE'],
      [doubling(50), 'INPUT_TOO_LARGE'],
      [withExtra('['.repeat(100) + ']'.repeat(100)), 'INPUT_TOO_DEEP'],
      [withExtra('['.repeat(100_000) + ']'.repeat(100_000)), 'INPUT_TOO_DEEP'],
    ];
    for (const [body, code] of bodies) {
      const headers = { authorization: 'ann', 'content-type': 'application/json' };
      const { error } = await (await fetch(`${url}/orders.create`, { method: 'POST', headers, body })).json();
      expect(error.json.data.semel).toMatchObject({ code, nothingCommitted: true });
    }
    expect(await database.count('semel.operations')).toBe(0);
    expect(await order('k1', 'x'.repeat(MEGABYTE - 100))).toEqual({ orderId: 'order-1' });
  });

  test('answers ten times its pool with retryable errors while the database stalls, and does not grow', async () => {
    const options = { pool: { max: 4 }, limits: { waitingCalls: 20 }, policy: { timeLimit: '500ms' } } as const;
    const { order, ask } = await startShop(database, options);
    const unlock = await lockTable(database, 'orders');
    const wave = () => times(40, () => refusal(order(mintKey(), 'x'.repeat(MEGABYTE / 8))));
    const told = await wave();
    const heapAtFirst = await ask('heap');
    for (let waves = 0; waves < 6; waves++) told.push(...(await wave()));
    // These calls carried 30 MB.
    expect((await ask('heap')) - heapAtFirst).toBeLessThan(10 * MEGABYTE);
    expect(new Set(told.map(({ code }) => code))).toEqual(new Set(['TIME_LIMIT', 'UNAVAILABLE']));
    expect(told.every(({ retryable, nothingCommitted }) => retryable && nothingCommitted)).toBe(true);
    await unlock();
    await expect.poll(() => order('k1')).toHaveProperty('orderId');
    expect(await database.count('orders')).toBe(1);
  });
});
