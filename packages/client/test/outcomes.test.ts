import { inspect } from 'node:util';
import { eventually, type HttpFault, latch, testWith } from '@semel/harness';
import { httpLink, type TRPCLink } from '@trpc/client';
import { observable } from '@trpc/server/observable';
import { beforeAll, describe, expect, test } from 'vitest';
import { IntentError } from '../src/index.js';
import { type App, NO_RETRY, ORDER, startApp } from './support/app.js';
import type { AppRouter } from './support/router.js';

let app: App;
beforeAll(async () => {
  app = await startApp();
});

describe('an intent', () => {
  test('resolves with the typed output after one request', async () => {
    const { client, orders, proxy } = await app.visit();
    const shop = client();
    expect(await shop.orders.create(ORDER)).toEqual({ orderId: expect.any(String), placedAt: expect.any(Date) });
    expect(await orders()).toEqual(['X']);
    expect(proxy.requests).toHaveLength(1);
    expect(shop.semel.pending()).toEqual([]);
  });

  test('two deliberate calls with equal input are two orders, in turn or at once', async () => {
    const { client, orders } = await app.visit();
    const shop = client();
    await shop.orders.create(ORDER);
    await shop.orders.create(ORDER);
    await Promise.all([shop.orders.create(ORDER), shop.orders.create(ORDER)]);
    expect(await orders()).toHaveLength(4);
  });

  test('sent twice, in turn or at once, is one order and one request', async () => {
    const { client, orders, sentKeys } = await app.visit();
    const intent = client().orders.create.intent(ORDER);
    const [first, second] = await Promise.all([intent.send(), intent.send()]);
    expect([second, await intent.send()]).toEqual([first, first]);
    expect(sentKeys()).toEqual([intent.key]);
    expect(await orders()).toEqual(['X']);
  });

  test('keeps the input that it was made with', async () => {
    const { client, orders } = await app.visit();
    const input = { ...ORDER, tags: ['a'], deliverOn: new Date(5) };
    const intent = client().orders.create.intent(input);
    input.sku = 'edited';
    input.tags.push('b');
    intent.input?.tags?.push('c');
    await intent.send();
    expect(intent.input).toEqual({ ...ORDER, tags: ['a'], deliverOn: new Date(5) });
    expect(await orders()).toEqual(['X']);
  });

  test('needs no input or output, and is looked up under its pinned id', async () => {
    const { client, orders, proxy } = await app.visit();
    proxy.inject('lose-answer');
    expect(await client().orders.again.intent().send()).toMatchObject({ status: 'succeeded', replayed: true });
    expect(await orders()).toEqual(['again']);
  });

  test("under the app's key replays for the same payload and is rejected for another", async () => {
    const { client, orders } = await app.visit();
    const shop = client();
    const order = await shop.orders.create(ORDER, { key: 'job-1' });
    const send = (quantity: number) => shop.orders.create.intent({ ...ORDER, quantity }, { key: 'job-1' }).send();
    expect(await send(2)).toMatchObject({ status: 'succeeded', replayed: true, value: order });
    expect(await send(3)).toMatchObject({ status: 'rejected', code: 'PAYLOAD_MISMATCH' });
    expect(await orders()).toEqual(['X']);
  });

  test("is not given the result of another payload that holds the app's key", async () => {
    const { client, proxy } = await app.visit();
    const shop = client();
    await shop.orders.create(ORDER, { key: 'job-1' });
    proxy.inject('lose-answer');
    const outcome = await shop.orders.create.intent({ sku: 'Y', quantity: 1 }, { key: 'job-1' }).send();
    expect(outcome).toMatchObject({ status: 'rejected', code: 'PAYLOAD_MISMATCH' });
  });

  test.each(['', null, 'é', 'k'.repeat(300)])('with the key %j is rejected, not given a fresh one', async (key) => {
    const { client, orders } = await app.visit();
    const intent = client().orders.create.intent(ORDER, { key: key as string });
    expect(await intent.send()).toMatchObject({ status: 'rejected', code: expect.stringMatching(/^KEY_/) });
    expect(await orders()).toEqual([]);
  });

  test('throws a declared failure with its details, and does not retry it', async () => {
    const { client, proxy } = await app.visit();
    const shop = client();
    const error = await shop.orders.create({ sku: 'SOLD-OUT', quantity: 1 }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(IntentError);
    expect([shop.orders.create.isError(error), shop.gifts.buy.isError(error)]).toEqual([true, false]);
    expect(error.message).toBe('orders.create failed with OUT_OF_STOCK.');
    expect(error.outcome).toMatchObject({ failure: { code: 'OUT_OF_STOCK', details: { available: 0 } } });
    expect(proxy.requests).toHaveLength(1);
  });

  test('with invalid input is rejected with the issues', async () => {
    const { client } = await app.visit();
    const outcome = await client().orders.create.intent({ sku: 'X', quantity: 0 }).send();
    expect(outcome).toMatchObject({ status: 'rejected', code: 'INPUT_INVALID', issues: [{ path: ['quantity'] }] });
  });

  test.each([
    [{ sku: () => {} }, /at "sku" is a function/],
    [{ quantity: Number.NaN }, /at "quantity" is NaN/],
    [new FormData(), /plain object/],
    ['X', /plain object/],
  ])('whose input cannot be copied is rejected by name, and nothing is sent: %o', async (input, message) => {
    const { client, proxy } = await app.visit();
    const intent = client().orders.create.intent(input as never);
    expect(await intent.send()).toMatchObject({ status: 'rejected', message: expect.stringMatching(message) });
    expect(proxy.requests).toEqual([]);
  });

  test('does not put a sensitive input into a log, nor does the intent that it blocks', async () => {
    const { client, proxy } = await app.visit();
    const shop = client(NO_RETRY);
    proxy.inject('lose-answer');
    for (const status of ['unknown', 'rejected']) {
      const error = await shop.gifts.buy({ card: 'MARKER' }).catch((thrown) => thrown);
      expect(error.outcome.status).toBe(status);
      expect(inspect([error, error.intent], { depth: 20 }) + JSON.stringify(error.outcome)).not.toContain('MARKER');
    }
  });
});

describe('an answer that goes missing', () => {
  const json = (status: number, body: string): HttpFault => ({ replace: { status, body } });
  const faults: HttpFault[] = [
    'lose-answer',
    'cut-answer',
    'html-504',
    'foreign-json',
    json(200, '{"ok":true}'),
    json(200, '{"result":"ok"}'),
    json(200, 'null'),
    json(400, '{"error":{"code":400,"message":"Bad request"}}'),
    json(200, ''),
  ];

  test.each(faults)('is unknown, and then one order under the same key: %j', async (fault) => {
    const { client, orders, proxy, sentKeys } = await app.visit();
    const intent = client(NO_RETRY).orders.create.intent(ORDER);
    proxy.inject(fault);
    expect((await intent.send()).status).toBe('unknown');
    expect(await intent.send()).toMatchObject({ status: 'succeeded', replayed: true });
    expect(sentKeys()).toEqual([intent.key, intent.key]);
    expect(await orders()).toEqual(['X']);
  });

  test('is retried without being asked, with a lookup before each resend', async () => {
    const { client, orders, proxy } = await app.visit();
    const kinds: string[] = [];
    proxy.inject('lose-request', 'html-504');
    await client({ onAttempt: ({ kind }) => kinds.push(kind) }).orders.create(ORDER);
    expect(kinds).toEqual(['send', 'lookup', 'send', 'lookup', 'send']);
    expect(await orders()).toEqual(['X']);
  });

  test('for too long is given up on and asked for again', async () => {
    const { client, orders, proxy } = await app.visit();
    proxy.inject({ holdAnswer: latch().opened });
    await client({ retry: { attemptTimeout: '500ms' } }).orders.create(ORDER);
    expect(await orders()).toEqual(['X']);
  });

  test('stays unknown after a 401, and settles once the customer is back', async () => {
    const { client, levers, orders, proxy } = await app.visit();
    const signOut = () => {
      levers.signedOut ||= proxy.requests.length === 1;
    };
    const intent = client({ onAttempt: signOut }).orders.create.intent(ORDER);
    proxy.inject('lose-answer');
    expect(await intent.send()).toMatchObject({ status: 'unknown', code: 'APP_ERROR', message: 'Sign in first.' });
    levers.signedOut = false;
    expect((await intent.send()).status).toBe('succeeded');
    expect(await orders()).toEqual(['X']);
  });

  test('stays unknown when the resend is refused, since the first attempt may still arrive', async () => {
    const { client, levers, orders, proxy } = await app.visit();
    const late = latch();
    const intent = client({ retry: { attemptTimeout: '500ms' } }).orders.create.intent(ORDER);
    proxy.inject({ holdRequest: late.opened });
    levers.refusals.push('BAD_REQUEST');
    expect((await intent.send()).status).toBe('unknown');
    late.open();
    await expect.poll(orders).toEqual(['X']);
    expect((await intent.lookup()).status).toBe('succeeded');
  });

  test('gives the reference when the record is there but the replay is refused', async () => {
    const { client, levers, proxy } = await app.visit();
    const intent = client(NO_RETRY).orders.create.intent(ORDER);
    proxy.inject('lose-answer');
    await intent.send();
    levers.refusals.push('FORBIDDEN');
    const reference = expect.stringMatching(/^X#/);
    expect(await intent.send()).toMatchObject({ status: 'result_expired', state: 'succeeded', reference });
  });

  test.each(['withoutSemel', 'unconverted'] as const)('is not resent to a server rolled back: %s', async (release) => {
    const { client, deploy, orders, proxy, sentKeys } = await app.visit();
    const shop = client({ onAttempt: () => deploy(release) });
    const intent = shop.orders.create.intent(ORDER);
    proxy.inject('lose-answer');
    expect(await intent.send()).toMatchObject({ status: 'unknown', code: 'NOT_ENFORCED' });
    expect((await intent.send()).status).toBe('unknown');
    await shop.semel.resume();
    expect(sentKeys()).toHaveLength(1);
    expect(await orders()).toEqual(['X']);
  });
});

describe('a plain procedure', () => {
  test('that answers has succeeded, without an operation', async () => {
    const { client, deploy } = await app.visit();
    deploy('withoutSemel');
    expect(await client().orders.create.intent(ORDER).send()).toMatchObject({ status: 'succeeded', operationId: null });
  });

  test('that answers with nothing is not resent, even if the next server enforces keys', async () => {
    const { client, deploy, orders } = await app.visit();
    deploy('withoutSemel');
    const shop = client({ onAttempt: () => deploy('current') });
    expect(await shop.orders.again.intent().send()).toMatchObject({ status: 'unknown', code: 'NOT_ENFORCED' });
    await shop.semel.resume();
    expect(await orders()).toEqual(['again']);
  });
});

describe('a refusal', () => {
  test('is rejected at once when it is the only attempt, and the intent can be sent again', async () => {
    const { client, levers, orders, sentKeys } = await app.visit();
    const shop = client();
    const intent = shop.orders.create.intent(ORDER);
    levers.refusals.push('UNAUTHORIZED');
    expect(await intent.send()).toMatchObject({ status: 'rejected', code: 'APP_ERROR' });
    expect(await shop.semel.resume()).toEqual([]);
    expect(await orders()).toEqual([]);
    expect((await intent.send()).status).toBe('succeeded');
    expect(sentKeys()).toEqual([intent.key, intent.key]);
  });

  test('of a caller who is signed out, and so cannot look it up either, is rejected', async () => {
    const { client, levers, orders } = await app.visit();
    levers.signedOut = true;
    expect((await client().orders.create.intent(ORDER).send()).status).toBe('rejected');
    expect(await orders()).toEqual([]);
  });

  test('with 429 or 5xx is retried, and is rejected if all attempts get one', async () => {
    const { client, levers, orders } = await app.visit();
    const shop = client({ retry: { maxAttempts: 3 } });
    levers.refusals.push('TOO_MANY_REQUESTS', 'SERVICE_UNAVAILABLE');
    await shop.orders.create(ORDER);
    levers.refusals.push('INTERNAL_SERVER_ERROR', 'TOO_MANY_REQUESTS', 'SERVICE_UNAVAILABLE');
    expect((await shop.orders.create.intent(ORDER).send()).status).toBe('rejected');
    expect(await orders()).toEqual(['X']);
  });

  test.each(['SERVICE_UNAVAILABLE', 'CONFLICT'] as const)(
    'is not a rejection when another copy of the request ran: %s',
    async (refusal) => {
      const { client, http, levers, orders } = await app.visit();
      const deliversTwice: TRPCLink<AppRouter> =
        () =>
        ({ op, next }) =>
          op.type === 'query'
            ? next(op)
            : observable((observer) => next(op).subscribe({ complete: () => next(op).subscribe(observer) }));
      levers.refusals.push(undefined, refusal);
      const intent = client(NO_RETRY, [deliversTwice, httpLink(http())]).orders.create.intent(ORDER);
      expect((await intent.send()).status).toBe('unknown');
      expect((await intent.lookup()).status).toBe('succeeded');
      expect(await orders()).toEqual(['X']);
    },
  );

  test.each(['3600', new Date(Date.now() + 3_600_000).toUTCString()])(
    'is not retried before its Retry-After: %s',
    async (hint) => {
      const { client, proxy } = await app.visit();
      proxy.inject({ refuse: { status: 429, headers: { 'retry-after': hint }, body: '{"message":"Slow down"}' } });
      expect((await client().orders.create.intent(ORDER).send()).status).toBe('unknown');
      expect(proxy.requests).toHaveLength(1);
    },
  );

  testWith('postgres', 'because another attempt is running is retried until that one has answered', async () => {
    const { client, levers, orders } = await app.visit();
    const gate = latch();
    levers.gate = gate.opened;
    const first = client().orders.create(ORDER, { key: 'k' });
    await eventually(() => levers.entries === 1);
    const codes: unknown[] = [];
    const onAttempt = ({ outcome }) => gate.open(void codes.push(outcome.code));
    expect(await client({ onAttempt }).orders.create(ORDER, { key: 'k' })).toEqual(await first);
    expect(codes[0]).toBe('IN_PROGRESS');
    expect(await orders()).toEqual(['X']);
  });
});

describe('stopping', () => {
  test('an abort before the first attempt is rejected', async () => {
    const { client, proxy } = await app.visit();
    const shop = client();
    const outcome = await shop.orders.create.intent(ORDER).send({ signal: AbortSignal.abort() });
    expect(outcome).toMatchObject({ status: 'rejected', code: 'ABORTED' });
    expect(await shop.semel.resume()).toEqual([]);
    expect(proxy.requests).toEqual([]);
  });

  test('an abort in flight is unknown, and the intent is not resumed behind the back of whoever aborted', async () => {
    const { client, proxy, sentKeys } = await app.visit();
    const shop = client();
    const controller = new AbortController();
    proxy.inject({ holdRequest: latch().opened });
    const sending = shop.orders.create.intent(ORDER).send({ signal: controller.signal });
    await eventually(() => sentKeys().length === 1);
    controller.abort();
    expect(await sending).toMatchObject({ status: 'unknown', code: 'ABORTED' });
    expect(await shop.semel.resume()).toMatchObject([{ status: 'unknown' }]);
    expect(sentKeys()).toHaveLength(1);
  });

  test('the deadline ends a send whose answer never comes', async () => {
    const { client, proxy } = await app.visit();
    proxy.decide = () => ({ holdRequest: latch().opened });
    const intent = client({ retry: { deadline: '200ms' } }).orders.create.intent(ORDER);
    expect(await intent.send()).toMatchObject({ status: 'unknown', code: 'UNREACHABLE' });
  });

  test('a seal takes over from a send, and the attempt that arrives late does not run', async () => {
    const { client, levers, proxy, sentKeys } = await app.visit();
    const late = latch();
    const intent = client().orders.create.intent(ORDER);
    proxy.inject({ holdRequest: late.opened });
    const sending = intent.send();
    await eventually(() => sentKeys().length === 1);
    expect((await intent.seal()).status).toBe('sealed');
    expect((await sending).status).toBe('unknown');
    late.open();
    expect((await client().orders.create.intent(ORDER, { key: intent.key }).send()).status).toBe('sealed');
    expect(levers.entries).toBe(0);
  });

  test('a seal that comes too late gives the answer', async () => {
    const { client, proxy } = await app.visit();
    const intent = client(NO_RETRY).orders.create.intent(ORDER);
    proxy.inject('lose-answer');
    await intent.send();
    expect(await intent.seal()).toMatchObject({ status: 'succeeded', replayed: true });
    expect(intent.report).toMatchObject({ status: 'succeeded', effects: [] });
  });

  test('an intent whose seal did not get through is not resumed', async () => {
    const { client, orders, proxy } = await app.visit();
    const shop = client(NO_RETRY);
    const intent = shop.orders.create.intent(ORDER);
    proxy.inject('lose-request', 'lose-request');
    await intent.send();
    expect((await intent.seal()).status).toBe('unknown');
    await shop.semel.resume();
    expect(await orders()).toEqual([]);
  });

  test('a lookup never makes an intent run, and does not call it over', async () => {
    const { client, orders, proxy } = await app.visit();
    const intent = client(NO_RETRY).orders.create.intent(ORDER);
    proxy.inject('lose-request');
    await intent.send();
    expect(await intent.lookup()).toMatchObject({ status: 'unknown', code: 'NOT_SEEN' });
    expect(await orders()).toEqual([]);
  });
});

test("a fault in the app's callbacks is reported and changes no outcome", async () => {
  const { client } = await app.visit();
  const errors = new Set<unknown>();
  const fault = (message: string) => () => {
    throw message;
  };
  const shop = client({ onAttempt: fault('attempt'), onError: (error) => errors.add(error) });
  shop.semel.subscribe(fault('listener'));
  expect((await shop.orders.create.intent(ORDER).send()).status).toBe('succeeded');
  expect(errors).toEqual(new Set(['attempt', 'listener']));
});

test.each([
  [{ scope: '' }, /scope is a string that is not empty/],
  [{ deliveryWindow: '24' }, /deliveryWindow is "24"/],
  [{ retry: { deadline: 5000 } }, /retry.deadline is 5000/],
  [{ retry: { maxAttempts: 0 } }, /retry.maxAttempts is 0/],
  [{ maxEntries: Number.NaN }, /maxEntries is NaN/],
])('a setting that makes no sense is refused by name: %o', async (options, message) => {
  const { client } = await app.visit();
  expect(() => client(options as never)).toThrow(message);
});
