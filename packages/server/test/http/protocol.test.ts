import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { mintKey, publishPolicy } from '@semel/contract';
import { latch, startHttpProxy } from '@semel/harness';
import Stripe from 'stripe';
import { beforeEach, describe, expect, test } from 'vitest';
import { clientOf, refusal } from '../support/app.js';
import { openMigrated } from '../support/database.js';
import { type Api, contract, createApi, ORDER, read, requestTo, SERVERS, type Sent } from './api.js';

const database = await openMigrated('pglite');
const orders = () => database.count('orders');

describe.each(Object.entries(SERVERS))('under %s', (_name, start) => {
  let api: Api;
  let url: string;
  const send = (path: string, sent?: Sent) => read(fetch(requestTo(`${url}/api/${path}`, sent)));
  const order = (sent?: Sent) => send('orders.create', sent);
  const lookup = (sent?: Sent) => send('orders.create/lookup', { method: 'GET', ...sent });

  beforeEach(async () => {
    await database.reset();
    api = createApi(database.db);
    ({ url } = await start(api));
  });

  test('a resend replays, whatever the order of its properties and whether its key is quoted', async () => {
    const first = await order({ key: 'k1' });
    const again = await order({ key: '"k1"', body: '{"quantity":2,"sku":"X"}' });
    expect(first).toMatchObject({ status: 200, replayed: null, body: { orderId: 'order-1' } });
    expect(again).toMatchObject({ status: 200, replayed: 'true', body: first.body });
    expect(again.headers.get('semel-operation-id')).toBe((await lookup()).body.operationId);
    expect(await orders()).toBe(1);
  });

  test('another payload is refused with a problem whose type leads to the policy', async () => {
    await order();
    const { status, headers, body } = await order({ body: JSON.stringify({ ...ORDER, quantity: 3 }) });
    expect([status, headers.get('content-type')]).toEqual([422, 'application/problem+json']);
    expect(body).toMatchObject({ code: 'PAYLOAD_MISMATCH', status: 422, title: 'Payload mismatch' });
    expect((await read(fetch(new URL(body.type, url)))).body).toEqual(publishPolicy(contract));
    expect(await orders()).toBe(1);
  });

  test('one key is independent for another caller and for another mutation', async () => {
    const answers = [await order(), await order({ user: 'bob' }), await send('orders.reserve')];
    expect(answers.map(({ body }) => body.orderId)).toEqual(['order-1', 'order-2', 'order-3']);
    expect((await lookup({ user: 'eve' })).body).toMatchObject({ status: 'not_seen', reference: null });
  });

  test('a duplicate of a running attempt gets 409 with Retry-After', async () => {
    const [entered, released] = [latch(), latch()];
    api.hooks.inHandler = () => {
      entered.open();
      return released.opened;
    };
    const first = order();
    await entered.opened;
    const second = await order();
    released.open();
    expect(second).toMatchObject({ status: 409, body: { code: 'IN_PROGRESS', nothingCommitted: false } });
    expect(second.headers.get('retry-after')).toBe('1');
    expect([(await first).status, api.hooks.entries]).toEqual([200, 1]);
  });

  test('a retry after each purge gets an honest 410 and no second order', async () => {
    const key = mintKey();
    await order({ key });
    await database.advance('8d');
    await api.semel.purge({ trustClock: true });
    const expired = { code: 'RESULT_EXPIRED', state: 'succeeded', reference: 'order-1', nothingCommitted: false };
    expect(await order({ key })).toMatchObject({ status: 410, body: expired });
    await database.advance('400d');
    expect(await api.semel.purge({ trustClock: true })).toMatchObject({ deleted: 1 });
    expect(await order({ key })).toMatchObject({ status: 410, body: { code: 'KEY_TOO_OLD', nothingCommitted: false } });
    expect(await orders()).toBe(1);
  });

  test('a call over HTTP replays over tRPC and the reverse, with a date in its input', async () => {
    const { shop } = clientOf<Api['router']>(`${url}/trpc`);
    const input = { ...ORDER, due: new Date(0) };
    const overHttp = await order({ key: '"k1"', body: JSON.stringify(input) });
    expect(await shop.create.mutate({ ...input, idempotencyKey: 'k1' })).toEqual(overHttp.body);
    const overTrpc = await shop.create.mutate({ ...input, idempotencyKey: 'k2' });
    expect(await order({ key: 'k2', body: JSON.stringify(input) })).toMatchObject({ replayed: 'true', body: overTrpc });
    expect(await refusal(shop.create.mutate({ ...ORDER, idempotencyKey: 'k1' }))).toMatchObject({ status: 422 });
    expect(await orders()).toBe(2);
  });

  test('a sealed key never runs, and sealing a key that ran reports it', async () => {
    expect((await send('orders.create/seal', { body: null })).body.status).toBe('sealed');
    expect(await order()).toMatchObject({ status: 410, body: { code: 'SEALED' } });
    await order({ key: 'k2' });
    expect((await send('orders.create/seal', { key: 'k2' })).body).toMatchObject({
      status: 'succeeded',
      reference: 'order-1',
    });
    expect(await orders()).toBe(1);
  });

  function openRequest(headers: Record<string, string | string[]>) {
    const all = { authorization: 'ann', 'content-type': 'application/json', 'idempotency-key': 'k1', ...headers };
    const outgoing = request(`${url}/api/orders.create`, { method: 'POST', headers: all });
    const answer = once(outgoing, 'response').then(([response]) => json(response));
    return { outgoing, answer: answer.finally(() => outgoing.destroy()) };
  }

  test.each([[['k1', 'k2']], [['k1', 'k1']], [['"k1"', '"k2"']]])(
    'the two key headers %j are refused',
    async (keys) => {
      const { outgoing, answer } = openRequest({ 'idempotency-key': keys });
      outgoing.end(JSON.stringify(ORDER));
      expect(await answer).toMatchObject({
        status: 400,
        code: 'KEY_INVALID',
        detail: expect.stringContaining('twice'),
      });
      expect(await orders()).toBe(0);
    },
  );

  test.each([
    ['declares its length', { 'content-length': '1000000000' }, 1],
    ['is chunked', {}, 5 << 20],
  ])('an oversized body that %s is refused before it has ended', async (_how, headers, bytes) => {
    const { outgoing, answer } = openRequest(headers);
    outgoing.write(Buffer.alloc(bytes, ' '));
    expect(await answer).toMatchObject({ status: 413, code: 'INPUT_TOO_LARGE' });
  });

  test("the stripe package's own retries and keys make one order when the first answer is lost", async () => {
    // It sends JSON only to paths under /v2.
    const versioned = createApi(database.db, { basePath: '/v2' });
    const proxy = await startHttpProxy((await start(versioned)).url);
    proxy.inject('lose-answer', 'html-504');
    const { hostname: host, port } = new URL(proxy.url);
    const stripe = new Stripe('ann', { host, port, protocol: 'http', maxNetworkRetries: 2, telemetry: false });
    const answer = await stripe.rawRequest('POST', '/v2/orders.create', ORDER);
    expect(answer).toEqual({ orderId: 'order-1' });
    expect(answer.lastResponse.headers['idempotent-replayed']).toBe('true');
    expect([proxy.requests.length, versioned.hooks.entries, await orders()]).toEqual([3, 1, 1]);
  });
});
