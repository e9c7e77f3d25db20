import { hash } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { pgTable, text } from 'drizzle-orm/pg-core';
import { openPool, placeOrder } from '../work/shop.js';
import type { StartContender } from './contender.js';

const claims = pgTable('claims', {
  customer: text().notNull(),
  key: text().notNull(),
  digest: text().notNull(),
  result: text(),
});

/** Claim, write and complete in one Drizzle transaction. */
export const handWritten: StartContender = async ({ database }) => {
  const db = openPool(database);
  await db.execute(
    'create table if not exists claims (customer text, key text, digest text not null, result text, primary key (customer, key))',
  );
  return {
    order: ({ key, customer, input }) =>
      db.transaction(async (tx) => {
        const digest = hash('sha256', JSON.stringify(input));
        const mine = and(eq(claims.customer, customer), eq(claims.key, key));
        const won = await tx
          .insert(claims)
          .values({ customer, key, digest })
          .onConflictDoNothing()
          .returning({ key: claims.key });
        if (won.length === 0) {
          const [first] = await tx.select().from(claims).where(mine);
          if (first?.digest !== digest) throw new Error('The key was used with another payload.');
          return JSON.parse(first.result ?? 'null');
        }
        const order = await placeOrder(tx, customer, input);
        await tx
          .update(claims)
          .set({ result: JSON.stringify(order) })
          .where(mine);
        return order;
      }),
  };
};
