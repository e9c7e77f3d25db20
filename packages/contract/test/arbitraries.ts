import fc from 'fast-check';

export const SEEDED = { seed: 8785, numRuns: 500 };

const LOOK_ALIKES = ['$Date', '$$Date', '$', '__proto__', 'constructor', 'toJSON', '0', '', 'Date(0)', '\0', '\ud800'];
const text = fc.oneof(fc.string({ unit: 'binary', maxLength: 6 }), fc.constantFrom(...LOOK_ALIKES));

/** Every kind of value that can be written, with names and texts that imitate the notation's own. */
export function values(numbers: fc.Arbitrary<number>): fc.Arbitrary<unknown> {
  return fc.letrec((tie) => {
    const items = fc.array(tie('value'), { maxLength: 4 });
    const entries = (key: fc.Arbitrary<unknown>) => fc.array(fc.tuple(key, tie('value')), { maxLength: 4 });
    return {
      value: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(
          text,
          numbers,
          fc.constantFrom(true, false, null, undefined),
          fc.bigInt(),
          fc.date({ noInvalidDate: true }),
          fc.uint8Array({ maxLength: 8 }),
        ),
        items,
        items.map((members) => new Set(members)),
        entries(tie('value')).map((pairs) => new Map(pairs)),
        entries(text).map((pairs) => Object.fromEntries(pairs)),
      ),
    };
  }).value;
}
