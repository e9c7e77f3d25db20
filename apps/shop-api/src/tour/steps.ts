import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import type { Outcome } from '@semel/client';
import { mintKey } from '@semel/contract';
import type { PaymentSimulator } from '../local/payment-simulator.js';
import { type Customer, signIn } from './customer.js';

const DAY_MS = 86_400_000;
const TWO_MUGS = { sku: 'X', quantity: 2 };

interface Stage {
  readonly ada: Customer;
  readonly bob: Customer;
  /** The key of the first order. */
  readonly key: string;
  /** Absent when PAYMENTS_URL names another provider. */
  readonly simulator: PaymentSimulator | undefined;
}

interface Step {
  readonly title: string;
  /** How many orders Ada and Bob must have afterwards. */
  readonly orders: [ada: number, bob: number];
  run(stage: Stage): Promise<string>;
}

function describe(outcome: Outcome): string {
  if (outcome.status === 'succeeded') return outcome.replayed ? 'succeeded (a replay)' : 'succeeded';
  return 'code' in outcome ? `${outcome.status} (${outcome.code})` : outcome.status;
}

const STEPS: readonly Step[] = [
  {
    title: 'Ada places a first order.',
    orders: [1, 0],
    run: async ({ ada, key }) => `Order ${(await ada.shop.orders.create(TWO_MUGS, { key })).orderId}.`,
  },
  {
    title: 'She orders again, and the network loses the answer.',
    orders: [2, 0],
    async run({ ada }) {
      ada.loseNextAnswer();
      return `The client retried with the same key: ${describe(await ada.shop.orders.create.intent(TWO_MUGS).send())}.`;
    },
  },
  {
    title: "Her first order's key is sent with a changed payload.",
    orders: [2, 0],
    async run({ ada, key }) {
      const changed = ada.trpc.orders.create.mutate({ ...TWO_MUGS, quantity: 3, idempotencyKey: key });
      return changed.then(
        () => assert.fail('The changed payload was accepted.'),
        (error) => `Refused: ${error.data?.semel?.code ?? error}.`,
      );
    },
  },
  {
    title: 'Bob, another caller, uses the same key.',
    orders: [2, 1],
    run: async ({ bob, key }) => `His own order ${(await bob.shop.orders.create(TWO_MUGS, { key })).orderId}.`,
  },
  {
    title: 'Twenty clients send one new key at once.',
    orders: [3, 1],
    async run({ ada }) {
      const key = mintKey();
      const sent = Array.from({ length: 20 }, () => ada.another().shop.orders.create.intent(TWO_MUGS, { key }).send());
      const outcomes = (await Promise.all(sent)).map(describe);
      return `${[...new Set(outcomes)]
        .sort()
        .map((kind) => `${outcomes.filter((one) => one === kind).length} ${kind}`)
        .join(', ')}.`;
    },
  },
  {
    title: "Ada pays by card, and the payment provider's answer is lost.",
    orders: [4, 1],
    async run({ ada, simulator }) {
      const { paymentId } = await ada.shop.checkout.pay({ ...TWO_MUGS, card: simulator ? 'lost-answer' : 'ok' });
      if (!simulator) return `Paid as ${paymentId}. No answer was lost, since the provider is not the simulator.`;
      const { requests, charges } = simulator.report();
      const providerKey = charges.find(({ id }) => id === paymentId)?.metadata.provider_key;
      const received = requests.filter(({ key }) => key === providerKey).length;
      const charged = charges.filter(({ metadata }) => metadata.provider_key === providerKey).length;
      return `Reconciled under the same provider key: ${received} requests reached the provider, which made ${charged} charge.`;
    },
  },
  {
    title: 'A late retry arrives, with a key from 500 days ago.',
    orders: [4, 1],
    async run({ ada }) {
      const late = ada.shop.orders.create.intent(TWO_MUGS, { key: mintKey(Date.now() - 500 * DAY_MS) });
      return `The server may have forgotten that key, so it is refused, not run: ${describe(await late.send())}.`;
    },
  },
];

/** Prints each step with the number of orders after it, and throws if that number is wrong. */
export async function walkThrough(shopUrl: string, simulator: PaymentSimulator | undefined): Promise<void> {
  // New customers each time, since the database keeps those of the last start.
  const visit = randomUUID().slice(0, 8);
  const stage = {
    ada: signIn(shopUrl, `ada-${visit}`),
    bob: signIn(shopUrl, `bob-${visit}`),
    key: mintKey(),
    simulator,
  };
  for (const [at, step] of STEPS.entries()) {
    console.log(`\n${at + 1}. ${step.title}`);
    console.log(`   ${await step.run(stage)}`);
    const [ada, bob] = await Promise.all([stage.ada.trpc.orders.list.query(), stage.bob.trpc.orders.list.query()]);
    console.log(`   Orders: Ada ${ada.length}, Bob ${bob.length}`);
    assert.deepEqual([ada.length, bob.length], step.orders, 'The number of orders is wrong.');
  }
}
