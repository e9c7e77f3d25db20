import { typeErrors } from '@semel/harness';
import { expect, test } from 'vitest';

const PRELUDE = `
import { defineContract, type FailureOf, type InputOf, mutation, type OutputOf } from '../../../src/index.js';
import { type } from 'arktype';
import * as v from 'valibot';
import { z } from 'zod';
const input = z.object({ sku: z.string(), traceId: z.string().optional(), lines: z.array(z.object({ label: z.string() })) });
const output = z.object({ orderId: z.string() });
const { create } = defineContract({
  create: mutation({ input, output, errors: { OUT_OF_STOCK: z.object({ available: z.int() }), CLOSED: { status: 409 } } }),
});
`;

const VALID = `
const order: OutputOf<typeof create> = { orderId: 'o1' };
const sent: InputOf<typeof create> = { sku: 'X', lines: [] };
const available = (failure: FailureOf<typeof create>): number => (failure.code === 'OUT_OF_STOCK' ? failure.details.available : 0);
mutation({});
mutation({ input: z.record(z.string(), z.string()) });
mutation({ input: z.looseObject({ sku: z.string() }) });
mutation({ input, output, reference: (made) => made.orderId, equivalence: { ignore: ['lines.*.label'], unordered: ['lines'] } });
mutation({ input: v.object({ at: v.date() }), equivalence: { normalize: { at: (at) => at.getUTCFullYear() } } });
mutation({ input: type({ tags: 'string[]' }), equivalence: { normalize: { 'tags.*': (tag) => tag.trim() } } });
`;

const MISTAKES: Record<string, [source: string, message: RegExp]> = {
  'a misspelt equivalence path': [
    `mutation({ input, equivalence: { ignore: ['traceID'] } });`,
    /"traceID".* Did you mean '"traceId"'/,
  ],
  'a misspelt nested path': [
    `mutation({ input, equivalence: { ignore: ['lines.*.lable'] } });`,
    /Did you mean '"lines\.\*\.label"'/,
  ],
  'a misspelt path into a Valibot schema': [
    `mutation({ input: v.object({ traceId: v.string() }), equivalence: { ignore: ['trace'] } });`,
    /'"trace"' is not assignable to type '"traceId"'/,
  ],
  'a misspelt path into an ArkType schema': [
    `mutation({ input: type({ traceId: 'string' }), equivalence: { ignore: ['trace'] } });`,
    /'"trace"' is not assignable to type '"traceId"'/,
  ],
  'an unordered field that is no array': [
    `mutation({ input, equivalence: { unordered: ['sku'] } });`,
    /'"sku"' is not assignable to type '"lines"'/,
  ],
  'a normaliser for another type': [
    `mutation({ input, equivalence: { normalize: { sku: (sku: number) => sku } } });`,
    /'string' is not assignable to type 'number'/,
  ],
  'a reference to a field that the output lacks': [
    `mutation({ output, reference: (made) => made.id });`,
    /Property 'id' does not exist/,
  ],
  'an input that is no object': [`mutation({ input: z.string() });`, /'string' is not assignable to type 'object'/],
  'an input that is an array': [`mutation({ input: z.array(z.string()) });`, /An input is an object/],
  'an input that declares a reserved field': [
    `mutation({ input: z.object({ idempotencyKey: z.string() }) });`,
    /idempotencyKey and \$semel are reserved/,
  ],
  'a duration without a unit': [`mutation({ timeLimit: '30' });`, /'"30"' is not assignable to type .*\$\{number\}ms/],
  'a misspelt option': [`mutation({ retension: {} });`, /Did you mean to write 'retention'/],
  'a wrong input': [
    `const sent: InputOf<typeof create> = { sku: 1, lines: [] };`,
    /'number' is not assignable to type 'string'/,
  ],
  'an undeclared failure': [
    `const code: FailureOf<typeof create>['code'] = 'GONE';`,
    /'"GONE"' is not assignable to type '"CLOSED" \| "OUT_OF_STOCK"'/,
  ],
};

const errors = await typeErrors<string>(import.meta.url, {
  'valid.ts': PRELUDE + VALID,
  ...Object.fromEntries(Object.entries(MISTAKES).map(([name, [source]]) => [`${name}.ts`, PRELUDE + source])),
});

test('contracts in Zod, Valibot and ArkType compile without annotations', () => {
  expect(errors['valid.ts']).toBe('');
});

test.each(Object.entries(MISTAKES))('%s does not compile, and the message says why', (name, [, message]) => {
  expect(errors[`${name}.ts`]).toMatch(message);
});
