import { setImmediate } from 'node:timers/promises';
import { beforeAll, expect, test } from 'vitest';
import {
  createClientFromPolicy,
  type Journal,
  type MutationClient,
  memoryJournal,
  type PolicyEntry,
} from '../src/index.js';
import { type App, NO_RETRY, ORDER, startApp } from './support/app.js';
import type { contract } from './support/contract.js';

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

/** A client whose server answers only for the SKU `answered`. */
function mostlyOffline(journal = memoryJournal(), rules: Partial<PolicyEntry> = {}) {
  type Shop = Record<'order' | 'other', MutationClient<typeof contract.orders.create>>;
  const mutate = ({ sku }: { sku: string }) =>
    setImmediate().then(() => (sku === 'answered' ? { $semel: {} } : Promise.reject()));
  const policy = { order: { id: 'order', ...rules }, other: { id: 'other' } };
  return createClientFromPolicy<Shop>({ order: { mutate }, other: { mutate } }, policy, {
    ...NO_RETRY,
    journal,
    onError() {},
  });
}

test('each unknown intent keeps refusing its twin while others come and go', async () => {
  const shop = mostlyOffline();
  const send = (quantity: number) => shop.order.intent({ sku: 'lost', quantity }).send();
  for (let quantity = 0; quantity < 30; quantity++) expect((await send(quantity)).status).toBe('unknown');

  const waiting = [...shop.semel.pending()];
  for (let gone = 0; gone < 30; gone++) {
    expect(await send(29)).toMatchObject({ code: 'POSSIBLE_DUPLICATE', blockedBy: { key: waiting[29]?.key } });
    await waiting[gone]?.dismiss();
  }
  expect((await send(29)).status).toBe('unknown');
});

test('an intent that was under way during another call refuses its twin, even if its outcome was not written', async () => {
  const journal = memoryJournal();
  const update: Journal['update'] = (scope, name, change) =>
    journal.update(scope, name, (text) => {
      if (text !== undefined) throw new Error('The disk is full.');
      return change(text);
    });
  const shop = mostlyOffline({ ...journal, update });
  const send = (quantity: number) => shop.order.intent({ sku: 'lost', quantity }).send();
  // The second is admitted after the first has been journalled, and before it has an outcome.
  const second = new Promise((resolve) => {
    const stop = shop.semel.subscribe(() => {
      if (shop.semel.pending().length === 0) return;
      stop();
      resolve(send(2));
    });
  });
  await Promise.all([send(1), second]);
  expect(await send(1)).toMatchObject({ code: 'POSSIBLE_DUPLICATE' });
});

test('an entry that new rules cannot compare refuses calls of its own mutation, and of no other', async () => {
  const journal = memoryJournal();
  const before = mostlyOffline(journal, { ignore: ['quantity'] });
  const first = before.order.intent({ sku: 'lost', quantity: Number.NaN });
  expect((await first.send()).status).toBe('unknown');
  before.semel.close();

  const after = mostlyOffline(journal);
  const input = { sku: 'answered', quantity: 1 };
  expect((await after.other.intent(input).send()).status).toBe('succeeded');
  expect(await after.order.intent(input).send()).toMatchObject({ blockedBy: { key: first.key } });
});

test("the app's edit of a result does not reach the journal when the entry is next written", async () => {
  const { shop, client, journal, first, same } = await withUnknownOrder('lose-answer');
  await shop.semel.resume();
  const { value } = first.outcome as { value: { orderId: string } };
  const { orderId } = value;
  value.orderId = 'edited';
  await shop.orders.create(same, { supersedes: first });
  shop.semel.close();
  expect(await client({ journal }).semel.resume()).toMatchObject([{ outcome: { value: { orderId } } }]);
});
