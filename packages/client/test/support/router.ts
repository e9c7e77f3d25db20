import type { AnyDrizzle } from '@semel/harness/parts';
import { createSemel, withSemel } from '@semel/server';
import { initTRPC, TRPCError } from '@trpc/server';
import { pgTable, serial, text } from 'drizzle-orm/pg-core';
import superjson from 'superjson';
import { z } from 'zod';
import { contract } from './contract.js';

const orders = pgTable('orders', { id: serial().primaryKey(), customer: text().notNull(), sku: text().notNull() });

/** What a test can do to the server while it runs. */
export interface Levers {
  /** Each is thrown by the app's middleware for one coming mutation. */
  readonly refusals: (TRPCError['code'] | undefined)[];
  signedOut: boolean;
  /** Handlers wait for this after their insert. */
  gate: Promise<unknown> | undefined;
  entries: number;
}

export const t = initTRPC.context<{ customer: string | undefined }>().create({
  transformer: superjson,
  errorFormatter: ({ shape, error }) => withSemel(shape, error),
});

export function createRouters(db: AnyDrizzle, levers: Levers) {
  const signedIn = t.procedure.use(({ ctx, type, next }) => {
    if (!ctx.customer || levers.signedOut) throw new TRPCError({ code: 'UNAUTHORIZED', message: 'Sign in first.' });
    const code = type === 'mutation' && levers.refusals.shift();
    if (code) throw new TRPCError({ code });
    return next({ ctx: { customer: ctx.customer } });
  });

  async function place(tx: Pick<AnyDrizzle, 'insert'>, customer: string, sku: string) {
    levers.entries++;
    const [order] = await tx.insert(orders).values({ customer, sku }).returning();
    await levers.gate;
    return { orderId: `${sku}#${order?.id}`, placedAt: new Date() };
  }

  const secrets = ['a secret of at least thirty-two characters'];
  const scope = (ctx: { customer: string }) => ctx.customer;
  const semel = createSemel({ db, contract, scope, secrets, onError: () => {} });
  const api = {
    orders: {
      create: semel.mutation(signedIn, contract.orders.create, async ({ input, ctx, tx, fail }) => {
        if (input.sku === 'SOLD-OUT') throw fail('OUT_OF_STOCK', { available: 0 });
        return place(tx, ctx.customer, input.sku);
      }),
      again: semel.mutation(signedIn, contract.orders.again, async ({ ctx, tx }) => {
        await place(tx, ctx.customer, 'again');
      }),
    },
    gifts: {
      buy: semel.mutation(signedIn, contract.gifts.buy, async ({ input, ctx, tx }) => {
        const { orderId } = await place(tx, ctx.customer, 'gift');
        return { orderId, voucher: `voucher for ${input.card}` };
      }),
    },
    semel: semel.router(signedIn),
  };
  const echo = t.procedure.input(z.unknown()).mutation(({ input }) => input);

  // As before Semel was adopted: the schema drops the key, and every call runs.
  const plainOrders = {
    create: signedIn
      .input(z.object({ sku: z.string() }))
      .mutation(({ input, ctx }) => place(db, ctx.customer, input.sku)),
    again: signedIn.mutation(async ({ ctx }) => void (await place(db, ctx.customer, 'again'))),
  };
  const halfway = createSemel({ db, contract, scope, secrets, onError: () => {} });
  return {
    semel,
    current: t.router({ ...api, v1: api, echo }),
    withoutSemel: t.router({ orders: plainOrders }),
    unconverted: t.router({ orders: plainOrders, semel: halfway.router(signedIn) }),
  };
}

export type AppRouter = ReturnType<typeof createRouters>['current'];
