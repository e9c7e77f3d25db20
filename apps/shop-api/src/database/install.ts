import { migrate } from '@semel/server';
import { products, type Queries } from './schema.js';

// The tables of schema.ts. An app whose tables change would keep them in drizzle-kit migrations.
const STATEMENTS = [
  `select pg_advisory_xact_lock(hashtext('shop.install'))`,
  'create schema if not exists shop',
  `create table if not exists shop.products (
    sku text primary key,
    name text not null,
    cents integer not null,
    stock bigint not null check (stock >= 0)
  )`,
  `create table if not exists shop.orders (
    id text primary key,
    customer text not null,
    sku text not null references shop.products,
    quantity integer not null,
    cents bigint not null,
    note text,
    status text not null,
    payment_id text,
    placed_at timestamptz(3) not null default now()
  )`,
  // Even with `if not exists`, creating an index would wait for the orders that other processes are placing.
  `do $$ begin
    if to_regclass('shop.orders_by_customer') is null then
      create index orders_by_customer on shop.orders (customer, placed_at);
    end if;
  end $$`,
];

const CATALOGUE = [
  { sku: 'X', name: 'Everyday mug', cents: 1200, stock: 1_000_000 },
  { sku: 'TEAPOT', name: 'Stoneware teapot', cents: 4800, stock: 25 },
  { sku: 'SOLD-OUT', name: 'First-firing bowl', cents: 9500, stock: 0 },
];

/** Migrates and seeds. Any number of processes may do so at once, and a restart keeps the stock as it is. */
export async function install(db: Queries): Promise<void> {
  await migrate(db);
  await db.transaction(async (tx) => {
    for (const statement of STATEMENTS) await tx.execute(statement);
    if ((await tx.$count(products)) === 0) await tx.insert(products).values(CATALOGUE);
  });
}
