import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { defineContract, formatDuration, listMutations, mutation, parseDuration } from '../src/index.js';
import { SEEDED } from './arbitraries.js';

const DAY_MS = 86_400_000;

// Untyped, as a contract written in JavaScript is.
const define = (options: object) => defineContract({ orders: { create: mutation(options) } }).orders.create;

test('a mutation that declares nothing gets the safe defaults', () => {
  expect(define({}).policy).toEqual({
    waitMs: 0,
    isolation: null,
    timeLimitMs: 30_000,
    resultMs: 7 * DAY_MS,
    summaryMs: 400 * DAY_MS,
    key: 'required',
    opaqueKeys: 'allow',
    sensitive: false,
  });
});

test('the default result window shrinks to a shorter summary, and both have an unbounded form', () => {
  expect(define({ retention: { summary: '1d' } }).policy).toMatchObject({ resultMs: DAY_MS, summaryMs: DAY_MS });
  expect(define({ retention: { result: 'never', summary: 'forever' } }).policy).toMatchObject({
    resultMs: 0,
    summaryMs: null,
  });
});

test.each<[object, string]>([
  [{ retention: { result: '7d', summary: '1d' } }, 'retention.summary (1d) is shorter than retention.result (7d)'],
  [{ retention: { result: '7' } }, 'retention.result is "7". Write a number and a lower-case unit'],
  [{ retention: { result: 7 } }, 'retention.result is 7.'],
  [{ retention: { result: '1M' } }, 'retention.result is "1M".'],
  [{ retention: { result: 'forever' } }, 'retention.result is "forever".'],
  [{ retention: { summary: 'never' } }, 'retention.summary is "never".'],
  [{ retention: { summary: '0d' } }, 'between 1ms and 36500d'],
  [{ retention: { sumary: '1d' } }, 'retention has no option "sumary"'],
  [{ retension: {} }, 'has no option "retension"'],
  [{ timeLimit: '-1s' }, 'timeLimit is "-1s"'],
  [{ timeLimit: '2h' }, 'The limit is 1h'],
  [{ inFlight: 'wait' }, `inFlight is "wait". Use 'reject' or { wait: '5s' }`],
  [{ inFlight: null }, 'inFlight is null'],
  [{ inFlight: { wait: '5s', poll: '1s' } }, 'inFlight has no option "poll"'],
  [{ isolation: 'snapshot' }, 'isolation is "snapshot"'],
  [{ sensitive: 'false' }, 'sensitive is "false"'],
  [{ key: false }, 'key is false'],
  [{ input: { sku: z.string() } }, 'input is not a Standard Schema'],
  [{ errors: { GONE: { status: 500 } } }, 'errors.GONE.status is 500'],
  [{ errors: { GONE: { available: z.int() } } }, 'errors.GONE has no option "available"'],
  [{ equivalence: { ignored: [] } }, 'equivalence has no option "ignored"'],
  [{ equivalence: { ignore: 'traceId' } }, 'equivalence.ignore must be an array of paths'],
  [{ equivalence: { unordered: ['lines.'] } }, 'equivalence.unordered must be an array of paths'],
  [{ equivalence: { normalize: { email: 'lowercase' } } }, 'equivalence.normalize must map paths to functions'],
  [{ reference: 'orderId' }, 'reference must be a function'],
])('%j is refused when the contract is defined', (options, reason) => {
  expect(() => define(options)).toThrow(reason);
  expect(() => define(options)).toThrow(/^orders\.create/);
});

test.each(['', 'two words', 'a\0', 'x'.repeat(129), 7])('%j cannot be an id', (id) => {
  expect(() => define({ id })).toThrow('cannot name a mutation');
});

test('a mutation is named by its path, unless an id pins the name', () => {
  const draft = mutation({});
  const contract = defineContract({ a: { b: draft, c: draft }, renamed: mutation({ id: 'a.old' }) });
  expect(listMutations(contract).map(({ path, id }) => `${path}=${id}`)).toEqual([
    'a.b=a.b',
    'a.c=a.c',
    'renamed=a.old',
  ]);
});

test('two mutations cannot share keys', () => {
  expect(() => defineContract({ a: mutation({}), b: mutation({ id: 'a' }) })).toThrow('a and b both have the id "a"');
  expect(() => defineContract({ 'a.b': mutation({}) })).toThrow('has no dot');
});

test('an entry that is not a mutation is refused by its path', () => {
  expect(() => defineContract({ orders: { create: z.object({}) } } as never)).toThrow('orders.create is neither');
});

test('every duration is read back from the text that it is written as', () => {
  const lengths = fc.tuple(fc.integer({ min: 1, max: 36_500 }), fc.constantFrom(1, 1000, 60_000, 3_600_000, DAY_MS));
  fc.assert(
    fc.property(lengths, ([count, unitMs]) => parseDuration(formatDuration(count * unitMs)) === count * unitMs),
    SEEDED,
  );
  expect(['1.5h', ' 90 m ', '5400s'].map((text) => parseDuration(text))).toEqual([5_400_000, 5_400_000, 5_400_000]);
});

test('any other text is a whole positive number of milliseconds or an error that names the setting', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'0159.-e msdh'), maxLength: 6 }), (text) => {
      let ms: number;
      try {
        ms = parseDuration(text, 'lease');
      } catch (error) {
        return `${error}`.includes('lease is');
      }
      return Number.isSafeInteger(ms) && ms > 0;
    }),
    { ...SEEDED, numRuns: 5000 },
  );
});
