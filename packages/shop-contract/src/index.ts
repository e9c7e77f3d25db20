import { defineContract, mutation } from '@semel/contract';
import { z } from 'zod';

// PostgreSQL's text cannot hold U+0000, so it is refused here by name rather than by a failed query.
const text = z.string().refine((value) => !value.includes('\0'), 'Text cannot hold the character U+0000.');
const line = { sku: text.min(1).max(64), quantity: z.int().positive() };

const stockFailures = {
  OUT_OF_STOCK: z.object({ available: z.int() }),
  UNKNOWN_SKU: { status: 404 },
};

export const contract = defineContract(
  {
    orders: {
      create: mutation({
        description: 'Places an order, to be paid on delivery, and mails a receipt.',
        input: z.strictObject({ ...line, note: z.string().optional(), traceId: z.string().optional() }),
        output: z.object({ orderId: z.string(), placedAt: z.date() }),
        errors: stockFailures,
        equivalence: { ignore: ['traceId'] },
        reference: (order) => order.orderId,
      }),
      delete: mutation({
        description: "Deletes one of the caller's orders and returns its units to the stock.",
        input: z.strictObject({ orderId: text }),
        output: z.object({ orderId: z.string() }),
        errors: { ORDER_NOT_FOUND: { status: 404 }, PAID_BY_CARD: { status: 409 } },
        reference: (order) => order.orderId,
      }),
    },
    checkout: {
      pay: mutation({
        description: 'Reserves the stock, charges the card and confirms the order.',
        input: z.strictObject({ ...line, card: text.min(1).max(255) }),
        output: z.object({ orderId: z.string(), placedAt: z.date(), cents: z.int(), paymentId: z.string() }),
        errors: {
          ...stockFailures,
          CARD_DECLINED: { details: z.object({ reason: z.string() }), status: 402 },
        },
        reference: (order) => order.orderId,
      }),
    },
  },
  { title: 'Shop', scope: 'the signed-in customer' },
);
