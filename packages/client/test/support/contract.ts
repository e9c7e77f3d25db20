import { defineContract, mutation } from '@semel/contract';
import { z } from 'zod';

const placed = z.object({ orderId: z.string(), placedAt: z.date() });

export const contract = defineContract({
  orders: {
    create: mutation({
      input: z.strictObject({
        sku: z.string(),
        quantity: z.int().positive(),
        tags: z.array(z.string()).optional(),
        deliverOn: z.date().optional(),
        traceId: z.string().optional(),
      }),
      output: placed,
      errors: { OUT_OF_STOCK: z.object({ available: z.int() }) },
      equivalence: { ignore: ['traceId'], unordered: ['tags'] },
      reference: (order) => order.orderId,
    }),
    again: mutation({ id: 'orders.repeatLast' }),
  },
  gifts: {
    buy: mutation({
      input: z.strictObject({ card: z.string() }),
      output: z.object({ orderId: z.string(), voucher: z.string() }),
      reference: (gift) => gift.orderId,
      sensitive: true,
    }),
  },
});
