import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyBirthMs, keyProblem, mintKey, normalizeKey } from '../src/index.js';
import { SEEDED } from './arbitraries.js';

const UUID_V7 = '0190a1b2-c3d4-7e5f-8a6b-7c8d9e0f1a2b';

test.each<[unknown, string]>([
  [undefined, 'not a string'],
  [null, 'not a string'],
  [42, 'not a string'],
  ['', 'empty'],
  ['   ', 'blank'],
  ['k'.repeat(256), 'the limit is 255'],
  ['k'.repeat(4096), '4096 characters'],
  ['k1\n', 'printable ASCII'],
  ['k\0', 'printable ASCII'],
  ['clé', 'printable ASCII'],
])('unusable key %# is refused', (key, reason) => {
  expect(keyProblem(key)).toContain(reason);
});

test('any printable ASCII text of up to 255 characters is a key', () => {
  const keys = fc.string({ minLength: 1, maxLength: 255, size: 'max' }).filter((key) => key.trim() !== '');
  fc.assert(
    fc.property(keys, (key) => keyProblem(key) === undefined),
    SEEDED,
  );
  expect(keyProblem('k'.repeat(255))).toBeUndefined();
});

test('a minted key carries its birth time, in either letter case, whatever the clock says', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 2 ** 48 - 1 }), (nowMs) => {
      const key = mintKey(nowMs);
      expect(keyProblem(key)).toBeUndefined();
      expect(normalizeKey(key.toUpperCase())).toBe(key);
      expect(keyBirthMs(key.toUpperCase())).toBe(nowMs);
    }),
    SEEDED,
  );
  expect(keyBirthMs(mintKey(-5))).toBe(0);
});

test('keys minted in the same millisecond differ', () => {
  expect(new Set(Array.from({ length: 10_000 }, () => mintKey(1))).size).toBe(10_000);
});

test.each([UUID_V7, `s1_${UUID_V7.replace('-7', '-4')}`, `s2_${UUID_V7}`, `s1_${UUID_V7}x`, 'k1'])(
  '%s is opaque: it is trusted with no birth time',
  (key) => {
    expect(keyBirthMs(key)).toBeNull();
  },
);

test('only UUID-shaped keys lose their letter case', () => {
  expect(normalizeKey(UUID_V7.toUpperCase())).toBe(UUID_V7);
  expect(normalizeKey('Order-A')).toBe('Order-A');
  expect(normalizeKey(`X${UUID_V7.toUpperCase()}`)).toBe(`X${UUID_V7.toUpperCase()}`);
});
