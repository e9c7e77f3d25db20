import { defineContract, mutation, type Schema } from '@semel/contract';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { refusal, semelOn, signedIn, t } from '../support/app.js';
import { insertOrder } from '../support/orders.js';
import { openShop } from './shop.js';
import { onEveryDriver } from './suites.js';

const nested = (depth: number): unknown => (depth === 0 ? 1 : [nested(depth - 1)]);

onEveryDriver('a payload and its result', (database) => {
  /** One release of a mutation that places an order and returns what `result` gives. */
  function deploy(input: Schema<object, unknown>, result: (input: never) => unknown, output: Schema = z.unknown()) {
    const contract = defineContract({ save: mutation({ input, output }) });
    const save = semelOn(database.db, contract).mutation(signedIn, contract.save, async ({ tx, input }) => {
      await insertOrder(tx);
      return result(input as never);
    });
    const caller = t.router({ save }).createCaller({ user: 'ann' });
    return (fields: object = {}) => caller.save({ ...fields, idempotencyKey: 'k1' });
  }

  test('replay although the handler edited its input in place', async () => {
    const send = deploy(z.object({ items: z.unknown() }), ({ items }: { items: number[] }) => items.push(3));
    const fields = { items: [1, 2] };
    expect([await send(fields), await send(fields)]).toEqual([3, 3]);
    expect(fields.items).toEqual([1, 2]);
  });

  test('replay although a default differs each time', async () => {
    let ticks = 0;
    const send = deploy(z.object({ at: z.date().default(() => new Date(++ticks)) }), (input) => input);
    expect([await send(), await send()]).toEqual([{ at: new Date(1) }, { at: new Date(1) }]);
  });

  test.each([
    ['adds a field with a default', z.object({ quantity: z.int(), gift: z.boolean().default(false) }), z.unknown()],
    ['tightens the input', z.object({ quantity: z.int().max(5) }), z.unknown()],
    ['tightens the output', z.object({ quantity: z.int() }), z.number()],
  ])('replay after a deploy that %s', async (_, input, output) => {
    await deploy(z.object({ quantity: z.int() }), () => 'first')({ quantity: 9 });
    const send = deploy(input, () => 2, output);
    expect(await send({ quantity: 9 })).toBe('first');
    expect(await refusal(send({ quantity: 4 }))).toMatchObject({ code: 'PAYLOAD_MISMATCH' });
    expect(await database.count('orders')).toBe(1);
  });

  test.each([
    ['a Date', () => new Date(5), new Date(6)],
    ['a bigint', () => 10n, 10],
    ['a Map', () => new Map([['a', 1]]), { a: 1 }],
    ['a Set', () => new Set([1, 2]), [1, 2]],
    ['bytes', () => Uint8Array.of(1, 2), Uint8Array.of(1, 3)],
    ['a number', () => 1, '1'],
    ['NUL', () => 'a\0b', 'ab'],
  ])('match when %s is equal, and not when it is only alike', async (_, make, alike) => {
    const send = deploy(z.object({ value: z.unknown() }), (input) => input);
    expect(await send({ value: make() })).toEqual({ value: make() });
    expect(await send({ value: make() })).toEqual({ value: make() });
    expect(await refusal(send({ value: alike }))).toMatchObject({ code: 'PAYLOAD_MISMATCH' });
    expect(await database.count('orders')).toBe(1);
  });

  test("do not match an object that imitates a Date's stored form", async () => {
    const send = deploy(z.object({ value: z.unknown() }), ({ value }) => value);
    await send({ value: new Date(5) });
    const [stored] = await database.query<{ result: string }>('select result from semel.operations');
    const imitation = JSON.parse(stored?.result.replace(/^[^[{"]*/, '') ?? '');
    expect(await refusal(send({ value: imitation }))).toMatchObject({ code: 'PAYLOAD_MISMATCH' });
  });

  test("count a field of the builder's own input, even one that the contract strips", async () => {
    const builder = signedIn.input(z.object({ orgId: z.string() })) as unknown as typeof signedIn;
    const shop = openShop(database.db, { builder });
    const send = (orgId: string) => shop.order('k1', { orgId } as object);
    expect(await send('acme')).toEqual(await send('acme'));
    expect(await refusal(send('globex'))).toMatchObject({ code: 'PAYLOAD_MISMATCH' });
  });

  test.each([[0], [false], [''], [null], [undefined], ['10.5']])('replay the result %j exactly', async (value) => {
    const send = deploy(z.object({}), () => value);
    expect([await send(), await send()]).toStrictEqual([value, value]);
    expect(await database.count('orders')).toBe(1);
  });

  const circle: { next?: unknown } = {};
  circle.next = circle;
  test.each([
    ['is circular', circle, z.unknown(), 'RESULT_INVALID', /The result of save.*next/],
    ['breaks its schema', { id: 'secret' }, z.object({ id: z.int() }), 'RESULT_INVALID', /its schema at id\.$/],
    ['is over 1 MiB', 'x'.repeat(1 << 20), z.unknown(), 'RESULT_TOO_LARGE', /The result of save/],
  ])('roll back when the result %s', async (_, value, output, code, message) => {
    const told = await refusal(deploy(z.object({}), () => value, output)());
    expect(told).toMatchObject({ code, nothingCommitted: true, message: expect.stringMatching(message) });
    expect([await database.count('orders'), await database.count('semel.operations')]).toEqual([0, 0]);
  });

  test('are refused by name past the default limits', async () => {
    const shop = openShop(database.db);
    const large = await refusal(shop.order('k1', { extra: 'x'.repeat(1 << 20) }));
    expect(large).toMatchObject({ code: 'INPUT_TOO_LARGE', status: 413 });
    expect(await refusal(shop.order('k1', { extra: nested(64) }))).toMatchObject({ code: 'INPUT_TOO_DEEP' });
    expect(shop.counts.entries).toBe(0);
    await shop.order('k1', { extra: nested(63) });
    expect(shop.counts.entries).toBe(1);
  });

  test('follow the limits that the app sets', async () => {
    const roomy = openShop(database.db, { limits: { inputBytes: 2 << 20, depth: 100 } });
    await roomy.order('k1', { extra: [nested(90), 'x'.repeat(1 << 20)] });
    const tight = openShop(database.db, { limits: { resultBytes: 10 } });
    expect(await refusal(tight.order('k2'))).toMatchObject({ code: 'RESULT_TOO_LARGE' });
    expect(await database.count('orders')).toBe(1);
  });
});
