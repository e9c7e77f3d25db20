import { randomUUID } from 'node:crypto';
import { openPool, placeOrder } from '../work/shop.js';
import type { StartContender } from './contender.js';

export const unprotected: StartContender = async ({ database }) => {
  const db = openPool(database);
  return { order: ({ customer, input }) => db.transaction((tx) => placeOrder(tx, customer, input)) };
};

/** The limit: the same two statements, prepared, with no query builder either. */
export const prepared: StartContender = async ({ database }) => {
  const pool = openPool(database).$client;
  return {
    order: ({ customer, input: { sku, quantity } }) =>
      pool.begin(async (sql) => {
        await sql`update stock set available = available - ${quantity} where sku = ${sku} and available >= ${quantity} returning available`;
        return sql`insert into orders (id, customer, sku, quantity) values (${randomUUID()}, ${customer}, ${sku}, ${quantity}) returning id, placed_at`;
      }),
  };
};
