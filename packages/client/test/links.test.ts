import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, latch, testWith } from '@semel/harness';
import { dehydrate, hydrate, MutationObserver, onlineManager, QueryClient } from '@tanstack/react-query';
import {
  createWSClient,
  httpBatchLink,
  httpBatchStreamLink,
  httpLink,
  retryLink,
  type TRPCLink,
  wsLink,
} from '@trpc/client';
import { createTRPCOptionsProxy } from '@trpc/tanstack-react-query';
import superjson from 'superjson';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import {
  createClient,
  IntentError,
  type LinkOptions,
  memoryJournal,
  policyTable,
  semelLink,
  withIntent,
} from '../src/index.js';
import { type App, NO_RETRY, ORDER, QUICK, startApp, type Visit } from './support/app.js';
import { contract } from './support/contract.js';
import type { AppRouter } from './support/router.js';

let app: App;
beforeAll(async () => {
  app = await startApp();
});

const link = (options?: LinkOptions) => semelLink<AppRouter>(policyTable(contract), { retry: QUICK, ...options });
const retrying = () => retryLink<AppRouter>({ retry: ({ attempts }) => attempts < 4 });

/** Headers that arrive out of order, as they do when a token is fetched first. */
function slowHeaders(visit: Visit) {
  let calls = 0;
  return { ...visit.http(), headers: () => sleep((calls++ * 7) % 13, { authorization: visit.customer }) };
}

async function overWebSocket(visit: Visit) {
  const { url, wss } = await visit.webSocketServer();
  const client = createWSClient({ url, WebSocket: WebSocket as never, retryDelayMs: () => 5 });
  onTestFinished(() => client.close());
  return { wss, link: wsLink<AppRouter>({ client, transformer: superjson }) };
}

const terminals: Record<string, (visit: Visit) => TRPCLink<AppRouter> | Promise<TRPCLink<AppRouter>>> = {
  httpLink: (visit) => httpLink(slowHeaders(visit)),
  httpBatchLink: (visit) => httpBatchLink(slowHeaders(visit)),
  httpBatchStreamLink: (visit) => httpBatchStreamLink(slowHeaders(visit)),
  wsLink: async (visit) => (await overWebSocket(visit)).link,
};
const callers = {
  'a client': (visit: Visit, terminal: TRPCLink<AppRouter>) => visit.client({}, [terminal]).orders.create,
  semelLink: (visit: Visit, terminal: TRPCLink<AppRouter>) => visit.trpc([link(), terminal]).orders.create.mutate,
};

for (const [name, terminal] of Object.entries(terminals)) {
  describe.each(Object.entries(callers))(`%s on ${name}`, (_, caller) => {
    test.each([3, 100])('keeps each of %i keys with its input when some are retried in other places', async (count) => {
      const visit = await app.visit();
      const create = caller(visit, await terminal(visit));
      const skus = Array.from({ length: count }, (_, at) => `sku-${at}`);
      visit.levers.refusals.push(...skus.map((_, at) => (at % 3 === 2 ? 'SERVICE_UNAVAILABLE' : undefined)));
      if (count > 3) visit.proxy.inject({ delayMs: 0 }, 'lose-answer', 'cut-answer');
      const placed = await Promise.all(skus.map((sku) => create({ sku, quantity: 1 })));
      expect(placed.map(({ orderId }) => orderId.split('#')[0])).toEqual(skus);
      expect((await visit.orders()).sort()).toEqual(skus.sort());
      expect(visit.levers.entries).toBe(count);
    });

    test('reads a declared failure beside a success', async () => {
      const visit = await app.visit();
      const create = caller(visit, await terminal(visit));
      const [bad, good] = await Promise.allSettled([create({ sku: 'SOLD-OUT', quantity: 1 }), create(ORDER)]);
      expect((bad.reason.outcome ?? bad.reason.cause.outcome).failure.code).toBe('OUT_OF_STOCK');
      expect(good.status).toBe('fulfilled');
    });
  });
}

testWith('postgres', 'a WebSocket that is cut in flight ends in one order', async () => {
  const visit = await app.visit();
  const { wss, link: terminal } = await overWebSocket(visit);
  const gate = latch();
  visit.levers.gate = gate.opened;
  const order = visit.trpc([link(), terminal]).orders.create.mutate(ORDER);
  await eventually(() => visit.levers.entries === 1);
  for (const socket of wss.clients) socket.terminate();
  gate.open();
  await order;
  expect(await visit.orders()).toEqual(['X']);
});

test('an abort ends a call whose batch goes on', async () => {
  const { client, http, proxy } = await app.visit();
  const shop = client({}, [httpBatchLink(http())]);
  const [controller, answer] = [new AbortController(), latch()];
  proxy.inject({ holdAnswer: answer.opened });
  const aborted = shop.orders.create.intent(ORDER).send({ signal: controller.signal });
  const other = shop.orders.create({ sku: 'Y', quantity: 1 });
  await eventually(() => proxy.requests.length > 0);
  controller.abort();
  expect((await aborted).status).toBe('unknown');
  answer.open();
  await other;
});

test('a client and a link work on a router that is mounted elsewhere', async () => {
  const { trpc, http, orders, proxy } = await app.visit();
  proxy.inject('lose-answer', { delayMs: 0 }, 'lose-answer');
  await createClient(trpc().v1, contract, { retry: QUICK }).orders.create(ORDER);
  await trpc([link({ mountedAt: 'v1' }), httpLink(http())]).v1.orders.create.mutate(ORDER);
  expect(proxy.requests.filter(({ url }) => !url.startsWith('/v1.'))).toEqual([]);
  expect(await orders()).toEqual(['X', 'X']);
});

describe('semelLink', () => {
  test('passes other procedures through, untouched and unretried', async () => {
    const { trpc, http, proxy } = await app.visit();
    const client = trpc([link(), httpLink(http())]);
    expect(await client.echo.mutate({ a: 1 })).toEqual({ a: 1 });
    proxy.inject('html-504');
    await expect(client.echo.mutate({})).rejects.toThrow();
    expect(proxy.requests).toHaveLength(2);
  });

  test('leaves a Semel client above it alone', async () => {
    const { client, http, sentKeys } = await app.visit();
    const intent = client({}, [link(), httpLink(http())]).orders.create.intent(ORDER);
    expect(await intent.send()).toMatchObject({ status: 'succeeded', operationId: expect.any(String) });
    expect(sentKeys()).toEqual([intent.key]);
  });

  test("uses a key from the input, and hands the call's context to the links below", async () => {
    const { trpc, http, sentKeys } = await app.visit();
    const contexts: unknown[] = [];
    const spy: TRPCLink<AppRouter> =
      () =>
      ({ op, next }) => {
        contexts.push(op.context);
        return next(op);
      };
    const client = trpc([link(), spy, httpLink(http())]);
    await client.orders.create.mutate({ ...ORDER, idempotencyKey: 'mine' }, { context: { skipBatch: true } });
    expect([sentKeys(), contexts]).toEqual([['mine'], [{ skipBatch: true }]]);
  });

  test("keeps the server's error for a rejection, and withholds it when the outcome is unknown", async () => {
    const { trpc, http, levers, proxy } = await app.visit();
    const { mutate } = trpc([link(), httpLink(http())]).orders.create;
    levers.refusals.push('FORBIDDEN', 'FORBIDDEN');
    expect((await mutate(ORDER).catch((thrown) => thrown)).data.code).toBe('FORBIDDEN');
    proxy.inject('lose-request');
    const error = await mutate(ORDER).catch((thrown) => thrown);
    expect(error.data).toBeUndefined();
    expect(error.cause).toBeInstanceOf(IntentError);
    expect(error.message).toMatch(/^orders.create may have run/);
  });

  test('refuses a second equal call after an unknown one, unless it supersedes it', async () => {
    const { trpc, http, orders, proxy } = await app.visit();
    const { mutate } = trpc([link(NO_RETRY), httpLink(http())]).orders.create;
    proxy.inject('lose-answer');
    const { cause } = await mutate(ORDER).catch((thrown) => thrown);
    await expect(mutate(ORDER)).rejects.toThrow(/POSSIBLE_DUPLICATE/);
    await mutate(ORDER, { context: { supersedes: cause.intent } });
    expect(await orders()).toHaveLength(2);
  });

  test('resumes its journal once a call has shown it the links below', async () => {
    const { trpc, http, customer, orders, proxy } = await app.visit();
    const options = { ...NO_RETRY, scope: customer, journal: memoryJournal() };
    proxy.inject('lose-request');
    await expect(trpc([link(options), httpLink(http())]).orders.create.mutate(ORDER)).rejects.toThrow();
    await trpc([link(options), httpLink(http())]).echo.mutate(1);
    await expect.poll(orders).toEqual(['X']);
  });

  test.each(['above', 'below'])('makes one order with a retryLink %s', async (place) => {
    const { trpc, http, orders, proxy, sentKeys } = await app.visit();
    const links = place === 'above' ? [retrying(), link(NO_RETRY)] : [link(NO_RETRY), retrying()];
    proxy.inject('lose-answer', 'html-504');
    await trpc([...links, httpLink(http())]).orders.create.mutate(ORDER);
    expect(new Set(sentKeys()).size).toBe(1);
    expect(await orders()).toEqual(['X']);
  });
});

describe.each(['alone', 'with semelLink'])('withIntent %s', (setup) => {
  async function tanstack() {
    const visit = await app.visit();
    const client = visit.trpc([...(setup === 'alone' ? [] : [link(NO_RETRY)]), httpLink(visit.http())]);
    const queryClient = new QueryClient();
    const trpc = createTRPCOptionsProxy<AppRouter>({ client, queryClient });
    const options = withIntent(trpc.orders.create.mutationOptions({ retry: 3, retryDelay: 1, onMutate: () => 'mine' }));
    return { ...visit, queryClient, options, observer: new MutationObserver(queryClient, options) };
  }

  test('keeps one key across retries, and gives the next mutate() another', async () => {
    const { observer, orders, proxy, sentKeys } = await tanstack();
    proxy.inject('lose-answer', 'html-504');
    await observer.mutate(ORDER);
    expect([sentKeys().length, new Set(sentKeys()).size]).toEqual([3, 1]);
    expect(observer.getCurrentResult()).toMatchObject({ context: 'mine', variables: { sku: 'X', quantity: 2 } });
    await observer.mutate(ORDER);
    expect(await orders()).toEqual(['X', 'X']);
  });

  test.each([
    [undefined, 'error'],
    ['kept-in-the-variables', 'success'],
  ])('does not run a restored mutation a second time (key: %s)', async (idempotencyKey, status) => {
    const { observer, options, orders, proxy, queryClient } = await tanstack();
    onTestFinished(() => onlineManager.setOnline(true));
    proxy.decide = () => {
      onlineManager.setOnline(false);
      proxy.decide = () => undefined;
      return 'lose-answer';
    };
    void observer.mutate({ ...ORDER, idempotencyKey });
    await eventually(() => observer.getCurrentResult().isPaused);

    const restored = new QueryClient();
    restored.setMutationDefaults(options.mutationKey, options);
    hydrate(restored, JSON.parse(JSON.stringify(dehydrate(queryClient))));
    onlineManager.setOnline(true);
    await restored.resumePausedMutations();
    expect(restored.getMutationCache().getAll()[0]?.state.status).toBe(status);
    expect(await orders()).toEqual(['X']);
  });
});
