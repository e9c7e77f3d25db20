import type { Fail } from '@semel/server';
import { contract } from '@semel/shop-contract';
import { findOrder, listOrders, listProducts, markPaid, placeOrder, removeOrder } from './orders/queries.js';
import type { Shop } from './shop.js';
import { signedIn, t } from './trpc.js';

export type AppRouter = ReturnType<typeof createRouter>;

function noStock(fail: Fail<typeof contract.orders.create>, available: number | null): Error {
  return available === null ? fail('UNKNOWN_SKU') : fail('OUT_OF_STOCK', { available });
}

export function createRouter({ db, semel, sendReceipt, chargeCard }: Shop) {
  return t.router({
    products: {
      list: t.procedure.query(() => listProducts(db)),
    },

    orders: {
      list: signedIn.query(({ ctx }) => listOrders(db, ctx.customer)),

      create: semel.mutation(signedIn, contract.orders.create, async ({ input, ctx, tx, fail, enqueue }) => {
        const placed = await placeOrder(tx, { ...input, customer: ctx.customer, status: 'placed' });
        if ('available' in placed) throw noStock(fail, placed.available);
        await enqueue(sendReceipt, placed.order);
        return placed.order;
      }),

      delete: semel.mutation(signedIn, contract.orders.delete, async ({ input, ctx, tx, fail }) => {
        const order = await findOrder(tx, ctx.customer, input.orderId);
        if (!order) throw fail('ORDER_NOT_FOUND');
        // That would take a refund, and a reserved order may be charged at any moment.
        if (order.status !== 'placed') throw fail('PAID_BY_CARD');
        await removeOrder(tx, order);
        return order;
      }),
    },

    checkout: {
      pay: semel.stepped(signedIn, contract.checkout.pay, {
        version: 1,
        caller: ({ customer }) => ({ customer }),
        async handler({ input, caller, step, fail }) {
          const placed = await step.transaction('reserve', ({ tx }) =>
            placeOrder(tx, { ...input, ...caller, status: 'reserved' }),
          );
          if ('available' in placed) throw noStock(fail, placed.available);
          const { order } = placed;

          const payment = await step.effect('charge', chargeCard, { ...order, card: input.card });
          if (payment.refused) {
            await step.transaction('release', ({ tx }) => removeOrder(tx, order));
            throw fail('CARD_DECLINED', payment.details);
          }
          await step.transaction('confirm', ({ tx }) => markPaid(tx, order, payment.value.paymentId));
          return { ...order, ...payment.value };
        },
      }),
    },

    semel: semel.router(signedIn),
  });
}
