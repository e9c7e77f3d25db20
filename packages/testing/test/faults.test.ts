import { createClient } from '@semel/client';
import { mintKey } from '@semel/contract';
import { latch, runScript, temporaryProject } from '@semel/harness';
import { createTRPCClient, httpLink } from '@trpc/client';
import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import { afterAll, beforeEach, expect, test } from 'vitest';
import {
  advanceTime,
  crashAt,
  createFaultyNetwork,
  createTestDatabase,
  databaseTime,
  drainEffects,
  type FaultyNetwork,
  pauseAt,
  purgeExpired,
} from '../src/index.js';
import { type App, CREATE_ORDERS, contract, createApp } from './app.js';

const { db, close } = await createTestDatabase();
await db.execute(CREATE_ORDERS);
afterAll(close);

const app = createApp(db);
const ann = app.router.createCaller({ user: 'ann' });
let network: FaultyNetwork;
let key: string;
const order = () => ann.sound({ quantity: 1, idempotencyKey: key });
const post = (signal?: AbortSignal) =>
  network.fetchTo(app.handler)('http://app/sound', {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'idempotency-key': key },
    body: '{"quantity":1}',
    signal,
  });

beforeEach(async () => {
  await drainEffects(app.semel);
  await db.execute('truncate orders');
  app.mails.length = 0;
  network = createFaultyNetwork();
  key = mintKey(await databaseTime(db));
});

test('each database is fresh, with a clock of its own', async () => {
  await advanceTime(db, '2d');
  await advanceTime(db, '1d');
  const other = await createTestDatabase();
  await other.db.execute(CREATE_ORDERS);
  const aheadMs = (await databaseTime(db)) - (await databaseTime(other.db));
  expect(aheadMs / 86_400_000).toBeCloseTo(3, 1);
  await other.close();
});

test('a purge follows the moved clock', async () => {
  await order();
  await drainEffects(app.semel);
  await advanceTime(db, '8d');
  expect(await purgeExpired(app.semel)).toMatchObject({ results: 1 });
  await expect(order()).rejects.toThrow(/result is not kept/);
});

test('the link loses a request and an answer, and the client still makes one order', async () => {
  const serve = (url: RequestInfo | URL, init?: RequestInit) =>
    fetchRequestHandler({
      req: new Request(url, init),
      endpoint: '',
      router: app.router,
      createContext: () => ({ user: 'ann' }),
    });
  const trpc = createTRPCClient<App['router']>({
    links: [network.link(), httpLink({ url: 'http://app', fetch: serve })],
  });
  network.inject('lose-request', 'lose-answer');
  const outcome = await createClient(trpc, contract).sound.intent({ quantity: 1 }).send();
  expect(outcome).toMatchObject({ status: 'succeeded', replayed: true });
  expect([network.attempts, await app.countOrders()]).toEqual([3, 1]);
});

test('a repeated request is answered by its replay', async () => {
  network.inject('repeat');
  expect((await post()).headers.get('idempotent-replayed')).toBe('true');
  expect(await app.countOrders()).toBe(1);
});

test('a caller can give up on a delayed answer, though the order was made', async () => {
  const caller = new AbortController();
  network.inject({ delayAnswer: latch().opened });
  const answer = post(caller.signal);
  await expect.poll(app.countOrders).toBe(1);
  caller.abort();
  await expect(answer).rejects.toThrow(/abort/);
});

test('a crash springs once, and only at its place', async () => {
  const elsewhere = crashAt({ point: 'before_commit', key: 'another' });
  crashAt('before_commit');
  await expect(order()).rejects.toThrow();
  expect(await app.countOrders()).toBe(0);
  await order();
  expect([await app.countOrders(), elsewhere.hasSprung]).toEqual([1, false]);
  elsewhere.release();
});

test('a pause holds an attempt while its duplicate is answered', async () => {
  const pause = pauseAt('claimed');
  const first = order();
  await pause.reached;
  expect((await post()).status).toBe(409);
  pause.release();
  await first;
  await drainEffects(app.semel);
  expect([await app.countOrders(), app.mails.length]).toEqual([1, 1]);
});

test('a crash can kill the process', async () => {
  const { path } = temporaryProject(import.meta.url, {
    'die.js': `import { channel } from 'node:diagnostics_channel';
      import { crashAt } from '@semel/testing';
      crashAt('claimed', 'kill');
      channel('semel:boundary').publish({ point: 'claimed' });`,
  });
  expect(await runScript(`${path}/die.js`)).toMatchObject({ signal: 'SIGKILL' });
});

test('a misspelt point or fault is refused', () => {
  expect(() => Reflect.apply(crashAt, null, ['beforeCommit'])).toThrow(/Use one of claimed, before_commit/);
  expect(() => Reflect.apply(crashAt, null, [{ point: 'claimed', mutaton: 'order' }])).toThrow(/mutaton/);
  for (const fault of ['lose', '', undefined])
    expect(() => Reflect.apply(network.inject, null, [fault])).toThrow(/is no fault/);
});
