import { eventually, latch, startScript, temporaryFolder } from '@semel/harness';
import { httpLink } from '@trpc/client';
import { afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { type ClientOptions, indexedDbJournal, type Journal, JournalError, memoryJournal } from '../src/index.js';
import { type App, NO_RETRY, ORDER, startApp } from './support/app.js';

let app: App;
beforeAll(async () => {
  app = await startApp();
});
afterEach(() => void vi.useRealTimers());

const HOUR_MS = 3_600_000;

/** A client that left one unknown intent for each fault, and then stopped. */
async function afterStop(faults: ('lose-request' | 'lose-answer')[]) {
  const visit = await app.visit();
  const journal = memoryJournal();
  const before = visit.client({ ...NO_RETRY, journal });
  await before.semel.resume();
  for (const [at, fault] of faults.entries()) {
    visit.proxy.inject(fault);
    await before.orders.create.intent({ sku: `sku-${at}`, quantity: 1 }).send();
  }
  before.semel.close();
  visit.proxy.requests.length = 0;
  return { ...visit, journal, restart: (options?: ClientOptions) => visit.client({ journal, ...options }) };
}

describe('after a restart', () => {
  test('intents are sent without being asked, in the order they were made', async () => {
    const { restart, orders, proxy } = await afterStop(Array(12).fill('lose-request'));
    proxy.inject('lose-request', 'lose-request');
    restart();
    await expect.poll(orders).toEqual(Array.from({ length: 12 }, (_, at) => `sku-${at}`));
  });

  test('a later intent does not overtake one that cannot get through', async () => {
    const { restart, orders, proxy } = await afterStop(['lose-request', 'lose-request']);
    proxy.decide = ({ body }) => (body.includes('sku-0') ? 'lose-request' : undefined);
    await restart(NO_RETRY).semel.resume();
    expect(await orders()).toEqual([]);
  });

  test('an outcome is kept, even offline, until someone has seen it', async () => {
    const { restart, journal, customer, proxy } = await afterStop(['lose-answer']);
    await restart().semel.resume();
    proxy.decide = () => 'lose-request';
    const [intent] = await restart().semel.resume();
    expect(intent?.outcome).toMatchObject({ status: 'succeeded', value: { placedAt: expect.any(Date) } });
    await intent?.dismiss();
    expect(await journal.list(customer)).toEqual([]);
  });

  test('a refusal does not make an earlier attempt a rejection', async () => {
    const { restart, levers } = await afterStop(['lose-request']);
    levers.refusals.push('BAD_REQUEST', 'BAD_REQUEST');
    expect(await restart().semel.resume()).toMatchObject([{ status: 'unknown' }]);
  });

  test.each([
    ['a day has passed', 25 * HOUR_MS],
    ['the clock was set far back', -25 * HOUR_MS],
  ])('what ran is settled and the rest is held for a decision, when %s', async (_, shiftMs) => {
    const { restart, orders, proxy } = await afterStop(['lose-answer', 'lose-request']);
    vi.useFakeTimers({ now: Date.now() + shiftMs, toFake: ['Date'] });
    const [ran, held] = await restart().semel.resume();
    expect([ran?.outcome, held?.outcome]).toMatchObject([{ status: 'succeeded' }, { code: 'WINDOW_PASSED' }]);
    expect(proxy.requests.filter(({ body }) => body.includes('sku-1'))).toEqual([]);
    expect((await held?.send())?.status).toBe('succeeded');
    expect(await orders()).toEqual(['sku-0', 'sku-1']);
  });

  test("the server's clock closes the window of a device whose own clock stood still", async () => {
    const { client, orders, proxy, timeTravel } = await app.visit();
    const shop = client(NO_RETRY);
    await shop.orders.again();
    proxy.inject('lose-request');
    await shop.orders.create.intent(ORDER).send();
    await timeTravel('2 days');
    expect(await shop.semel.resume()).toMatchObject([{ outcome: { code: 'WINDOW_PASSED' } }]);
    expect(await orders()).toEqual(['again']);
  });

  test('a damaged entry is reported and kept, and the others go on', async () => {
    const { restart, journal, customer, orders } = await afterStop(['lose-request', 'lose-request']);
    const [[name = ''] = []] = await journal.list(customer);
    await journal.update(customer, name, (text) => text?.replace('sku-0', 'sku-9'));
    const errors: JournalError[] = [];
    await restart({ onError: (error) => errors.push(error as JournalError) }).semel.resume();
    expect(await orders()).toEqual(['sku-1']);
    expect(errors).toEqual([expect.any(JournalError)]);
    expect(errors[0]?.text).toContain('sku-9');
    expect(await journal.list(customer)).toHaveLength(2);
    await errors[0]?.discard();
    expect(await journal.list(customer)).toHaveLength(1);
  });

  test('a sensitive input and its result were never stored, and what did not run is held', async () => {
    const { client, customer, orders, proxy } = await app.visit();
    const inner = memoryJournal();
    let written = '';
    const journal: Journal = {
      list: inner.list,
      async update(scope, name, change) {
        await inner.update(scope, name, change);
        written += await inner.list(customer);
      },
    };
    const before = client({ ...NO_RETRY, journal });
    await before.semel.resume();
    proxy.inject('lose-answer');
    await before.gifts.buy.intent({ card: 'MARKER-1' }).send();
    await before.semel.resume();
    proxy.inject('lose-answer', 'lose-request');
    for (const card of ['MARKER-2', 'MARKER-3']) await before.gifts.buy.intent({ card }).send();

    const [, ran, held] = await client({ journal }).semel.resume();
    expect(ran?.outcome).toMatchObject({ status: 'result_expired', reference: expect.stringMatching(/^gift#/) });
    expect(await held?.send()).toMatchObject({ status: 'unknown', code: 'INPUT_NOT_KEPT' });
    expect((await held?.seal())?.status).toBe('sealed');
    expect(written).toContain('gifts.buy');
    expect(written).not.toContain('MARKER');
    expect(await orders()).toEqual(['gift', 'gift']);
  });
});

test.each(['holdRequest', 'holdAnswer'])(
  'a Node client killed in flight finishes once after a restart: %s',
  async (hold) => {
    const { customer, orders, proxy, sentKeys } = await app.visit();
    const script = new URL('./support/node-client.ts', import.meta.url);
    const args = [proxy.url, customer, temporaryFolder().path];
    proxy.inject({ [hold]: latch().opened } as never);
    const killed = startScript(script, { args: [...args, 'order'] });
    await eventually(async () => sentKeys().length === 1 && (hold === 'holdRequest' || (await orders()).length === 1));
    await killed.kill();

    expect(await startScript(script, { args, ipc: false }).exited).toMatchObject({
      code: 0,
      stdout: '["succeeded"]\n',
    });
    expect(await startScript(script, { args, ipc: false }).exited).toMatchObject({ code: 0, stdout: '[]\n' });
    expect(new Set(sentKeys()).size).toBe(1);
    expect(await orders()).toEqual(['X']);
  },
);

describe('two clients on one journal', () => {
  test("one does not call an intent rejected while the other's attempt may run", async () => {
    const { client, levers, orders, proxy, sentKeys } = await app.visit();
    const journal = memoryJournal();
    const [mine, theirs] = [latch(), latch()];
    proxy.inject({ holdRequest: mine.opened }, { holdRequest: theirs.opened });
    const sending = client({ journal }).orders.create.intent(ORDER).send();
    await eventually(() => sentKeys().length === 1);
    client({ journal });
    await eventually(() => sentKeys().length === 2);
    levers.refusals.push('FORBIDDEN');
    mine.open();
    expect((await sending).status).toBe('unknown');
    theirs.open();
    await expect.poll(orders).toEqual(['X']);
  });

  test('one does not send what the other has reported as rejected', async () => {
    const { client, levers, orders, proxy, sentKeys } = await app.visit();
    const journal = memoryJournal();
    const [mine, theirLookup] = [latch(), latch()];
    proxy.inject({ holdRequest: mine.opened });
    proxy.decide = () => (proxy.requests.length === 2 ? { holdAnswer: theirLookup.opened } : undefined);
    const sending = client({ journal }).orders.create.intent(ORDER).send();
    await eventually(() => sentKeys().length === 1);
    const resuming = client({ journal }).semel.resume();
    await eventually(() => proxy.requests.length === 2);
    levers.refusals.push('FORBIDDEN');
    mine.open();
    expect((await sending).status).toBe('rejected');
    theirLookup.open();
    expect(await resuming).toEqual([]);
    expect(await orders()).toEqual([]);
  });
});

describe('scopes', () => {
  test('an intent is held when someone else is signed in, and sent when its owner is back', async () => {
    const { client, customer, http, orders } = await app.visit();
    let signedIn = `not-${customer}`;
    const shop = client({}, [httpLink(http(() => signedIn))]);
    await shop.semel.resume();
    expect(await shop.orders.create.intent(ORDER).send()).toMatchObject({ status: 'unknown', code: 'SCOPE_CHANGED' });
    expect([await orders(), await orders(signedIn)]).toEqual([[], []]);
    signedIn = customer;
    await shop.semel.resume();
    expect(await orders()).toEqual(['X']);
  });

  test("after setScope nothing of the last customer's is sent or listed, until they return", async () => {
    const { client, customer, orders, proxy, sentKeys } = await app.visit();
    const shop = client();
    const intent = shop.orders.create.intent(ORDER);
    proxy.inject({ holdRequest: latch().opened });
    const sending = intent.send();
    await eventually(() => sentKeys().length === 1);
    shop.semel.setScope('someone else');
    expect(await sending).toMatchObject({ status: 'unknown', code: 'SCOPE_CHANGED' });
    expect((await intent.send()).status).toBe('unknown');
    expect(await shop.semel.resume()).toEqual([]);
    expect(proxy.requests).toHaveLength(1);
    shop.semel.setScope(customer);
    await expect.poll(orders).toEqual(['X']);
  });
});

describe('a journal', () => {
  function failing(fails: () => boolean): Journal {
    const inner = memoryJournal();
    return {
      list: inner.list,
      update: (...call) => (fails() ? Promise.reject(new Error('disk full')) : inner.update(...call)),
    };
  }

  test('that cannot be written stops the send, and says why', async () => {
    const { client, proxy } = await app.visit();
    const shop = client({ journal: failing(() => true) });
    const message = 'orders.create did not run (JOURNAL_FAILED). The journal cannot be used: disk full';
    await expect(shop.orders.create(ORDER)).rejects.toThrow(message);
    expect([proxy.requests, shop.semel.pending()]).toEqual([[], []]);
  });

  test('that fails after the attempt keeps a success, but cannot vouch for a rejection', async () => {
    const { client, levers, proxy } = await app.visit();
    const errors: unknown[] = [];
    const shop = client({ journal: failing(() => proxy.requests.length > 0), onError: (error) => errors.push(error) });
    expect((await shop.orders.create.intent(ORDER).send()).status).toBe('succeeded');
    proxy.requests.length = 0;
    levers.refusals.push('FORBIDDEN');
    expect((await shop.orders.again.intent().send()).status).toBe('unknown');
    expect(errors).toHaveLength(2);
  });

  test('that never opens ends the send, and says why', async () => {
    const { client, proxy } = await app.visit();
    vi.stubGlobal('IDBKeyRange', { bound() {} });
    vi.stubGlobal('indexedDB', { open: () => ({}) }).useFakeTimers({ toFake: ['setTimeout'] });
    onTestFinished(() => void vi.unstubAllGlobals().useRealTimers());
    const { list, update } = indexedDbJournal();
    const sent = client({ journal: { list, update }, onError() {} })
      .orders.create.intent(ORDER)
      .send();
    await vi.advanceTimersByTimeAsync(45_000);
    expect(await sent).toMatchObject({ status: 'rejected', message: expect.stringContaining('did not open') });
    expect(proxy.requests).toEqual([]);
  });

  test('that outlives the process is not used without a scope', async () => {
    const { client } = await app.visit();
    await expect(client({ scope: undefined, journal: failing(() => false) }).orders.again()).rejects.toThrow(/scope/);
  });

  test('that is full drops what is settled, and otherwise refuses new intents rather than lose one', async () => {
    const { restart, journal, customer, proxy } = await afterStop(['lose-answer']);
    const shop = restart({ ...NO_RETRY, maxEntries: 2 });
    await shop.semel.resume();
    proxy.decide = () => 'lose-request';
    const outcomes = await Promise.all(
      ['a', 'b', 'c'].map((sku) => shop.orders.create.intent({ sku, quantity: 1 }).send()),
    );
    expect(outcomes).toMatchObject([{ status: 'unknown' }, { status: 'unknown' }, { code: 'JOURNAL_FULL' }]);
    expect(await journal.list(customer)).toHaveLength(2);
  });
});

test('without a scope, a reconnect does not send an intent as whoever is signed in by then', async () => {
  const { client, customer, http, proxy, orders } = await app.visit();
  const page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  onTestFinished(() => void vi.unstubAllGlobals());
  let who = customer;
  const shop = client({ ...NO_RETRY, scope: undefined }, [httpLink(http(() => who))]);
  await shop.semel.resume();
  proxy.inject('lose-answer');
  const first = shop.orders.create.intent(ORDER);
  await first.send();

  who = `${customer}-next`;
  page.dispatchEvent(new Event('online'));
  await shop.orders.again();
  await eventually(() => first.status !== 'sending');
  expect(await orders(who)).toEqual(['again']);
});

test('an intent that cannot be written to the journal harms none that is under way', async () => {
  const { client, levers, orders } = await app.visit();
  const errors: unknown[] = [];
  const shop = client({ onError: (error) => errors.push(error) });
  const released = latch();
  levers.gate = released.opened;
  const sending = shop.orders.create.intent(ORDER).send();
  await eventually(() => levers.entries === 1);
  const unwritable = shop.orders.create.intent({ sku: 'Y', quantity: 1 }, { key: new (class ObjectId {})() as never });
  expect((await unwritable.send()).status).toBe('rejected');
  released.open();
  expect((await sending).status).toBe('succeeded');
  expect([errors, shop.semel.pending(), await orders()]).toEqual([[], [], ['X']]);
});
