import { typeErrors } from '@semel/harness';
import { beforeAll, expect, test } from 'vitest';

const APP = `
import { defineContract, mutation } from '@semel/contract';
import { createSemel } from '@semel/server';
import { initTRPC } from '@trpc/server';
import type { PostgresJsDatabase } from 'drizzle-orm/postgres-js';
import { z } from 'zod';

declare const db: PostgresJsDatabase;
const contract = defineContract({
  create: mutation({
    input: z.object({ sku: z.string(), quantity: z.int() }),
    output: z.object({ orderId: z.string() }),
    errors: { OUT_OF_STOCK: z.object({ available: z.int() }) },
  }),
});
const t = initTRPC.context<{ db: PostgresJsDatabase; user?: { id: string } }>().create();
const signedIn = t.procedure.use(({ next }) => next({ ctx: { user: { id: 'ann' } } }));
const semel = createSemel({ db, contract, scope: (ctx: { user: { id: string } }) => ctx.user.id });
const order = { orderId: '1' };
const create = semel.mutation(signedIn, contract.create, () => order);
export const caller = t.router({ create }).createCaller({ db });
`;

const CORRECT = `
  semel.mutation(signedIn.input(z.object({ sku: z.string() })), contract.create, {
    authorize: ({ ctx, input }) => ctx.user.id !== input.sku && 'select' in ctx.db,
    async handler({ input, ctx, tx, fail }) {
      await tx.execute('select 1');
      if (input.quantity > 9) throw fail('OUT_OF_STOCK', { available: 9 });
      return { orderId: ctx.user.id };
    },
  });
  (await caller.create({ sku: 'X', quantity: 1, idempotencyKey: 'k1' })).orderId.length;`;

const MISTAKES: Record<string, [code: string, message: string]> = {
  'a wrong input': ["caller.create({ sku: 'X', quantity: '2' })", "Type 'string' is not assignable to type 'number'"],
  'a field that the input lacks': [
    'semel.mutation(signedIn, contract.create, ({ input }) => ({ orderId: input.colour }))',
    "Property 'colour' does not exist on type '{ sku: string; quantity: number; }'",
  ],
  'a wrong output': [
    'semel.mutation(signedIn, contract.create, async () => ({ orderId: 1 }))',
    "Type 'number' is not assignable to type 'string'",
  ],
  'an undeclared failure': [
    "semel.mutation(signedIn, contract.create, ({ fail }) => { throw fail('SOLD_OUT', { available: 0 }); })",
    `Argument of type '"SOLD_OUT"' is not assignable to parameter of type '"OUT_OF_STOCK"'`,
  ],
  'a failure with wrong details': [
    "semel.mutation(signedIn, contract.create, ({ fail }) => { throw fail('OUT_OF_STOCK', { left: 0 }); })",
    "'left' does not exist in type '{ available: number; }'",
  ],
  'a builder without authentication': [
    'semel.mutation(t.procedure, contract.create, () => order)',
    'Use one that authenticates the caller.',
  ],
  'lookup and seal without authentication': ['semel.router(t.procedure)', 'Use one that authenticates the caller.'],
  "a builder's input field that the contract leaves out": [
    'semel.mutation(signedIn.input(z.object({ orgId: z.string() })), contract.create, () => order)',
    "The builder's input has the field 'orgId', which the mutation's input must declare too.",
  ],
  'ctx.db in a handler': [
    "semel.mutation(signedIn, contract.create, ({ ctx }) => ctx.db.execute('').then(() => order))",
    "Property 'db' does not exist on type 'WithoutDatabases<",
  ],
};

const fileOf = (name: string) => `${name.replace(/\W+/g, '-')}.ts`;
let errors: Record<string, string>;

beforeAll(async () => {
  const files = Object.entries(MISTAKES).map(([name, [code]]) => [fileOf(name), APP + code]);
  errors = await typeErrors(import.meta.url, { 'correct.ts': APP + CORRECT, ...Object.fromEntries(files) });
});

test('correct use compiles without a cast', () => {
  expect(errors['correct.ts']).toBe('');
});

test.each(Object.entries(MISTAKES))('%s is one error that says what is wrong', (name, [, message]) => {
  expect(errors[fileOf(name)]).toContain(message);
  expect(errors[fileOf(name)]?.match(/error TS/g)).toHaveLength(1);
});
