import { publishPolicy } from '@semel/contract';
import { testWith } from '@semel/harness';
import { contract } from '@semel/shop-contract';
import { expect } from 'vitest';
import { shopDatabase, startShop, WATCHED } from './running-shop.js';

const LINE = { sku: 'X', quantity: 2 };

async function order(url: string) {
  const headers = { authorization: 'Bearer ada', 'content-type': 'application/json', 'idempotency-key': '"k1"' };
  return (await fetch(`${url}/api/orders.create`, { method: 'POST', headers, body: JSON.stringify(LINE) })).json();
}

testWith(
  'postgres',
  '100 plain requests of one key over two processes make one order, which tRPC replays',
  async () => {
    const database = await shopDatabase();
    const env = { DATABASE_URL: database.url };
    const shops = await Promise.all([startShop(env, WATCHED), startShop(env, WATCHED)]);
    const answers = await Promise.all(shops.flatMap(({ url }) => Array.from({ length: 50 }, () => order(url))));

    const [made, ...more] = await database.orders();
    expect(more).toEqual([]);
    for (const { code, orderId } of answers) expect(code ?? orderId).toBeOneOf([made?.id, 'IN_PROGRESS']);
    expect((await shops[0].post('orders.create', { ...LINE, idempotencyKey: 'k1' })).value.orderId).toBe(made?.id);
    expect(await (await fetch(`${shops[0].url}/api/policy`)).json()).toEqual(publishPolicy(contract));

    await Promise.all(shops.map(({ child }) => child.kill('SIGTERM')));
    const boundaries = shops.flatMap(({ child }) => child.messages);
    expect(boundaries.filter((name) => name === 'orders.create claimed')).toHaveLength(1);
  },
);
