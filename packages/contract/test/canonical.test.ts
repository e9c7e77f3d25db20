import { isDeepStrictEqual } from 'node:util';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { canonicalize, isPlainObject } from '../src/index.js';
import { SEEDED, values } from './arbitraries.js';

const finite = fc.double({ noNaN: true, noDefaultInfinity: true }).map((number) => number + 0);

/** An equal value, built in the opposite order and without `undefined` properties. */
function rebuilt(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(rebuilt);
  if (value instanceof Set) return new Set([...value].reverse().map(rebuilt));
  if (value instanceof Map) return new Map([...value].reverse().map(([key, item]) => [rebuilt(key), rebuilt(item)]));
  if (!isPlainObject(value)) return value;
  const defined = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(defined.reverse().map(([name, item]) => [name, rebuilt(item)]));
}

// Stored digests are taken of these texts. A change here makes every stored key a mismatch.
test.each<[unknown, string]>([
  [{ sku: 'X', quantity: 2, note: undefined }, '{"quantity":2,"sku":"X"}'],
  [{ 10: 1, 9: 2, b: 3, B: 4 }, '{"10":1,"9":2,"B":4,"b":3}'],
  [{ '\uff5e': 1, '😀': 2, é: 3 }, '{"é":3,"😀":2,"\uff5e":1}'],
  [[1e21, 1e20, 1e-7, 0.000001, -0, 0.1 + 0.2], '[1e+21,100000000000000000000,1e-7,0.000001,0,0.30000000000000004]'],
  ['\0\b\t\n\f\r\x1f"\\/\x7f\u2028', '"\\u0000\\b\\t\\n\\f\\r\\u001f\\"\\\\/\x7f\u2028"'],
  ['\ud800', '"\\ud800"'],
  [new Date(1700000000001), 'Date(1700000000001)'],
  [-(2n ** 64n), 'BigInt("-18446744073709551616")'],
  [Uint8Array.of(0, 255, 16), 'Bytes("AP8Q")'],
  [new Set(['b', 'a', 1]), 'Set(["a","b",1])'],
  [new Map(Object.entries({ b: null, a: true })), 'Map([["a",true],["b",null]])'],
  [[undefined, null], '[Undefined(null),null]'],
])('the canonical text of %o stays %s', (value, text) => {
  expect(canonicalize(value)).toBe(text);
});

test.each<[string, unknown, unknown]>([
  ['a Date moved by 1 ms', new Date(0), new Date(1)],
  ['a Date and its number', new Date(0), 0],
  ['a Date and its ISO text', new Date(0), new Date(0).toISOString()],
  ['a Date and the text of its tag', new Date(0), 'Date(0)'],
  ['a Date and an object that imitates its tag', new Date(0), { $Date: 0 }],
  ['a number and its text', 1, '1'],
  ['a number and a bigint', 1, 1n],
  ['a Set and an array', new Set([1]), [1]],
  ['a Map and an object', new Map([['a', 1]]), { a: 1 }],
  ['an empty Map and an empty Set', new Map(), new Set()],
  ['bytes and an array', Uint8Array.of(1), [1]],
  ['null and an absent property', { a: null }, {}],
  ['two lone surrogates', '\ud800', '\ud801'],
  ['composed and decomposed letters', '\u00e9', 'e\u0301'],
  ['an own __proto__ property and none', JSON.parse('{"__proto__":{"admin":true}}'), {}],
])('%s do not match', (_name, one, other) => {
  expect(canonicalize(one)).not.toBe(canonicalize(other));
});

test('a Buffer, an object without a prototype and one from another realm match their plain forms', () => {
  expect(canonicalize(Buffer.from([9, 1, 2]).subarray(1))).toBe(canonicalize(Uint8Array.of(1, 2)));
  expect(canonicalize(Object.assign(Object.create(null), { a: 1 }))).toBe('{"a":1}');
  expect(canonicalize(runInNewContext('({ a: [1] })'))).toBe('{"a":[1]}');
});

test('objects with many properties are sorted like those with few', () => {
  const names = Array.from({ length: 60 }, (_, at) => `n${(at * 37) % 60}`);
  const text = canonicalize(Object.fromEntries(names.map((name) => [name, 0])));
  expect(Object.keys(JSON.parse(text))).toEqual(names.toSorted());
});

describe('what cannot be represented is refused with its path', () => {
  class Money {
    readonly #cents = 5;
    toJSON = () => this.#cents;
  }

  test.each<[unknown, string]>([
    [new Money(), 'is an instance of Money'],
    [/x/, 'is an instance of RegExp'],
    [new URL('https://shop.example'), 'is an instance of URL'],
    [new Float32Array(1), 'is an instance of Float32Array'],
    [Object.create({ cents: 5 }), 'inherits from another object'],
    [() => {}, 'is a function'],
    [Symbol('x'), 'is a symbol'],
    [Number.NaN, 'is NaN'],
    [new Date(Number.NaN), 'is an invalid Date'],
  ])('%o', (price, reason) => {
    expect(() => canonicalize({ lines: [{ price }] })).toThrow(`The value at "lines.0.price" ${reason}`);
  });

  test('a cycle, but not a value that is only shared', () => {
    const line: Record<string, unknown> = {};
    expect(canonicalize([line, line])).toBe('[{},{}]');
    line.self = line;
    expect(() => canonicalize(line)).toThrow('is circular');
  });
});

describe('limits', () => {
  const limits = { maxBytes: 1024, maxDepth: 64 };
  const nested = (levels: number) => Array.from({ length: levels }).reduce<unknown>((inner) => [inner], 0);

  test('the last allowed level and byte pass, and the next is refused by name', () => {
    expect(canonicalize(nested(64), limits)).toHaveLength(129);
    expect(() => canonicalize(nested(65), limits)).toThrow('more than 64 levels deep');
    expect(() => canonicalize(nested(100_000), limits)).toThrow('more than 64 levels deep');
    expect(canonicalize('é'.repeat(511), limits)).toHaveLength(513);
    expect(() => canonicalize(`${'é'.repeat(511)}e`, limits)).toThrow('larger than the limit of 1024 bytes');
  });

  test('a small value that unfolds to 2^60 items is refused without being unfolded', () => {
    const bomb = Array.from({ length: 60 }).reduce<unknown>((inner) => [inner, inner], 0);
    expect(() => canonicalize(bomb, limits)).toThrow('larger than the limit');
  });
});

describe('for any value', () => {
  test('the order in which it was built does not count', () => {
    fc.assert(
      fc.property(values(finite), (value) => canonicalize(value) === canonicalize(rebuilt(value))),
      SEEDED,
    );
  });

  test('only an equal value has the same text', () => {
    const seen = new Map<string, unknown>();
    for (const value of fc.sample(values(finite), { ...SEEDED, numRuns: 10_000 }).map(rebuilt)) {
      const text = canonicalize(value);
      expect(!seen.has(text) || isDeepStrictEqual(seen.get(text), value), text).toBe(true);
      seen.set(text, value);
    }
    expect(seen.size).toBeGreaterThan(5000);
  });

  test('that is JSON, the text is JSON for the same value', () => {
    fc.assert(
      fc.property(fc.json({ stringUnit: 'binary' }), (json) => {
        expect(JSON.parse(canonicalize(JSON.parse(json)))).toEqual(JSON.parse(json));
      }),
      SEEDED,
    );
  });
});
