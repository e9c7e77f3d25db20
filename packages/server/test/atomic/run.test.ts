import { mutation, SemelError } from '@semel/contract';
import { expect, test } from 'vitest';
import { refusal } from '../support/app.js';
import { insertOrder } from '../support/orders.js';
import { openShop } from './shop.js';
import { onEveryDriver } from './suites.js';

const event = { scope: 'ann', key: 'evt_1' };

onEveryDriver('semel.run', (database) => {
  test('runs once under a name that no contract has', async () => {
    const { semel } = openShop(database.db);
    const deliver = (quantity: number) =>
      semel.run('webhook', { ...event, input: { quantity } }, ({ tx, input }) =>
        insertOrder(tx, 'ann', input.quantity),
      );
    expect(await deliver(2)).toMatchObject({ value: { orderId: 'order-1' }, replayed: false });
    expect(await deliver(2)).toMatchObject({ value: { orderId: 'order-1' }, replayed: true });
    expect(await refusal(deliver(3))).toMatchObject({ code: 'PAYLOAD_MISMATCH' });
    expect(await database.count('orders')).toBe(1);
  });

  test('shares the keys of a contract entry with its procedure, lookup and seal', async () => {
    const { semel, contract, order } = openShop(database.db);
    const { create } = contract.orders;
    const { value } = await semel.run(create, { ...event, input: {} }, ({ tx }) => insertOrder(tx));
    expect(await order(event.key)).toEqual(value);
    expect(await semel.lookup(create, event)).toMatchObject({ status: 'succeeded', reference: value.orderId });
    expect(await semel.seal(create, { ...event, key: 'evt_2' })).toMatchObject({ status: 'sealed' });
    expect(await refusal(order('evt_2'))).toMatchObject({ code: 'SEALED' });
    expect(await database.count('orders')).toBe(1);
  });

  test('throws what the handler threw', async () => {
    const thrown = new RangeError('bug');
    await expect(openShop(database.db).semel.run('webhook', event, () => Promise.reject(thrown))).rejects.toBe(thrown);
  });

  test("does not pass off another operation's answer as its own", async () => {
    const inner = new SemelError('RESULT_EXPIRED', 'Some other key already ran.');
    const call = openShop(database.db).semel.run('webhook', event, () => Promise.reject(inner));
    await expect(call).rejects.toMatchObject({ code: 'APP_ERROR', cause: inner });
  });

  test('refuses a call that it would misread, and stays usable', async () => {
    const { semel } = openShop(database.db);
    const misspelt = { ...event, payload: 1 };
    await expect(semel.run('webhook', misspelt, () => 1)).rejects.toThrow('no option "payload"');
    await expect(semel.run('orders.create', event, () => 1)).rejects.toThrow('is in the contract');
    await expect(semel.run(mutation({}) as never, event, () => 1)).rejects.toThrow('that defineContract returned');
    expect(await semel.run('webhook', event, () => 1)).toMatchObject({ value: 1 });
  });
});
