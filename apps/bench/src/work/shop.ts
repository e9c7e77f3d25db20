import { randomUUID } from 'node:crypto';
import { defineContract, mutation } from '@semel/contract';
import { and, eq, gte, sql } from 'drizzle-orm';
import { integer, type PgDatabase, type PgQueryResultHKT, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { drizzle } from 'drizzle-orm/postgres-js';
import postgres from 'postgres';
import { z } from 'zod';

export const POOL_SIZE = 16;
/** Orders are spread over these, or every contender would only measure the queue for one row. */
export const SKUS = 1000;

export const stock = pgTable('stock', { sku: text().primaryKey(), available: integer().notNull() });
export const orders = pgTable('orders', {
  id: uuid().primaryKey(),
  customer: text().notNull(),
  sku: text().notNull(),
  quantity: integer().notNull(),
  paid: text(),
  placedAt: timestamp('placed_at', { withTimezone: true, mode: 'string' }).notNull().defaultNow(),
});

export const CREATE_TABLES = [
  'create table stock (sku text primary key, available integer not null) with (fillfactor = 50)',
  `create table orders (id uuid primary key, customer text not null, sku text not null, quantity integer not null,
    paid text, placed_at timestamptz not null default now())`,
  `insert into stock select 'sku-' || n, 1000000000 from generate_series(0, ${SKUS - 1}) n`,
];

export const orderInput = z.object({
  sku: z.string(),
  quantity: z.int().positive(),
  lines: z.array(z.object({ id: z.int(), label: z.string(), gift: z.boolean() })).optional(),
});
const placed = z.object({ orderId: z.string(), placedAt: z.string() });

export type OrderInput = z.infer<typeof orderInput>;
export type Order = z.infer<typeof placed>;
export type Queries = Pick<PgDatabase<PgQueryResultHKT>, 'update' | 'insert'>;

export const contract = defineContract({
  order: mutation({
    input: orderInput,
    output: placed,
    errors: { OUT_OF_STOCK: {} },
    reference: (order) => order.orderId,
  }),
  checkout: mutation({ input: orderInput, output: placed, reference: (order) => order.orderId }),
});

export function openPool(url: string) {
  return drizzle(postgres(url, { max: POOL_SIZE, onnotice: () => {} }));
}

/** The work that every contender protects: take the stock, insert the order. */
export async function placeOrder(tx: Queries, customer: string, { sku, quantity }: OrderInput): Promise<Order> {
  const taken = await tx
    .update(stock)
    .set({ available: sql`${stock.available} - ${quantity}` })
    .where(and(eq(stock.sku, sku), gte(stock.available, quantity)))
    .returning({ available: stock.available });
  if (taken.length === 0) throw new Error(`${sku} is out of stock.`);
  const [order] = await tx
    .insert(orders)
    .values({ id: randomUUID(), customer, sku, quantity })
    .returning({ orderId: orders.id, placedAt: orders.placedAt });
  return order as Order;
}

/** A provider that answers at once, so that only the bookkeeping around it is timed. */
export async function charge(orderId: string): Promise<string> {
  return `paid-${orderId}`;
}

export async function confirmOrder(tx: Queries, orderId: string, paid: string): Promise<void> {
  await tx.update(orders).set({ paid }).where(eq(orders.id, orderId));
}
