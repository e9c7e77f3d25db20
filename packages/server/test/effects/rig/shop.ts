import { type Duration, defineContract, mutation } from '@semel/contract';
import type { AnyDrizzle } from '@semel/harness/parts';
import { z } from 'zod';
import { defineEffect, type ErrorSource, type SteppedDefinition, type TransactionOf } from '../../../src/index.js';
import { type AppOptions, type SignedIn, semelOn, signedIn, t } from '../../support/app.js';
import { insertOrder } from '../../support/orders.js';
import { post } from './provider.js';

export const contract = defineContract({
  order: mutation({
    input: z.object({ to: z.array(z.string()) }),
    output: z.object({ orderId: z.string() }),
    reference: ({ orderId }) => orderId,
  }),
  checkout: mutation({
    input: z.object({ to: z.string() }),
    output: z.string(),
    errors: { DECLINED: z.object({ reason: z.string() }) },
  }),
});

export const RECOVERIES = ['deduplicated', 'reconcile', 'both', 'manual', 'repeatable'] as const;

/** What can be sent to another process. */
export interface ShopSettings {
  readonly providerUrl: string;
  readonly recovery?: (typeof RECOVERIES)[number];
  readonly timeLimit?: Duration;
  readonly maxAttempts?: number;
  readonly lease?: Duration;
}

function defineCharge({ providerUrl, recovery = 'manual', timeLimit, maxAttempts }: ShopSettings) {
  const deduplicate = recovery === 'deduplicated' || recovery === 'both';
  const reconcile = {
    after: '1m',
    async ask({ providerKey }: { providerKey: string }) {
      const isCharged = await (await post(`${providerUrl}/find`, { providerKey })).json();
      return isCharged ? ({ outcome: 'happened', value: 'paid' } as const) : ({ outcome: 'did_not_happen' } as const);
    },
  } as const;
  const recoveries = {
    deduplicated: { deduplicatedFor: '24h' },
    reconcile: { reconcile },
    both: { deduplicatedFor: '24h', reconcile },
    manual: 'manual',
    repeatable: 'repeatable',
  } as const;
  return defineEffect({
    name: 'charge',
    input: z.object({ to: z.string() }),
    output: z.string(),
    refusal: z.object({ reason: z.string() }),
    whenNotHappened: { reason: 'not charged' },
    reference: (receipt) => `receipt:${receipt}`,
    recovery: recoveries[recovery],
    timeLimit,
    maxAttempts,
    // Too long to pass by itself: tests move the database's clock.
    backoff: { first: '10m', longest: '30m' },
    async send({ input: { to }, providerKey, signal, refuse, notSent }) {
      const { status } = await post(`${providerUrl}/charge`, { to, providerKey, deduplicate }, signal);
      if (status === 402) throw refuse({ reason: 'no funds' });
      if (status === 429) throw notSent();
      if (status !== 200) throw new Error(`The provider answered ${status}.`);
      return 'paid';
    },
  });
}

export type Charge = ReturnType<typeof defineCharge>;
export type Checkout = SteppedDefinition<typeof contract.checkout, SignedIn, SignedIn, TransactionOf<AnyDrizzle>>;

/** Reserves, charges and confirms. Each transaction leaves a row in `orders` that is named after it. */
export function checkoutOf(charge: Charge, chargeStep = 'charge'): Checkout['handler'] {
  return async ({ input, step, fail }) => {
    await step.transaction('reserve', ({ tx }) => insertOrder(tx, 'reserve'));
    const payment = await step.effect(chargeStep, charge, input);
    if (payment.refused) throw fail('DECLINED', payment.details);
    await step.transaction('confirm', ({ tx }) => insertOrder(tx, 'confirm'));
    return payment.value;
  };
}

export interface ShopOptions extends Partial<Pick<Checkout, 'version' | 'resumes'>> {
  readonly handler?: (charge: Charge) => Checkout['handler'];
  readonly semel?: AppOptions;
}

/** `order` charges through the outbox, and `checkout` in a step. */
export function shopOn(db: AnyDrizzle, settings: ShopSettings & ShopOptions) {
  const { version = 1, resumes, handler = checkoutOf, lease } = settings;
  const charge = defineCharge(settings);
  const reported: (ErrorSource & { error: unknown })[] = [];
  const semel = semelOn(db, contract, {
    lease,
    onError: (error, source) => reported.push({ ...source, error }),
    ...settings.semel,
    effects: [charge, ...(settings.semel?.effects ?? [])],
  });
  const router = t.router({
    order: semel.mutation(signedIn, contract.order, async ({ input, tx, enqueue }) => {
      for (const to of input.to) await enqueue(charge, { to }, { instance: to });
      return insertOrder(tx);
    }),
    checkout: semel.stepped(signedIn, contract.checkout, {
      version,
      resumes,
      caller: ({ user }) => ({ user }),
      handler: handler(charge),
    }),
  });
  const caller = router.createCaller({ user: 'ann' });
  return {
    semel,
    charge,
    reported,
    order: (idempotencyKey = 'k1', to = ['ann']) => caller.order({ to, idempotencyKey }),
    checkout: (idempotencyKey = 'k1', to = 'ann') => caller.checkout({ to, idempotencyKey }),
    lookup: (use: Use, key = 'k1') => semel.lookup(contract[use], { scope: 'ann', key }),
    drain: () => semel.drain({ deadline: '10m' }),
  };
}

export const USES = ['order', 'checkout'] as const;
export type Use = (typeof USES)[number];
