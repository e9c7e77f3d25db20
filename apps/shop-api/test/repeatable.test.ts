import { contract } from '@semel/shop-contract';
import { checkMutation, createTestDatabase } from '@semel/testing';
import { eq } from 'drizzle-orm';
import { afterAll, expect, test } from 'vitest';
import { install } from '../dist/database/install.js';
import { orders, products } from '../dist/database/schema.js';
import { startMailSink } from '../dist/local/mail-sink.js';
import { startPaymentSimulator } from '../dist/local/payment-simulator.js';
import { createRouter } from '../dist/router.js';
import { createShop } from '../dist/shop.js';

const [database, sink, simulator] = await Promise.all([createTestDatabase(), startMailSink(), startPaymentSimulator()]);
afterAll(() => Promise.all([database.close(), sink.close(), simulator.close()]));
const { db } = database;
await install(db);

const payments = { url: simulator.url, key: 'sk_test_local', webhookSecret: undefined };
const shop = createShop(db, { smtpUrl: sink.url, payments, simulator, sendEventsTo() {} });
const router = createRouter(shop);
const [ada, bob] = [router.createCaller({ customer: 'ada' }), router.createCaller({ customer: 'bob' })];
const { semel } = shop;

const LINE = { sku: 'X', quantity: 2 };
const counts = {
  orders: () => db.$count(orders),
  stock: async () => (await db.select().from(products).where(eq(products.sku, 'X')))[0]?.stock ?? 0,
};

test('orders.create is safe to repeat', async () => {
  const { effects } = await checkMutation({
    semel,
    db,
    mutation: contract.orders.create,
    send: ada.orders.create,
    sendAsOther: bob.orders.create,
    input: LINE,
    change: (input) => ({ ...input, quantity: 3 }),
    effects: { ...counts, receipts: () => sink.messages.length },
  });
  expect(effects).toEqual({ orders: 1, stock: 2, receipts: 1 });
});

test('orders.delete is safe to repeat', async () => {
  const { effects } = await checkMutation({
    semel,
    db,
    mutation: contract.orders.delete,
    send: ada.orders.delete,
    sendAsOther: bob.orders.delete,
    async input() {
      const { orderId } = await ada.orders.create({ ...LINE, idempotencyKey: crypto.randomUUID() });
      return { orderId };
    },
    change: () => ({ orderId: 'another' }),
    effects: counts,
  });
  expect(effects).toEqual({ orders: 1, stock: 2 });
});

test('checkout.pay is safe to repeat, through a crash at each of its steps', async () => {
  const { effects, cases } = await checkMutation({
    semel,
    db,
    mutation: contract.checkout.pay,
    send: ada.checkout.pay,
    sendAsOther: bob.checkout.pay,
    input: { ...LINE, card: 'ok' },
    change: (input) => ({ ...input, quantity: 3 }),
    effects: { ...counts, charges: () => simulator.report().charges.length },
  });
  expect(effects).toEqual({ orders: 1, stock: 2, charges: 1 });
  expect(cases).toEqual(expect.arrayContaining(['crash after_commit of reserve', 'crash after_send of charge']));
});
