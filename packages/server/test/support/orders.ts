import type { AnyDrizzle } from '@semel/harness/parts';
import { integer, pgTable, serial, text } from 'drizzle-orm/pg-core';

export const orders = pgTable('orders', {
  id: serial('id').primaryKey(),
  customer: text('customer').notNull(),
  quantity: integer('quantity').notNull(),
});

export const CREATE_ORDERS =
  'create table orders (id serial primary key, customer text not null, quantity integer not null)';

/** One query. */
export async function insertOrder(tx: AnyDrizzle, customer = 'ann', quantity = 1) {
  const [order] = await tx.insert(orders).values({ customer, quantity }).returning();
  return { orderId: `order-${order?.id}` };
}
