import { join } from 'node:path';
import { temporaryFolder } from '@semel/harness';
import { expect, test } from 'vitest';
import { launch, startShop } from './running-shop.js';

test('with nothing configured, the walk-through passes on a first and on a second start', async () => {
  const SHOP_DATA = join(temporaryFolder().path, 'data');
  for (const _start of ['first', 'second']) {
    const tour = launch('tour/main.js', { SHOP_DATA });
    const [, url] = await tour.printed(/keeps serving at (\S+)\. /);
    expect(tour.output()).toMatch(
      /same key: succeeded \(a replay\).*PAYLOAD_MISMATCH.*1 succeeded, 19 succeeded \(a replay\).*2 requests reached the provider, which made 1 charge.*KEY_TOO_OLD.*Orders: Ada 4, Bob 1/s,
    );
    expect((await fetch(`${url}/trpc/products.list`)).status).toBe(200);
    expect(await tour.kill('SIGINT')).toMatchObject({ code: 0 });
  }
});

test('an embedded database refuses a second shop, and keeps its keys when the first is killed', async () => {
  const env = { SHOP_DATA: join(temporaryFolder().path, 'data'), DATABASE_URL: '' };
  const order = { sku: 'X', quantity: 1, idempotencyKey: 'k1' };
  const first = await startShop(env);
  const answer = await first.post('orders.create', order);
  expect(await launch('main.js', env).exited).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`Process ${first.child.pid}`),
  });
  await first.child.kill();
  expect(await (await startShop(env)).post('orders.create', order)).toEqual(answer);
});

test.each([
  ['PORT', 'eighty'],
  ['WORKER', 'maybe'],
  ['SHOP_LEASE_MS', '2s'],
  ['SMTP_URL', '127.0.0.1:25'],
])('%s=%s stops the start and is named', async (name, value) => {
  expect(await launch('main.js', { [name]: value }).exited).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`${name}: `),
  });
});
