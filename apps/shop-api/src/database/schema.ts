import {
  bigint,
  customType,
  integer,
  type PgDatabase,
  type PgQueryResultHKT,
  pgSchema,
  text,
  timestamp,
} from 'drizzle-orm/pg-core';

/** The database or a transaction, on any driver. */
export type Queries = PgDatabase<PgQueryResultHKT>;

// PostgreSQL's text cannot hold U+0000 or half a surrogate pair, so what customers write is kept as a JSON string.
const anyText = customType<{ data: string; driverData: string }>({
  dataType: () => 'text',
  toDriver: (value) => JSON.stringify(value),
  fromDriver: (stored) => JSON.parse(stored),
});

const shop = pgSchema('shop');

export const products = shop.table('products', {
  sku: text().primaryKey(),
  name: text().notNull(),
  cents: integer().notNull(),
  stock: bigint({ mode: 'number' }).notNull(),
});

export const orders = shop.table('orders', {
  orderId: text('id').primaryKey(),
  customer: text().notNull(),
  sku: text().notNull(),
  quantity: integer().notNull(),
  cents: bigint({ mode: 'number' }).notNull(),
  note: anyText(),
  /** `placed` is paid on delivery. A card order is `reserved` until its charge is known, then `paid`. */
  status: text({ enum: ['placed', 'reserved', 'paid'] }).notNull(),
  paymentId: text('payment_id'),
  placedAt: timestamp('placed_at', { withTimezone: true, precision: 3 }).notNull().defaultNow(),
});

export type Order = typeof orders.$inferSelect;
