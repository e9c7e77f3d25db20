import { defineContract, mutation } from '@semel/contract';
import { createHttpHandler, createSemel, type DrizzleDatabase, defineEffect, withSemel } from '@semel/server';
import { initTRPC } from '@trpc/server';
import { integer, pgTable } from 'drizzle-orm/pg-core';
import { z } from 'zod';

export const orders = pgTable('orders', { quantity: integer().notNull() });
export const CREATE_ORDERS = 'create table orders (quantity integer not null)';

const input = z.object({ quantity: z.int().positive() });
export const contract = defineContract({
  sound: mutation({ input }),
  mailsDirectly: mutation({ input }),
  mailsAfterCommit: mutation({ input }),
  ignoresQuantity: mutation({ input, equivalence: { ignore: ['quantity'] } }),
  storesNothing: mutation({ input, retention: { result: 'never', summary: 'forever' } }),
});

interface User {
  readonly user: string;
}

/** One sound mutation, and several that each have a typical mistake. */
export function createApp(db: DrizzleDatabase, scope = ({ user }: User) => user) {
  const mails: string[] = [];
  const receipt = defineEffect({
    name: 'receipt',
    input: z.null(),
    recovery: 'manual',
    send: ({ providerKey }) => void mails.push(providerKey),
  });
  const semel = createSemel({ db, contract, scope, effects: [receipt], onError: () => {} });
  const t = initTRPC.context<User>().create({ errorFormatter: ({ shape, error }) => withSemel(shape, error) });
  const sound = (entry: typeof contract.sound) =>
    semel.mutation(t.procedure, entry, async ({ tx, input, enqueue }) => {
      await tx.insert(orders).values(input);
      await enqueue(receipt, null);
    });
  const router = t.router({
    sound: sound(contract.sound),
    ignoresQuantity: sound(contract.ignoresQuantity),
    storesNothing: sound(contract.storesNothing),
    mailsDirectly: semel.mutation(t.procedure, contract.mailsDirectly, async ({ tx, input }) => {
      await tx.insert(orders).values(input);
      mails.push('direct');
    }),
    mailsAfterCommit: semel.mutation(t.procedure, contract.mailsAfterCommit, async ({ tx, input, afterCommit }) => {
      await tx.insert(orders).values(input);
      afterCommit(() => mails.push('best effort'));
    }),
    semel: semel.router(t.procedure),
  });
  const handler = createHttpHandler({ semel, router, basePath: '/', createContext: () => ({ user: 'ann' }) });
  return { db, semel, router, handler, mails, countOrders: () => db.$count(orders) };
}

export type App = ReturnType<typeof createApp>;
