import { mintKey, type PolicyOptions } from '@semel/contract';
import { describeWith } from '@semel/harness';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useDatabase } from './database.js';
import { codeOf, DAY_MS, deploy } from './shop.js';

const RETENTIONS: PolicyOptions['retention'][] = [
  { result: '1d', summary: '1d' },
  { result: 'never', summary: '3d' },
  { result: '7d', summary: '30d' },
  { summary: 'forever' },
];

/** How far the clock of the device that makes a key is off; `null` makes an opaque key. */
const skewMs = fc.constantFrom(0, 0, 0, 120_000, -2 * DAY_MS, 20 * DAY_MS, null);
const aboutKey = fc.record({ slot: fc.nat(5), skewMs });
const moves = fc.array(
  fc.oneof(
    {
      weight: 5,
      arbitrary: fc.record({ do: fc.constant('attempt'), key: aboutKey, copies: fc.nat(2), purge: fc.boolean() }),
    },
    { weight: 3, arbitrary: fc.record({ do: fc.constantFrom('lookup', 'seal'), key: aboutKey }) },
    { weight: 3, arbitrary: fc.record({ do: fc.constant('jump'), days: fc.constantFrom(-40, -1, 1, 4, 8, 31) }) },
    { weight: 2, arbitrary: fc.record({ do: fc.constant('purge') }) },
    { weight: 2, arbitrary: fc.record({ do: fc.constant('deploy'), retention: fc.constantFrom(...RETENTIONS) }) },
    { weight: 1, arbitrary: fc.record({ do: fc.constant('erase') }) },
  ),
  { minLength: 40, maxLength: 40 },
);

describeWith('postgres', 'any mix of attempts, seals, purges, erasures, deploys and jumps of time', () => {
  const database = useDatabase();

  test('never runs a key twice, and never says of one that ran that it did not', async () => {
    const answers = new Set<string>();
    const property = fc.asyncProperty(moves, async (sequence) => {
      await database.reset();
      const keys = new Map<number, string>();
      const executed: string[] = [];
      const sealed = new Set<string>();
      const release = (retention = RETENTIONS[0]) =>
        deploy(database.db, { policy: { retention }, midway: (key) => executed.push(key) });
      const keyOf = ({ slot, skewMs }: { slot: number; skewMs: number | null }) => {
        if (!keys.has(slot)) keys.set(slot, skewMs === null ? `k${slot}` : mintKey(database.now() + skewMs));
        return keys.get(slot) as string;
      };
      const hear = (key: string, answer: string) => {
        answers.add(answer);
        if (['sealed', 'SEALED'].includes(answer)) sealed.add(key);
        if (['not_seen', 'sealed', 'SEALED'].includes(answer)) expect(executed).not.toContain(key);
        if (['succeeded', 'OK', 'RESULT_EXPIRED'].includes(answer)) expect(executed).toContain(key);
      };

      let shop = release();
      for (const move of sequence) {
        if (move.do === 'attempt') {
          const key = keyOf(move.key);
          const attempts = Array.from({ length: move.copies + 1 }, () => codeOf(shop.order(key, { note: key })));
          const [codes] = await Promise.all([Promise.all(attempts), move.purge && shop.purge({ batchSize: 2 })]);
          for (const code of codes) hear(key, code);
        } else if (move.do === 'jump') await database.setClockAhead(database.now() - Date.now() + move.days * DAY_MS);
        else if (move.do === 'purge') await shop.purge();
        else if (move.do === 'deploy') shop = release(move.retention);
        else if (move.do === 'erase') await shop.semel.erase('ann');
        else hear(keyOf(move.key), (await shop[move.do](keyOf(move.key))).status);
        expect(executed).toEqual([...new Set(executed)]);
        expect(executed.filter((key) => sealed.has(key))).toEqual([]);
      }
      expect(await database.count('orders')).toBe(executed.length);
    });
    await fc.assert(property, { seed: 3, numRuns: 25, endOnFailure: true });

    // The walk reached every answer, and met no error.
    answers.delete('IN_PROGRESS');
    expect([...answers].sort().join(' ')).toBe(
      'KEY_TOO_OLD OK RESULT_EXPIRED SEALED not_seen sealed succeeded too_old',
    );
  });
});
