import { randomUUID } from 'node:crypto';
import { and, desc, eq, gte, sql } from 'drizzle-orm';
import { type Order, orders, products, type Queries } from '../database/schema.js';

const MAX_LISTED_ORDERS = 10_000;

type NewOrder = Pick<Order, 'customer' | 'sku' | 'quantity' | 'status'> & { readonly note?: string };

/** The order, or how many units there are if too few; `null` units for an unknown product. */
export type Placement = { readonly order: Order } | { readonly available: number | null };

/** Two queries: take the stock, insert the order. */
export async function placeOrder(tx: Queries, { customer, sku, quantity, status, note }: NewOrder): Promise<Placement> {
  const [product] = await tx
    .update(products)
    .set({ stock: sql`${products.stock} - ${quantity}` })
    .where(and(eq(products.sku, sku), gte(products.stock, quantity)))
    .returning({ cents: products.cents });
  if (!product) {
    const [found] = await tx.select({ stock: products.stock }).from(products).where(eq(products.sku, sku));
    return { available: found?.stock ?? null };
  }
  const values = { orderId: randomUUID(), customer, sku, quantity, status, note, cents: product.cents * quantity };
  const [order] = await tx.insert(orders).values(values).returning();
  if (!order) throw new Error('The insert returned no order.');
  return { order };
}

/** Locks the order, so that two deletions cannot both return its units. */
export async function findOrder(tx: Queries, customer: string, orderId: string): Promise<Order | undefined> {
  const isTheirs = and(eq(orders.orderId, orderId), eq(orders.customer, customer));
  const [order] = await tx.select().from(orders).where(isTheirs).for('update');
  return order;
}

export async function removeOrder(tx: Queries, { orderId, sku, quantity }: Order): Promise<void> {
  await tx.delete(orders).where(eq(orders.orderId, orderId));
  await tx
    .update(products)
    .set({ stock: sql`${products.stock} + ${quantity}` })
    .where(eq(products.sku, sku));
}

export async function markPaid(tx: Queries, { orderId }: Order, paymentId: string): Promise<void> {
  await tx.update(orders).set({ status: 'paid', paymentId }).where(eq(orders.orderId, orderId));
}

/** Newest first. */
export function listOrders(db: Queries, customer: string): Promise<Order[]> {
  return db
    .select()
    .from(orders)
    .where(eq(orders.customer, customer))
    .orderBy(desc(orders.placedAt))
    .limit(MAX_LISTED_ORDERS);
}

export function listProducts(db: Queries): Promise<(typeof products.$inferSelect)[]> {
  return db.select().from(products).orderBy(products.cents);
}
