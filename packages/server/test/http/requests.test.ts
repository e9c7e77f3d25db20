import { buffer } from 'node:stream/consumers';
import { serve } from '@semel/harness';
import { lazy, TRPCError } from '@trpc/server';
import { beforeEach, expect, test } from 'vitest';
import { createHttpHandler } from '../../src/index.js';
import { signedIn, t } from '../support/app.js';
import { openMigrated } from '../support/database.js';
import { type Api, contextOf, contract, createApi, listenerOf, ORDER, read, requestTo, type Sent } from './api.js';

const database = await openMigrated('pglite');
const orders = () => database.count('orders');
let api: Api;
const send = (path: string, sent?: Sent, handler = api.handler) =>
  read(handler(requestTo(`http://localhost/api/${path}`, sent)));
const order = (sent?: Sent) => send('orders.create', sent);
const typed = (type: string) => ({ headers: { 'content-type': type } });

beforeEach(async () => {
  await database.reset();
  api = createApi(database.db);
});

test('bad requests get a 4xx that names the cause, and leave the key usable', async () => {
  const cases: [Sent, number, RegExp][] = [
    [{ key: null }, 400, /Idempotency-Key header is missing/],
    [{ key: '' }, 400, /empty/],
    [{ key: 'k'.repeat(256) }, 400, /limit is 255/],
    [{ key: '"k1' }, 400, /quoted string/],
    [{ key: "'k1'" }, 400, /single quotes/],
    [{ key: 'clé' }, 400, /ASCII/],
    [{ body: '{"sku":' }, 400, /not JSON/],
    [{ body: '[]' }, 400, /JSON object/],
    [{ body: '{"sku":"X"}' }, 400, /quantity/],
    [{ body: '{"sku":"X","quantity":2,"__proto__":{}}' }, 400, /__proto__/],
    [{ body: '{"sku":"X","quantity":9007199254740993}' }, 400, /9007199254740993 is too large/],
    [{ body: JSON.stringify({ ...ORDER, idempotencyKey: 'k2' }) }, 400, /only in the Idempotency-Key header/],
    [{ body: `{"sku":${'['.repeat(100_000)}${']'.repeat(100_000)}}` }, 400, /levels|deep/],
    [{ body: Buffer.from('{"sku":"é","quantity":2}', 'latin1') }, 400, /not UTF-8/],
    [
      { body: new ReadableStream({ start: (stream) => stream.error(new Error('cut')) }) },
      400,
      /before it was complete/,
    ],
    [typed('application/x-www-form-urlencoded'), 415, /as application\/json/],
    [typed('json'), 415, /as application\/json/],
    [typed('application/json; charset=iso-8859-1'), 415, /always UTF-8/],
    [{ headers: { 'content-encoding': 'gzip' } }, 415, /uncompressed/],
    [{ method: 'GET' }, 405, /takes POST/],
    [{ body: JSON.stringify({ ...ORDER, $semel: { scope: 'bob' } }) }, 403, /someone other/],
  ];
  for (const [sent, status, detail] of cases) {
    expect(await order(sent)).toMatchObject({
      status,
      body: { detail: expect.stringMatching(detail), nothingCommitted: true },
    });
  }
  expect(api.hooks.entries).toBe(0);
  expect(await order()).toMatchObject({ status: 200, replayed: null });
});

test('a request replays however it was saved or typed', async () => {
  const key = '"a \\"b\\", c"';
  const input = { sku: 'é "12345678901234567890"', quantity: 2 };
  const body = JSON.stringify(input, null, '\t');
  await order({ key: key, body });
  const forms: Sent[] = [
    { body: `\uFEFF${body.replaceAll('\n', '\r\n')}\r\n` },
    { body: body.replace('é', '\\u00e9').replace(': 2', ': 2.00000000000000000') },
    typed('Application/JSON;Charset="UTF-8"'),
    typed('application/vnd.shop+json'),
    { key: `${key};try=2` },
  ];
  for (const form of forms) expect((await order({ key, body, ...form })).replayed).toBe('true');
  expect(await orders()).toBe(1);
});

test('a renamed mutation replays at the URL of its id', async () => {
  await send('orders.hold');
  expect((await send('orders.reserve/')).replayed).toBe('true');
});

test('a procedure that Semel did not make is not served', async () => {
  expect(await send('unprotected')).toMatchObject({ status: 404, body: { code: 'NOT_ENFORCED' } });
  expect(api.hooks.entries).toBe(0);
});

test('a call needs no body, but a keyless one needs the JSON type that another site cannot send', async () => {
  expect(await send('ping', { body: null })).toMatchObject({ status: 200, body: null });
  expect((await send('ping', { key: null, body: null })).status).toBe(415);
  expect((await send('ping', { key: null, body: '{}' })).status).toBe(200);
  expect(api.hooks.entries).toBe(2);
});

test('a body that a parser in front has read is refused, not run as an empty input', async () => {
  const listener = listenerOf(api.handler);
  const { url } = await serve((request, response) => request.resume().on('end', () => listener(request, response)));
  const ping = (body: BodyInit) => requestTo(`${url}/api/ping`, { body });
  const used = ping('{}');
  await used.json();

  for (const answer of [fetch(ping('{}')), fetch(ping(new Blob(['{}']).stream())), api.handler(used)]) {
    expect((await read(answer)).body).toMatchObject({
      code: 'MISCONFIGURED',
      nothingCommitted: true,
      detail: expect.stringMatching(/before any body parser/),
    });
  }
  expect(api.hooks.entries).toBe(0);
  expect(await read(fetch(ping('')))).toMatchObject({ status: 200, replayed: null });
  expect(api.hooks.entries).toBe(1);
});

test('a parser in front that keeps the bytes in rawBody does no harm', async () => {
  const listener = listenerOf(api.handler);
  const { url } = await serve(async (request, response) =>
    listener(Object.assign(request, { rawBody: await buffer(request) }), response),
  );
  const sendOrder = () => read(fetch(requestTo(`${url}/api/orders.create`)));
  expect(await sendOrder()).toMatchObject({ status: 200, replayed: null });
  expect(await sendOrder()).toMatchObject({ status: 200, replayed: 'true' });
  expect(await orders()).toBe(1);
});

test('a mount that strips the base path is told so, and a wrong name below it is not', async () => {
  const at = (path: string) => read(api.handler(requestTo(`http://localhost${path}`)));
  const detail = expect.stringMatching(/outside the basePath \/api\. .*whole path/);
  for (const path of ['/orders.create', '/', '/apis/orders.create']) {
    expect(await at(path)).toMatchObject({ status: 404, body: { code: 'NOT_ENFORCED', detail } });
  }
  for (const path of ['/api/orders.make', '/api']) expect((await at(path)).body.detail).toMatch(/openapi\.json/);
  expect(api.hooks.entries).toBe(0);
});

test('a date, a bigint, a map, a set and bytes have plain forms, also in a replay', async () => {
  const body = {
    at: '1970-01-01T00:00:00.000Z',
    big: '18446744073709551616',
    map: [['a', '1970-01-01T00:00:00.001Z']],
    set: ['1'],
    bytes: 'AQL/',
  };
  expect(await send('rich', { body: null })).toMatchObject({ replayed: null, body });
  expect(await send('rich', { body: null })).toMatchObject({ replayed: 'true', body });
});

test('a declared failure replays with its details', async () => {
  const sent = { body: JSON.stringify({ ...ORDER, quantity: 10 }) };
  const body = { code: 'FAILED', failure: { code: 'OUT_OF_STOCK', details: { available: '9' } } };
  expect(await order(sent)).toMatchObject({ status: 422, replayed: null, body });
  expect(await order(sent)).toMatchObject({ status: 422, replayed: 'true', body });
  expect([api.hooks.entries, await orders()]).toEqual([1, 0]);
});

test("the app's middleware rules on HTTP calls too", async () => {
  expect(await order({ user: 'banned' })).toMatchObject({ status: 403, body: { detail: 'You are banned.' } });
  expect(await orders()).toBe(0);
});

const fails = (error: Error) => () => {
  throw error;
};

test.each([
  ['throws a 400', fails(new TRPCError({ code: 'BAD_REQUEST' }))],
  ['makes the result unwritable', () => ({ toJSON: fails(new Error('no')) })],
])('a committed call is not reported as nothing when middleware then %s', async (_what, afterwards) => {
  api.hooks.afterwards = afterwards;
  expect((await order()).body).toMatchObject({
    nothingCommitted: false,
    detail: expect.not.stringContaining('Nothing ran'),
  });
  api.hooks.afterwards = (data) => data;
  expect(await order()).toMatchObject({ replayed: 'true', body: { orderId: 'order-1' } });
});

test("a server error's text goes to onError and not to the caller, even if onError throws", async () => {
  const seen: string[] = [];
  api = createApi(database.db, {
    onError({ error }) {
      seen.push(error.message);
      throw error;
    },
  });
  api.hooks.inHandler = fails(new TRPCError({ code: 'INTERNAL_SERVER_ERROR', message: 'secret' }));
  const { status, body } = await order();
  expect([status, body.nothingCommitted, seen]).toEqual([500, true, ['secret']]);
  expect(JSON.stringify(body)).not.toContain('secret');
  expect(await orders()).toBe(0);
});

test('createContext can refuse a call and set headers', async () => {
  api = createApi(database.db, {
    createContext({ resHeaders }) {
      resHeaders.set('www-authenticate', 'Bearer');
      throw new TRPCError({ code: 'UNAUTHORIZED' });
    },
  });
  const { status, headers, body } = await order();
  expect([status, headers.get('www-authenticate'), body.nothingCommitted]).toEqual([401, 'Bearer', true]);
});

test('a lazy router is served, and two procedures for one mutation are refused', async () => {
  const settings = { semel: api.semel, basePath: 'api/', createContext: contextOf };
  const router = t.router({ later: lazy(async () => api.router) });
  expect((await send('orders.create', {}, createHttpHandler({ ...settings, router }))).status).toBe(200);

  const twin = api.semel.mutation(signedIn, contract.ping, () => {});
  const ambiguous = createHttpHandler({ ...settings, router: t.router({ app: api.router, twin }) });
  expect((await send('ping', {}, ambiguous)).body.detail).toMatch(/both enforce ping/);
});
