import { createRequire } from 'node:module';
import { ERROR_STATUS } from '@semel/contract';
import { latch } from '@semel/harness';
import { TRPCError } from '@trpc/server';
import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { refusal, serveRouter, signedIn } from '../support/app.js';
import { openShop, pause, type ShopOptions, type Tools } from './shop.js';
import { onEveryDriver } from './suites.js';

const leak = ({ tx }: Tools) => tx.execute(sql`select secret_column from orders where customer = ${'secret value'}`);

/** Middleware that stops waiting for the resolver once `passed` resolves. */
const timingOut = (passed: Promise<void>, onLate: (result: unknown) => void) =>
  signedIn.use(({ next }) => {
    const result = next();
    result.then(onLate);
    return Promise.race([result, passed.then(() => Promise.reject(new TRPCError({ code: 'TIMEOUT' })))]);
  });

onEveryDriver('an error', (database) => {
  async function post(options: ShopOptions) {
    const { url } = await serveRouter(openShop(database.db, options).router);
    const response = await fetch(`${url}/orders.create`, {
      method: 'POST',
      headers: { authorization: 'ann', 'content-type': 'application/json' },
      body: JSON.stringify({ json: { idempotencyKey: 'k1' } }),
    });
    return { status: response.status, text: await response.text() };
  }

  test.each([
    ['as it is', 500, (error: Error) => error],
    ['as a cause', 409, (cause: Error) => new TRPCError({ code: 'CONFLICT', cause })],
    ['with its text', 400, (cause: Error) => new TRPCError({ code: 'BAD_REQUEST', message: `${cause}`, cause })],
    ["as the driver's own", 500, (error: Error) => error.cause],
  ])("never shows a failed query's SQL or parameters when thrown %s", async (_, expected, wrap) => {
    const { status, text } = await post({
      afterInsert: (tools) => leak(tools).catch((error) => Promise.reject(wrap(error))),
    });
    expect(status).toBe(expected);
    expect(text).toContain('APP_ERROR');
    expect(text).not.toContain('secret');
  });

  test.each([
    ['the same', TRPCError],
    ['a second', createRequire(import.meta.url)('@trpc/server').TRPCError as typeof TRPCError],
  ])('keeps the status and the message that the app chose, with %s copy of tRPC', async (_, AppError) => {
    const thrown = new AppError({ code: 'NOT_FOUND', message: 'No such SKU.' });
    const told = await refusal(openShop(database.db, { afterInsert: () => Promise.reject(thrown) }).order());
    expect(told).toMatchObject({ status: 404, message: 'No such SKU.', nothingCommitted: true, retryable: false });
  });

  test('has the status 410 over HTTP, for which tRPC has no code', async () => {
    await openShop(database.db).seal('k1');
    expect((await post({})).status).toBe(ERROR_STATUS.SEALED);
  });

  test('of middleware after the commit does not say that nothing was committed', async () => {
    const builder = signedIn.use(({ next }) => next().then(() => Promise.reject(new TRPCError({ code: 'FORBIDDEN' }))));
    const shop = openShop(database.db, { builder });
    expect(await refusal(shop.order('k1'))).toMatchObject({ code: 'APP_ERROR', nothingCommitted: false });
    expect(await refusal(shop.order('k1'))).toMatchObject({ code: 'APP_ERROR', nothingCommitted: false });
    expect(await database.count('orders')).toBe(1);
  });

  test('of middleware that stops waiting for a running handler does not say so either', async () => {
    const [{ hold, reached, release }, late] = [pause(), latch<unknown>()];
    const shop = openShop(database.db, { builder: timingOut(reached, late.open), afterInsert: hold });
    const told = await refusal(shop.order());
    release();
    await late.opened;
    expect([told.nothingCommitted, await database.count('orders')]).toEqual([false, 1]);
  });

  test('of middleware that stops waiting before the handler starts keeps it from starting', async () => {
    const [{ hold, reached, release }, late] = [pause(), latch<unknown>()];
    const builder = timingOut(reached, late.open).use(({ next }) => hold().then(() => next()));
    const told = await refusal(openShop(database.db, { builder }).order());
    release();
    await late.opened;
    expect([told.nothingCommitted, await database.count('orders')]).toEqual([true, 0]);
  });

  test('of a second run by middleware does not hide that the first one committed', async () => {
    let runs = 0;
    const builder = signedIn.use(({ next }) => next().then(() => next()));
    const told = await refusal(openShop(database.db, { builder, authorize: () => ++runs === 1 }).order());
    expect([told.nothingCommitted, await database.count('orders')]).toEqual([false, 1]);
  });

  test('points to onTransaction when ctx already holds a transaction', async () => {
    const builder = signedIn.use(({ next }) => database.db.transaction((tx) => next({ ctx: { tx } })));
    const shop = openShop(database.db, { builder: builder as unknown as typeof signedIn });
    const told = await refusal(shop.order());
    expect(told).toMatchObject({ code: 'MISCONFIGURED', message: expect.stringContaining('onTransaction') });
    expect(shop.counts.entries).toBe(0);
  });
});
