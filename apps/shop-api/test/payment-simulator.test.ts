import { expect, test } from 'vitest';
import { startSimulator } from './running-shop.js';

async function setUp() {
  const simulator = await startSimulator();
  async function pay(key: string, card = 'ok', amount = '100') {
    const response = await fetch(`${simulator.url}/v1/payment_intents`, {
      method: 'POST',
      headers: { 'idempotency-key': key },
      body: new URLSearchParams({ amount, currency: 'usd', payment_method: card }),
    });
    return {
      status: response.status,
      body: await response.json(),
      replayed: response.headers.has('idempotent-replayed'),
    };
  }
  return { ...simulator, pay, charges: async () => (await simulator.report()).charges.length };
}

test('the first answer of a key is replayed, a decline and a 500 included, until the key is forgotten', async () => {
  const { pay, control, charges } = await setUp();
  for (const [card, status] of Object.entries({ ok: 200, declined: 402, 'server-error': 500 })) {
    const first = await pay(card, card);
    expect(first.status).toBe(status);
    expect(await pay(card, card)).toEqual({ ...first, replayed: true });
  }
  expect(await charges()).toBe(2);
  await control({ forgetKeys: true });
  await pay('ok');
  expect(await charges()).toBe(3);
});

test('other parameters under a used key are refused, but invalid ones do not use a key up', async () => {
  const { pay, charges } = await setUp();
  expect((await pay('k1', 'ok', '0')).status).toBe(400);
  expect((await pay('k1')).status).toBe(200);
  expect(await pay('k1', 'ok', '200')).toMatchObject({ status: 400, body: { error: { type: 'idempotency_error' } } });
  expect(await charges()).toBe(1);
});

test('a duplicate of a running request conflicts', async () => {
  const { pay, control } = await setUp();
  await control({ processingMs: 60_000 });
  expect((await Promise.any([pay('k1'), pay('k1')])).status).toBe(409);
});

test('a request whose answer is lost has still charged, and is reported', async () => {
  const { pay, control, report } = await setUp();
  await control({ loseAnswers: 1 });
  await expect(pay('k1')).rejects.toThrow();
  await pay('k1');
  expect(await report()).toMatchObject({
    charges: [{ amount: 100 }],
    requests: [{ lost: true }, { lost: false, replayed: true }],
  });
});
