import { mintKey } from '@semel/contract';
import { expect, test } from 'vitest';
import { clientOf, refusal, serveRouter, signedIn, t } from '../support/app.js';
import { openShop, type ShopRouter } from './shop.js';
import { onEveryDriver } from './suites.js';

onEveryDriver('a key', (database) => {
  test('makes one order, replays it whatever the order of properties, and refuses another payload', async () => {
    const shop = openShop(database.db);
    const { create } = clientOf<ShopRouter>((await serveRouter(shop.router)).url).orders;
    const first = await create.mutate({ sku: 'X', quantity: 2, idempotencyKey: 'k1' });
    expect(first).toEqual({ orderId: 'order-1' });
    expect(await create.mutate({ idempotencyKey: 'k1', quantity: 2, sku: 'X' })).toEqual(first);
    const changed = await refusal(create.mutate({ sku: 'X', quantity: 3, idempotencyKey: 'k1' }));
    expect(changed).toMatchObject({ code: 'PAYLOAD_MISMATCH', status: 422, retryable: false });
    expect(JSON.stringify(changed)).not.toContain('order-1');
    expect([shop.counts.entries, await database.count('orders')]).toEqual([1, 1]);
  });

  test('belongs to one caller and one mutation', async () => {
    const shop = openShop(database.db);
    expect(await shop.order('k1')).toEqual({ orderId: 'order-1' });
    expect(await shop.lookup('k1', 'bob')).toMatchObject({ status: 'not_seen', reference: null });
    expect(await shop.order('k1', { quantity: 5 }, 'bob')).toEqual({ orderId: 'order-2' });
    expect(await shop.as('ann').orders.repeat({ idempotencyKey: 'k1' })).toEqual({ orderId: 'order-3' });
    expect(await shop.order('k1')).toEqual({ orderId: 'order-1' });
    expect(await database.count('orders')).toBe(3);
  });

  test('still replays after its order was deleted', async () => {
    const first = await openShop(database.db).order('k1');
    await database.query('delete from orders');
    expect(await openShop(database.db).order('k1')).toEqual(first);
    expect(await database.count('orders')).toBe(0);
  });

  test('is what makes an intent: equal input under two keys is two orders', async () => {
    const shop = openShop(database.db);
    expect(await shop.order(mintKey())).not.toEqual(await shop.order(mintKey()));
    expect(await database.count('orders')).toBe(2);
  });

  test('replays after the router is mounted elsewhere', async () => {
    const first = await openShop(database.db).order('k1');
    const moved = t.router({ v2: { place: openShop(database.db).router.orders.create } });
    expect(await moved.createCaller({ user: 'ann' }).v2.place({ idempotencyKey: 'k1' })).toEqual(first);
    expect(await database.count('orders')).toBe(1);
  });

  test.each([
    ['absent', undefined, 'KEY_REQUIRED'],
    ['null', null, 'KEY_REQUIRED'],
    ['empty', '', 'KEY_INVALID'],
    ['4 KB long', 'k'.repeat(4096), 'KEY_INVALID'],
    ['a number', 7, 'KEY_INVALID'],
    ['not ASCII', 'k\0é', 'KEY_INVALID'],
  ])('that is %s gets a 400 and leaves no row', async (_, key, code) => {
    const call = openShop(database.db)
      .as('ann')
      .orders.create({ idempotencyKey: key as string });
    expect(await refusal(call)).toMatchObject({ code, status: 400, nothingCommitted: true });
    expect([await database.count('orders'), await database.count('semel.operations')]).toEqual([0, 0]);
  });

  test('may be left out where it is optional, and protects the calls that have one', async () => {
    const { orders } = openShop(database.db, { policy: { key: 'optional' } }).as('ann');
    expect(await orders.create({})).not.toEqual(await orders.create({}));
    expect(await orders.create({ idempotencyKey: 'k1' })).toEqual(await orders.create({ idempotencyKey: 'k1' }));
    expect(await refusal(orders.create({ idempotencyKey: '' }))).toMatchObject({ code: 'KEY_INVALID' });
    expect(await database.count('orders')).toBe(3);
  });

  test('must be minted where opaque keys are refused, unless it ran before that rule', async () => {
    const before = await openShop(database.db).order('old');
    const shop = openShop(database.db, { policy: { opaqueKeys: 'refuse' } });
    expect(await refusal(shop.order('new'))).toMatchObject({ code: 'KEY_INVALID' });
    expect(await shop.order('old')).toEqual(before);
    await shop.order(mintKey());
    expect(await database.count('orders')).toBe(2);
  });

  test('stays usable after invalid input and after an error of the handler', async () => {
    const shop = openShop(database.db, { afterInsert: (_, entry) => entry === 1 && Promise.reject(new Error('bug')) });
    const invalid = await refusal(shop.order('k1', { quantity: 1.5 }));
    expect(invalid).toMatchObject({ code: 'INPUT_INVALID', issues: [{ path: ['quantity'] }] });
    expect(await refusal(shop.order('k1'))).toMatchObject({ code: 'APP_ERROR', nothingCommitted: true });
    await shop.order('k1', { quantity: 2 });
    expect(await database.query('select quantity from orders')).toEqual([{ quantity: 2 }]);
  });

  test.each([['\ud800'], ['a\0b'], [''], [7], [undefined]])('is refused under the scope %j', async (scope) => {
    const shop = openShop(database.db, { scope: () => scope as string });
    expect(await refusal(shop.order('k1'))).toMatchObject({ code: 'SCOPE_INVALID', nothingCommitted: true });
    expect(shop.counts.entries).toBe(0);
  });

  test('is not used for anyone but the owner that the client names', async () => {
    const shop = openShop(database.db);
    const query = { mutation: 'orders.create', key: 'k1', scope: 'ann' };
    expect(await refusal(shop.order('k1', { $semel: { scope: 'ann' } }, 'bob'))).toMatchObject({
      code: 'SCOPE_CHANGED',
      status: 403,
    });
    expect(await refusal(shop.as('bob').semel.seal(query))).toMatchObject({ code: 'SCOPE_CHANGED' });
    expect(await refusal(shop.as('bob').semel.lookup(query))).toMatchObject({ code: 'SCOPE_CHANGED' });
    expect(await database.count('semel.operations')).toBe(0);
  });

  test('is not used for another mutation than the one that the client names', async () => {
    const shop = openShop(database.db);
    const call = shop.order('k1', { $semel: { mutation: 'orders.repeat' } });
    expect(await refusal(call)).toMatchObject({ code: 'NOT_ENFORCED' });
    expect(shop.counts.entries).toBe(0);
  });

  test('comes back in an envelope that tells a replay from a first answer, when that is asked for', async () => {
    const shop = openShop(database.db);
    const send = () => shop.order('k2', { $semel: { supersedes: 'k1' } });
    const [first, second] = [await send(), await send()];
    const { operationId, supersedes } = await shop.lookup('k2');
    const value = { orderId: 'order-1' };
    expect(first).toEqual({ value, $semel: { replayed: false, operationId, serverTime: expect.any(Number) } });
    expect(second).toEqual({ value, $semel: { replayed: true, operationId, serverTime: expect.any(Number) } });
    expect(supersedes).toBe('k1');
  });

  test('replays only for a caller whom the middleware and `authorize` still let in', async () => {
    const allowed = { byMiddleware: true, byAuthorize: true };
    const shop = openShop(database.db, {
      builder: signedIn.use(({ next }) => (allowed.byMiddleware ? next() : Promise.reject(new Error('banned')))),
      authorize: ({ ctx, input }) => allowed.byAuthorize && ctx.user === 'ann' && input.quantity < 10,
    });
    expect(await refusal(shop.order('k1', { quantity: 10 }))).toMatchObject({ code: 'FORBIDDEN', status: 403 });
    await shop.order('k1');
    allowed.byAuthorize = false;
    expect(await refusal(shop.order('k1'))).toMatchObject({ code: 'FORBIDDEN' });
    Object.assign(allowed, { byMiddleware: false, byAuthorize: true });
    expect(await refusal(shop.order('k1'))).toMatchObject({ code: 'APP_ERROR' });
    expect(shop.counts.entries).toBe(1);
  });

  test('cannot lose its `authorize` to a misspelling', () => {
    const { semel, contract } = openShop(database.db);
    const definition = { handler: () => ({ orderId: '' }), authorise: () => false };
    expect(() => semel.mutation(signedIn, contract.orders.create, definition)).toThrow('no option "authorise"');
  });
});
