import { beforeAll, expect, test } from 'vitest';
import { memoryJournal } from '../src/index.js';
import { type App, NO_RETRY, ORDER, startApp } from './support/app.js';

let app: App;
beforeAll(async () => {
  app = await startApp();
});

async function withUnknownOrder(fault: 'lose-answer' | 'lose-request', key?: string) {
  const visit = await app.visit();
  const journal = memoryJournal();
  const shop = visit.client({ ...NO_RETRY, journal });
  await shop.semel.resume();
  const first = shop.orders.create.intent({ ...ORDER, tags: ['a', 'b'], traceId: '1' }, { key });
  visit.proxy.inject(fault);
  expect((await first.send()).status).toBe('unknown');
  return { ...visit, shop, first, journal, same: { traceId: '2', tags: ['b', 'a'], quantity: 2, sku: 'X' } };
}

test('a keyless call equivalent to an unknown intent is refused, with that intent attached', async () => {
  const { shop, first, same, orders, sentKeys } = await withUnknownOrder('lose-answer');
  const { outcome } = await shop.orders.create(same).catch((thrown) => thrown);
  expect(outcome).toMatchObject({ status: 'rejected', code: 'POSSIBLE_DUPLICATE' });
  expect(outcome.blockedBy).toBe(first);
  expect(sentKeys()).toHaveLength(1);
  expect((await outcome.blockedBy.send()).status).toBe('succeeded');
  expect(await orders()).toHaveLength(1);
});

test('a refused intent stays refused, so a retry loop around it cannot slip through later', async () => {
  const { shop, first, same, orders } = await withUnknownOrder('lose-answer');
  const second = shop.orders.create.intent(same);
  await second.send();
  await first.send();
  expect((await second.send()).status).toBe('rejected');
  expect(await orders()).toHaveLength(1);
});

test('another payload, or a key of its own, is not refused', async () => {
  const { shop, same, orders } = await withUnknownOrder('lose-answer');
  await shop.orders.create({ ...same, quantity: 3 });
  await shop.orders.create(same, { key: 'second' });
  expect(await orders()).toHaveLength(3);
});

test('once the first is sealed, the same payload is a new order', async () => {
  const { shop, first, same, orders } = await withUnknownOrder('lose-request');
  await first.seal();
  await shop.orders.create(same);
  expect(await orders()).toHaveLength(1);
});

test('a new intent stated as such runs and is recorded, and the old one is no longer sent by itself', async () => {
  const { shop, first, same, orders } = await withUnknownOrder('lose-request');
  const second = shop.orders.create.intent(same, { supersedes: first });
  expect((await second.send()).status).toBe('succeeded');
  await second.lookup();
  expect(second.report?.supersedes).toBe(first.key);
  expect(await shop.semel.resume()).toEqual([first]);
  expect(await orders()).toHaveLength(1);
});

test('a success that nobody was told of refuses one equal call, which tells them', async () => {
  const { shop, same, orders } = await withUnknownOrder('lose-answer');
  await shop.semel.resume();
  expect(await shop.orders.create.intent(same).send()).toMatchObject({ blockedBy: { status: 'succeeded' } });
  expect(await orders()).toHaveLength(1);
  await shop.orders.create(same);
  expect(await orders()).toHaveLength(2);
});

test('the first call after a restart is checked against the journal', async () => {
  const { shop, client, journal, first, same, orders } = await withUnknownOrder('lose-answer');
  shop.semel.close();
  expect(await client({ journal }).orders.create.intent(same).send()).toMatchObject({ blockedBy: { key: first.key } });
  expect(await orders()).toHaveLength(1);
});

test('after a restart, a sensitive intent that may have run refuses the next call, since nothing tells them apart', async () => {
  const { client, proxy, orders } = await app.visit();
  const journal = memoryJournal();
  const before = client({ ...NO_RETRY, journal });
  await before.semel.resume();
  const first = before.gifts.buy.intent({ card: '4242' });
  proxy.inject('lose-answer');
  await first.send();
  before.semel.close();

  const after = client({ journal });
  await after.semel.resume();
  expect(await after.gifts.buy.intent({ card: '4242' }).send()).toMatchObject({ blockedBy: { key: first.key } });
  expect(await orders()).toEqual(['gift']);
  await after.gifts.buy({ card: '4242' });
  expect(await orders()).toEqual(['gift', 'gift']);
});

test("a second intent under the app's key inherits the doubt, and settles the first", async () => {
  const { shop, same, levers, orders } = await withUnknownOrder('lose-answer', 'job-1');
  const second = shop.orders.create.intent(same, { key: 'job-1' });
  levers.signedOut = true;
  expect((await second.send()).status).toBe('unknown');
  levers.signedOut = false;
  expect((await second.send()).status).toBe('succeeded');
  expect(shop.semel.pending()).toEqual([]);
  expect(await orders()).toHaveLength(1);
});
