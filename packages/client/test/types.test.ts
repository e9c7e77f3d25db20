import { typeErrors } from '@semel/harness';
import { beforeAll, expect, test } from 'vitest';

const PRELUDE = `
import { defineContract, mutation } from '@semel/contract';
import { createClient, semelLink, policyTable, withIntent } from '@semel/client';
import { useIntent } from '@semel/client/react';
import { useMutation } from '@tanstack/react-query';
import { createTRPCClient, type TRPCClient } from '@trpc/client';
import { initTRPC } from '@trpc/server';
import type { TRPCOptionsProxy } from '@trpc/tanstack-react-query';
import { expectTypeOf } from 'vitest';
import { z } from 'zod';
import { contract } from '../../support/contract.js';
import { type AppRouter, t } from '../../support/router.js';
declare const trpc: TRPCClient<AppRouter>;
declare const { orders, gifts, semel }: AppRouter['_def']['record'];
const shop = createClient(trpc, contract);
`;
const served = (routes: string) => `
const router = t.router(${routes});
createClient(createTRPCClient<typeof router>({ links: [] }), contract);`;
const plain = (input: string) =>
  served(
    `{ gifts, semel, orders: { ...orders, create: t.procedure.input(${input}).mutation(() => ({ orderId: '', placedAt: new Date() })) } }`,
  );
const PLAIN = 'orders.create is a plain procedure, which would run every retry again.';

const RIGHT = `
createClient(trpc.v1, contract);
${served('{ orders, gifts, semel }')}
expectTypeOf(await shop.orders.create({ sku: 'X', quantity: 1 })).toEqualTypeOf<{ orderId: string; placedAt: Date }>();
await shop.orders.again();
await shop.orders.again(undefined, { key: 'k' });
const intent = shop.orders.create.intent({ sku: 'X', quantity: 1 });
const outcome = await intent.send();
if (outcome.status === 'failed') expectTypeOf(outcome.failure.details).toEqualTypeOf<{ available: number }>();
shop.orders.create.intent({ sku: 'X', quantity: 1 }, { supersedes: intent });
const any: ReturnType<typeof shop.semel.pending>[number] = intent;
declare const error: unknown;
if (shop.orders.create.isError(error) && error.outcome.status === 'failed') {
  expectTypeOf(error.outcome.failure.code).toEqualTypeOf<'OUT_OF_STOCK'>();
}
const form = useIntent(shop.orders.create, { slot: 'checkout' });
expectTypeOf(form.intent?.input?.quantity).toEqualTypeOf<number | undefined>();
createTRPCClient<AppRouter>({ links: [semelLink(policyTable(contract))] });
declare const options: TRPCOptionsProxy<AppRouter>;
expectTypeOf(useMutation(withIntent(options.orders.create.mutationOptions())).data?.placedAt).toEqualTypeOf<Date | undefined>();
`;

const WRONG: Record<string, [source: string, message: string]> = {
  'a wrong input': [
    `shop.orders.create({ sku: 'X', quantity: '2' });`,
    "Type 'string' is not assignable to type 'number'",
  ],
  'a missing field': [`shop.orders.create.intent({ sku: 'X' });`, "Property 'quantity' is missing"],
  'a wrong input in a form': [
    `useIntent(shop.orders.create, { slot: 'a' }).send({ sku: 1, quantity: 1 });`,
    "Type 'number' is not assignable to type 'string'",
  ],
  'a value read before the status': [
    `(await shop.orders.again.intent().send()).value;`,
    "Property 'value' does not exist",
  ],
  'an undeclared failure': [
    `const outcome = await shop.orders.create.intent({ sku: 'X', quantity: 1 }).send();
     outcome.status === 'failed' && outcome.failure.code === 'DECLINED';`,
    `'"OUT_OF_STOCK"' and '"DECLINED"' have no overlap`,
  ],
  'a router that misses a mutation': [
    served('{ gifts, semel, orders: { again: orders.again } }'),
    'The router has no mutation at orders.create.',
  ],
  'a router that misses a group': [served('{ orders, semel }'), 'The router has no mutation at gifts.buy.'],
  'a router without lookup and seal': [served('{ orders, gifts }'), 'The router has no semel.lookup and semel.seal.'],
  'a plain procedure': [plain('contract.orders.create.input'), PLAIN],
  'a plain procedure that takes any field': [plain('z.looseObject({ sku: z.string() })'), PLAIN],
  'a plain procedure that takes anything': [plain('z.any()'), PLAIN],
  'a plain procedure without input': [
    served('{ gifts, semel, orders: { ...orders, again: t.procedure.mutation(() => {}) } }'),
    'orders.again is a plain procedure',
  ],
  'the procedure of another mutation': [
    served('{ orders, semel, gifts: { buy: orders.create } }'),
    'gifts.buy does not give the output that the contract declares.',
  ],
  'a router that would turn a Date into a string': [
    `const router = initTRPC.create().router({ orders, gifts, semel });
     createClient(createTRPCClient<typeof router>({ links: [] }), contract);`,
    'the router needs a transformer such as superjson',
  ],
};

const groups = Array.from({ length: 50 }, (_, at) => `g${at}`);
const names = Array.from({ length: 10 }, (_, at) => `m${at}`);
const each = (entry: (path: string) => string) =>
  groups.map((group) => `${group}: { ${names.map((name) => `${name}: ${entry(`${group}.${name}`)}`)} }`).join(',\n');
const LARGE = `
import { createSemel } from '@semel/server';
const large = defineContract({ ${each((path) => `mutation({ input: z.object({ '${path}': z.string() }), output: z.number() })`)} });
const server = createSemel({ db: null as never, contract: large, scope: () => 'ada' });
const router = t.router({ semel, ${each((path) => `server.mutation(t.procedure, large.${path}, async () => 1)`)} });
const count: number = await createClient(createTRPCClient<typeof router>({ links: [] }), large).g49.m9({ 'g49.m9': '' });
`;

let errors: Record<string, string>;
beforeAll(async () => {
  const sources = {
    right: RIGHT,
    large: LARGE,
    ...Object.fromEntries(Object.entries(WRONG).map(([name, [source]]) => [name, source])),
  };
  const files = Object.entries(sources).map(([name, source]) => [`${name}.ts`, PRELUDE + source]);
  errors = await typeErrors(import.meta.url, Object.fromEntries(files));
});

test('right use compiles, with inputs, outputs and failures typed', () => {
  expect(errors['right.ts']).toBe('');
});

test('a contract of 500 mutations compiles', () => {
  expect(errors['large.ts']).toBe('');
});

test.each(Object.entries(WRONG))('%s does not compile, and the message says why', (name, [, message]) => {
  expect(errors[`${name}.ts`]).toContain(message);
});

test('without strict, the message asks for it and does not blame the router', async () => {
  const loose = await typeErrors(
    import.meta.url,
    { 'loose.ts': PRELUDE },
    { strict: false, exactOptionalPropertyTypes: false, noUncheckedIndexedAccess: false },
  );
  expect(loose['loose.ts']).toContain('in tsconfig.json');
  expect(loose['loose.ts']).not.toContain('plain procedure');
});
