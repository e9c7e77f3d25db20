import { createSemel, type DrizzleDatabase, defineEffect, withSemel } from '@semel/server';
import { initTRPC } from '@trpc/server';
import { z } from 'zod';
import { charge, confirmOrder, contract, placeOrder } from './shop.js';

export interface Context {
  readonly customer: string;
}

export const t = initTRPC.context<Context>().create({ errorFormatter: ({ shape, error }) => withSemel(shape, error) });

const chargeCard = defineEffect({
  name: 'charge',
  input: z.string(),
  output: z.string(),
  recovery: { deduplicatedFor: '24h' },
  send: ({ input }) => charge(input),
});

/** The shop on Semel, with every setting at its default. */
export function createApp(db: DrizzleDatabase) {
  const semel = createSemel({ db, contract, scope: (ctx: Context) => ctx.customer, effects: [chargeCard] });
  const router = t.router({
    order: semel.mutation(t.procedure, contract.order, ({ tx, ctx, input }) => placeOrder(tx, ctx.customer, input)),
    checkout: semel.stepped(t.procedure, contract.checkout, {
      version: 1,
      caller: (ctx) => ctx.customer,
      async handler({ input, caller, step }) {
        const order = await step.transaction('place', ({ tx }) => placeOrder(tx, caller, input));
        const payment = await step.effect('charge', chargeCard, order.orderId);
        if (!payment.refused)
          await step.transaction('confirm', ({ tx }) => confirmOrder(tx, order.orderId, payment.value));
        return order;
      },
    }),
    semel: semel.router(t.procedure),
  });
  return { semel, router };
}
