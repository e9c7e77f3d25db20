import { keyBirthMs, mintKey } from '@semel/contract';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { createClientFromPolicy, type MutationClient } from '../src/index.js';
import { type App, NO_RETRY, ORDER, startApp } from './support/app.js';
import type { contract } from './support/contract.js';

let app: App;
beforeAll(async () => {
  app = await startApp();
});
afterEach(() => void vi.restoreAllMocks());

const realNow = Date.now;
function setDeviceClock(to: string): void {
  const offsetMs = Date.parse(to) - realNow();
  vi.spyOn(Date, 'now').mockImplementation(() => realNow() + offsetMs);
}

test('a retry after the result has expired gets the reference, and no second order', async () => {
  const { client, orders, proxy, timeTravel } = await app.visit();
  const intent = client(NO_RETRY).orders.create.intent(ORDER);
  proxy.inject('lose-answer');
  await intent.send();
  await timeTravel('9 days');
  const reference = expect.stringMatching(/^X#\d+$/);
  expect(await intent.send()).toMatchObject({ status: 'result_expired', state: 'succeeded', reference });
  expect(await orders()).toEqual(['X']);
});

test('a retry that the server may have forgotten is held, under the same key', async () => {
  const { client, orders, proxy, timeTravel, sentKeys } = await app.visit();
  const shop = client(NO_RETRY);
  const intent = shop.orders.create.intent(ORDER);
  proxy.inject('lose-request');
  await intent.send();
  await timeTravel('500 days');
  for (const choice of [intent.send, intent.seal]) {
    expect(await choice()).toMatchObject({ status: 'unknown', code: 'KEY_TOO_OLD' });
  }
  expect(await shop.semel.resume()).toEqual([intent]);
  expect(sentKeys()).toEqual([intent.key]);
  expect(await orders()).toEqual([]);
});

test('an old key that the app supplied is held, not replaced', async () => {
  const { client, orders, sentKeys } = await app.visit();
  const key = mintKey(0);
  const outcome = await client().orders.create.intent(ORDER, { key }).send();
  expect(outcome).toMatchObject({ status: 'unknown', code: 'KEY_TOO_OLD' });
  expect(sentKeys()).toEqual([key]);
  expect(await orders()).toEqual([]);
});

test.each([
  ['1970-01-01', 2],
  ['2099-01-01', 1],
])('a device whose clock says %s orders once, and mints by the server clock from then on', async (date, keys) => {
  const { client, orders, proxy, sentKeys } = await app.visit();
  setDeviceClock(date);
  const shop = client();
  proxy.inject({ delayMs: 0 }, 'lose-answer');
  await shop.orders.create(ORDER);
  expect(await orders()).toEqual(['X']);
  expect(new Set(sentKeys()).size).toBe(keys);
  expect(Math.abs((keyBirthMs(shop.orders.create.intent(ORDER).key) ?? 0) - realNow())).toBeLessThan(3_600_000);
});

test('a slow clock does not replace a key that has had another attempt', async () => {
  const { client, orders, proxy, sentKeys } = await app.visit();
  setDeviceClock('1970-01-01');
  proxy.inject('lose-answer');
  expect(await client().orders.create.intent(ORDER).send()).toMatchObject({ status: 'unknown', code: 'KEY_TOO_OLD' });
  expect(sentKeys()).toHaveLength(1);
  expect(await orders()).toEqual([]);
});

test('a slow clock does not replace the key of an intent that was made long ago', async () => {
  const { client, orders } = await app.visit();
  setDeviceClock('1970-01-01');
  const intent = client().orders.create.intent(ORDER);
  setDeviceClock('1970-01-03');
  expect(await intent.send()).toMatchObject({ status: 'unknown', code: 'KEY_TOO_OLD' });
  expect(await orders()).toEqual([]);
});

test('an old UUIDv7 works as an opaque key, and replays in upper case', async () => {
  const { client, orders } = await app.visit();
  const key = mintKey(1000).slice(3);
  const order = await client().orders.create(ORDER, { key });
  expect(await client().orders.create(ORDER, { key: key.toUpperCase() })).toEqual(order);
  expect(await orders()).toEqual(['X']);
});

test.each([
  [5000, 2],
  [-5000, 1],
])('a key that is too old is replaced only if the clock was slow: %i ms behind, %i keys', async (behindMs, count) => {
  const keys = new Set<string>();
  const mutate = ({ idempotencyKey }: { idempotencyKey: string }) => {
    keys.add(idempotencyKey);
    return Promise.reject({ data: { semel: { code: 'KEY_TOO_OLD', serverTime: Date.now() + behindMs } } });
  };
  type Shop = { order: MutationClient<typeof contract.orders.create> };
  await createClientFromPolicy<Shop>({ order: { mutate } }, { order: { id: 'order' } })
    .order.intent(ORDER)
    .send();
  expect(keys.size).toBe(count);
});
