import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeValue, encodeValue } from '../src/index.js';
import { SEEDED, values } from './arbitraries.js';

// Databases hold these texts, so every later release has to read them.
test.each<[unknown, string]>([
  [0, 'v1:0'],
  [false, 'v1:false'],
  ['', 'v1:""'],
  [null, 'v1:null'],
  [undefined, 'v1:{"$Undefined":null}'],
  ['10.5', 'v1:"10.5"'],
  ['a\0b\udc00', 'v1:"a\\u0000b\\udc00"'],
  [[-0, Number.NaN, -Infinity], 'v1:[{"$Number":"-0"},{"$Number":"NaN"},{"$Number":"-Infinity"}]'],
  [{ z: new Date(1), a: undefined }, 'v1:{"z":{"$Date":1},"a":{"$Undefined":null}}'],
  [{ $Date: 1 }, 'v1:{"$$Date":1}'],
  [2n ** 64n, 'v1:{"$BigInt":"18446744073709551616"}'],
  [Uint8Array.of(0, 255), 'v1:{"$Bytes":"AP8="}'],
  [new Map([[1n, new Set(['b', 'a'])]]), 'v1:{"$Map":[[{"$BigInt":"1"},{"$Set":["b","a"]}]]}'],
])('%o is stored as %s and read back exactly', (value, text) => {
  expect(encodeValue(value)).toBe(text);
  expect(decodeValue(text)).toStrictEqual(value);
});

test('any value comes back equal and in order, from text that a UTF-8 database can hold', () => {
  fc.assert(
    fc.property(values(fc.double()), (value) => {
      const text = encodeValue(value);
      const stored = Buffer.from(text).toString();
      expect(stored).not.toContain('\0');
      expect(isDeepStrictEqual(decodeValue(stored), value)).toBe(true);
      expect(encodeValue(decodeValue(stored))).toBe(text);
    }),
    SEEDED,
  );
});

test('bytes of any length come back', () => {
  const bytes = Uint8Array.from({ length: 300_001 }, (_, at) => at * 7);
  expect(isDeepStrictEqual(decodeValue(encodeValue(bytes)), bytes)).toBe(true);
});

test('a circular result is refused with a message that says so', () => {
  const order = { lines: [] as unknown[] };
  order.lines.push({ order });
  expect(() => encodeValue(order, { maxBytes: 1 << 20, maxDepth: 64 }, 'The result')).toThrow(
    /^The result at "lines\.0\.order.* is circular/,
  );
});

test('a large circular result is called circular, not large', () => {
  const order: Record<string, unknown> = { note: 'x'.repeat(100_000) };
  order.self = order;
  expect(() => encodeValue(order, { maxBytes: 1 << 20, maxDepth: 64 })).toThrow('at "self" is circular');
});

test.each(['', '0', 'v2:0', 'v1:', 'v1:{"a":', 'v1:{"$Date":"x"}', 'v1:{"$Decimal":"1.5"}'])(
  'the damaged or later text %j is an error, not a wrong result',
  (text) => {
    expect(() => decodeValue(text)).toThrow(SyntaxError);
  },
);

test.each([0, 1, 255, 256, 257, 512, 1000])('a list of %i items is written as JSON writes it', (length) => {
  const list = Array.from({ length }, (_, at) => (at % 2 ? { at, 'a"b': '\n' } : ''));
  expect(encodeValue(list)).toBe(`v1:${JSON.stringify(list)}`);
});
