import { type } from 'arktype';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { compileEquivalence, defineContract, type Mutation, mutation } from '../src/index.js';
import { SEEDED } from './arbitraries.js';

const equivalence = {
  ignore: ['traceId', 'lines.*.label'],
  unordered: ['lines'],
  normalize: { email: (email: string) => email.toLowerCase() },
} as const;

const contract = defineContract({
  zod: mutation({
    input: z.object({
      email: z.string(),
      gift: z.boolean().default(false),
      traceId: z.string().optional(),
      lines: z.array(z.object({ sku: z.string(), label: z.string().optional() })),
    }),
    equivalence,
  }),
  valibot: mutation({
    input: v.object({
      email: v.string(),
      gift: v.optional(v.boolean(), false),
      traceId: v.optional(v.string()),
      lines: v.array(v.object({ sku: v.string(), label: v.optional(v.string()) })),
    }),
    equivalence,
  }),
  arktype: mutation({
    input: type({
      email: 'string',
      gift: 'boolean = false',
      'traceId?': 'string',
      lines: type({ sku: 'string', 'label?': 'string' }).array(),
    }),
    equivalence,
  }),
});

describe.each(Object.entries<Mutation>(contract))('with %s', (_library, entry) => {
  const order = { email: 'ada@shop.example', lines: [{ sku: 'X' }, { sku: 'Y' }] };

  async function meaning(input: object): Promise<string> {
    const parsed = await entry.input?.['~standard'].validate(input);
    if (!parsed || parsed.issues) throw new Error('The input is invalid.');
    return entry.meaning(parsed.value);
  }

  // Stored digests are taken of this text, so it cannot change, nor depend on the schema library.
  test('the meaning is the rules, then the parsed input under them', async () => {
    expect(await meaning(order)).toBe(
      '[Set(["lines.*.label","traceId"]),Set(["lines"]),Set(["email"])]{"email":"ada@shop.example","gift":false,"lines":[{"sku":"X"},{"sku":"Y"}]}',
    );
  });

  test.each<[string, object]>([
    ['an ignored field', { traceId: 't' }],
    ['a default that is spelt out', { gift: false }],
    ['a normalised field', { email: 'Ada@Shop.example' }],
    [
      'the order of items that differ in an ignored field',
      {
        lines: [
          { sku: 'Y', label: 'a' },
          { sku: 'X', label: 'b' },
        ],
      },
    ],
  ])('%s does not count', async (_name, change) => {
    expect(await meaning({ ...order, ...change })).toBe(await meaning(order));
  });

  test.each<[string, object]>([
    ['a field that no rule names', { gift: true }],
    ['another value of a normalised field', { email: 'bob@shop.example' }],
    ['a repeated item', { lines: [...order.lines, { sku: 'X' }] }],
  ])('%s counts', async (_name, change) => {
    expect(await meaning({ ...order, ...change })).not.toBe(await meaning(order));
  });
});

test('the order of an array counts unless a rule says otherwise', () => {
  const [plain, unordered] = [compileEquivalence(), compileEquivalence({ unordered: ['items'] })];
  expect(plain({ items: [1, 2] })).not.toBe(plain({ items: [2, 1] }));
  const permuted = fc
    .array(fc.jsonValue({ maxDepth: 2 }))
    .chain((items) => fc.tuple(fc.constant(items), fc.shuffledSubarray(items, { minLength: items.length })));
  fc.assert(
    fc.property(permuted, ([items, shuffled]) => unordered({ items }) === unordered({ items: shuffled })),
    SEEDED,
  );
});

test('a rule applies at its own path only, and `*` reaches into records', () => {
  const meaning = compileEquivalence({ ignore: ['id', 'byName.*.seen'] });
  expect(meaning({ customer: { id: 1 } })).not.toBe(meaning({ customer: { id: 2 } }));
  expect(meaning({ byName: { a: { seen: 1 } } })).toBe(meaning({ byName: { a: { seen: 2 } } }));
  expect(meaning({ byName: { a: {} } })).not.toBe(meaning({ byName: { b: {} } }));
});

test("a payload under today's rules does not match another under yesterday's", () => {
  const yesterday = compileEquivalence()({ sku: 'X' });
  expect(compileEquivalence({ ignore: ['coupon'] })({ sku: 'X', coupon: 'FREE' })).not.toBe(yesterday);
});

test("a normaliser that edits in place leaves the handler's input as it was", () => {
  const make = () => ({
    list: [2, 1],
    set: new Set([1]),
    map: new Map([[1, [2]]]),
    bytes: Uint8Array.of(2, 1),
    at: new Date(5),
  });
  const input = make();
  compileEquivalence({
    normalize: {
      list: (list: number[]) => list.sort(),
      set: (set: Set<number>) => set.add(2),
      map: (map: Map<number, number[]>) => map.get(1)?.pop(),
      bytes: (bytes: Uint8Array) => bytes.sort(),
      at: (at: Date) => at.setTime(0),
    },
  })(input);
  expect(input).toEqual(make());
});

test('a normaliser is not called for a null or absent field', () => {
  const meaning = compileEquivalence({ normalize: { email: (email: string) => email.toLowerCase() } });
  expect(meaning({ email: null })).not.toBe(meaning({}));
});
