import { describeWith, eventually, freePort } from '@semel/harness';
import Stripe from 'stripe';
import { expect, test } from 'vitest';
import { startPaymentSimulator } from '../dist/local/payment-simulator.js';
import { postEvent } from '../dist/local/webhook-delivery.js';
import { shopDatabase, signIn, startShop, startSimulator, WATCHED } from './running-shop.js';

const PAY = { sku: 'X', quantity: 2, card: 'ok' };
const SECRET = 'whsec_test';
const PATIENT = { timeoutMs: 90_000, intervalMs: 50 };

const PAID_BOUNDARIES = [
  'claimed',
  'before_commit reserve',
  'after_commit reserve',
  'before_send charge',
  'after_send charge',
  'after_record charge',
  'before_commit confirm',
  'after_commit confirm',
  'before_commit',
  'after_commit',
];
const DECLINED_BOUNDARIES = ['after_send charge', 'before_commit release', 'after_commit release'];

async function setUp() {
  const [database, simulator] = await Promise.all([shopDatabase(), startSimulator()]);
  const env = {
    DATABASE_URL: database.url,
    PAYMENTS_URL: simulator.url,
    PAYMENTS_WEBHOOK_SECRET: SECRET,
    SHOP_LEASE_MS: '1000',
  };
  return { database, simulator, env };
}

const lookup = (url: string, key = 'k1') =>
  signIn(url, 'ada').trpc.semel.lookup.query({ mutation: 'checkout.pay', key });
const pay = (url: string, card = 'ok', key = 'k1') =>
  signIn(url, 'ada')
    .shop.checkout.pay.intent({ ...PAY, card }, { key })
    .send();
const reaches = (url: string, status: string, key?: string) =>
  eventually(async () => expect((await lookup(url, key)).status).toBe(status), PATIENT);

describeWith('postgres', 'checkout.pay', () => {
  test('charges once, passing exactly the boundaries at which the server is killed below', async () => {
    const { database, simulator, env } = await setUp();
    const shop = await startShop(env, WATCHED);
    const first = await shop.post('checkout.pay', { ...PAY, idempotencyKey: 'k1' });
    expect(await shop.post('checkout.pay', { ...PAY, idempotencyKey: 'k1' })).toEqual(first);
    expect(await simulator.report()).toMatchObject({
      requests: [{ status: 200 }],
      charges: [{ id: first.value.paymentId, amount: 2400 }],
    });
    expect(await database.orders()).toMatchObject([{ id: first.value.orderId, status: 'paid' }]);
    const deletion = await shop.post('orders.delete', { orderId: first.value.orderId, idempotencyKey: 'k1' });
    expect(deletion.info.failure.code).toBe('PAID_BY_CARD');
    await shop.child.kill('SIGTERM');
    expect(shop.child.messages.filter((name) => `${name}`.startsWith('checkout.pay'))).toEqual(
      PAID_BOUNDARIES.map((name) => `checkout.pay ${name}`),
    );
  });

  test('a declined or unknown card releases the stock, and a sold-out product is never charged', async () => {
    const { database, simulator, env } = await setUp();
    const { url } = await startShop(env);
    for (const replayed of [false, true]) {
      expect(await pay(url, 'declined')).toMatchObject({ failure: { code: 'CARD_DECLINED' }, replayed });
    }
    expect(await pay(url, 'no such card', 'k2')).toMatchObject({ failure: { code: 'CARD_DECLINED' } });
    const soldOut = await signIn(url, 'ada')
      .shop.checkout.pay.intent({ ...PAY, sku: 'SOLD-OUT' })
      .send();
    expect(soldOut).toMatchObject({ failure: { code: 'OUT_OF_STOCK' } });
    expect(await simulator.report()).toMatchObject({ requests: [{ status: 402 }, { status: 400 }], charges: [] });
    expect([await database.orders(), await database.unitsTaken()]).toEqual([[], 0]);
  });

  test("lost answers end in one charge, and every request is one of Semel's attempts, not a retry of Stripe's own", async () => {
    const { simulator, env } = await setUp();
    const shop = await startShop(env, WATCHED);
    await simulator.control({ loseAnswers: 2 });
    expect(await pay(shop.url)).toMatchObject({ status: 'succeeded' });
    await shop.child.kill('SIGTERM');
    const { requests, charges } = await simulator.report();
    expect([new Set(requests.map(({ key }) => key)).size, charges.length]).toEqual([1, 1]);
    expect(shop.child.messages.filter((name) => name === 'checkout.pay before_send charge')).toHaveLength(
      requests.length,
    );
  });

  test('a charge that only ever answers 500 is found by asking the provider', async () => {
    const { database, simulator, env } = await setUp();
    const shop = await startShop(env);
    await shop.post('checkout.pay', { ...PAY, card: 'server-error', idempotencyKey: 'k1' });
    await reaches(shop.url, 'succeeded');
    const { charges } = await simulator.report();
    expect(charges).toHaveLength(1);
    expect(await database.orders()).toMatchObject([{ status: 'paid', payment_id: charges[0]?.id }]);
  });

  test('a provider that was down leaves no doubt: the decline that follows settles the order', async () => {
    const [database, port] = [await shopDatabase(), await freePort()];
    const shop = await startShop({ DATABASE_URL: database.url, PAYMENTS_URL: `http://127.0.0.1:${port}` }, WATCHED);
    const paying = pay(shop.url, 'declined');
    await shop.child.message((name) => name === 'checkout.pay after_record charge');
    const simulator = await startPaymentSimulator(port);
    simulator.control({ searchable: false });
    expect(await paying).toMatchObject({ failure: { code: 'CARD_DECLINED' } });
    await simulator.close();
  });
});

for (const resumer of ['a retry', 'a worker'] as const) {
  describeWith('postgres', `checkout.pay after SIGKILL, resumed by ${resumer}`, () => {
    const crashes = [...PAID_BOUNDARIES.map((at) => ['ok', at]), ...DECLINED_BOUNDARIES.map((at) => ['declined', at])];

    test.each(crashes)('card %s, killed at %s: the charge, the order and the stock agree', async (card, at) => {
      const { database, simulator, env } = await setUp();
      const [doomed, survivor] = await Promise.all([
        startShop({ ...env, WORKER: 'off', DIE_AT: `checkout.pay ${at}` }, WATCHED),
        startShop({ ...env, WORKER: resumer === 'a worker' ? 'on' : 'off' }),
      ]);
      await expect(doomed.post('checkout.pay', { ...PAY, card, idempotencyKey: 'k1' })).rejects.toThrow();
      expect(await doomed.child.exited).toMatchObject({ signal: 'SIGKILL' });

      const status = card === 'ok' ? 'succeeded' : 'failed';
      if (resumer === 'a worker') await reaches(survivor.url, status);
      expect(await pay(survivor.url, card)).toMatchObject({ status });

      const { charges } = await simulator.report();
      expect(charges).toHaveLength(card === 'ok' ? 1 : 0);
      expect(await database.orders()).toMatchObject(charges.map(({ id }) => ({ status: 'paid', payment_id: id })));
      expect(await database.unitsTaken()).toBe(2 * charges.length);
      await Promise.all([survivor.child.close(), simulator.close()]);
    });
  });
}

describeWith('postgres', 'the payment webhook', () => {
  test('settles a held charge once, and only with a valid signature', async () => {
    const { database, simulator, env } = await setUp();
    const shop = await startShop(env);
    await simulator.control({ searchable: false });
    await shop.post('checkout.pay', { ...PAY, card: 'server-error', idempotencyKey: 'k1' });
    await reaches(shop.url, 'needs_review');
    const held = await simulator.report();
    const [charge] = held.charges;
    if (!charge) throw new Error('Nothing was charged.');
    // From here on, any resend would be a second charge.
    await simulator.control({ forgetKeys: true });

    const url = `${shop.url}/webhooks/payments`;
    const body = JSON.stringify({ id: 'evt_old', type: 'payment_intent.succeeded', data: { object: charge } });
    const stale = Stripe.webhooks.generateTestHeaderString({ payload: body, secret: SECRET, timestamp: 1 });
    expect((await postEvent({ url, secret: 'whsec_other' }, charge)).status).toBe(400);
    expect((await fetch(url, { method: 'POST', body })).status).toBe(400);
    expect((await fetch(url, { method: 'POST', body, headers: { 'stripe-signature': stale } })).status).toBe(400);
    expect(await pay(shop.url, 'server-error')).toMatchObject({ status: 'unknown', code: 'NEEDS_REVIEW' });
    expect(await database.orders()).toMatchObject([{ status: 'reserved' }]);

    for (const _delivery of ['first', 'repeated']) {
      expect(await (await postEvent({ url, secret: SECRET }, charge)).json()).toEqual({ status: 'resolved' });
    }
    await reaches(shop.url, 'succeeded');
    expect(await pay(shop.url, 'server-error')).toMatchObject({ status: 'succeeded', value: { paymentId: charge.id } });
    expect(await database.orders()).toMatchObject([{ status: 'paid', payment_id: charge.id }]);
    expect(await simulator.report()).toEqual(held);
  });

  test('releases the stock of a decline whose answer was lost', async () => {
    const { database, simulator, env } = await setUp();
    const shop = await startShop(env);
    await simulator.control({
      searchable: false,
      loseAnswers: 1,
      webhook: { url: `${shop.url}/webhooks/payments`, secret: SECRET },
    });
    await shop.post('checkout.pay', { ...PAY, card: 'declined', idempotencyKey: 'k1' });
    await reaches(shop.url, 'failed');
    expect([await database.orders(), await database.unitsTaken()]).toEqual([[], 0]);
  });

  test('accepts nothing when it has no secret', async () => {
    const { url } = await startShop({ ...(await setUp()).env, PAYMENTS_WEBHOOK_SECRET: undefined });
    expect((await fetch(`${url}/webhooks/payments`, { method: 'POST', body: '{}' })).status).toBe(503);
  });
});
