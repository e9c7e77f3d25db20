import { describeDrivers } from '@semel/harness';
import { describe, expect, test } from 'vitest';
import { type SceneOptions, scenesOn } from './rig/scene.js';
import { USES } from './rig/shop.js';

describeDrivers('recovery', (driver) => {
  const open = scenesOn(driver);

  describe.each(USES)('in %s', (use) => {
    async function afterFirstCall(options: SceneOptions) {
      const scene = await open(options);
      await scene[use]().catch(() => {});
      await scene.drain();
      expect(await scene.provider.counts()).toMatchObject({ calls: 1 });
      return scene;
    }

    test.each<[string, SceneOptions, { state: string; calls: number; charges: number }]>([
      [
        'a call that was certainly not sent is made again, even under manual',
        { recovery: 'manual', faults: ['busy', 'busy'] },
        { state: 'succeeded', calls: 3, charges: 1 },
      ],
      [
        'a refusal of the first call is final',
        { recovery: 'repeatable', faults: ['decline'] },
        { state: 'refused', calls: 1, charges: 0 },
      ],
      [
        'a lost answer is never resent under manual',
        { recovery: 'manual', faults: ['lose-answer'] },
        { state: 'needs_review', calls: 1, charges: 1 },
      ],
      [
        'a refusal of a resend does not settle the first call',
        { recovery: 'deduplicated', faults: ['lose-answer', 'decline'] },
        { state: 'needs_review', calls: 2, charges: 1 },
      ],
      [
        'after a refused resend, the provider is asked about the first call',
        { recovery: 'both', faults: ['lose-answer', 'decline'] },
        { state: 'succeeded', calls: 2, charges: 1 },
      ],
      [
        'a request that was lost is sent again once the provider says so',
        { recovery: 'reconcile', faults: ['lose-request'] },
        { state: 'succeeded', calls: 2, charges: 1 },
      ],
      [
        'calls that are not sent end at the cap',
        { maxAttempts: 2, faults: ['busy', 'busy'] },
        { state: 'needs_review', calls: 2, charges: 0 },
      ],
      [
        'resends end at the cap',
        { recovery: 'repeatable', maxAttempts: 2, faults: ['lose-request', 'lose-request'] },
        { state: 'needs_review', calls: 2, charges: 0 },
      ],
    ])('%s', async (_, options, { state, ...counts }) => {
      const scene = await afterFirstCall(options);
      await scene.workFor(4);
      expect(await scene.effectStates(use)).toEqual([state]);
      expect(await scene.provider.counts()).toEqual(counts);
    });

    test('a resend that was not sent leaves the first call in doubt', async () => {
      const scene = await afterFirstCall({ recovery: 'deduplicated', faults: ['lose-answer', 'busy'] });
      await scene.workFor(1);
      expect(await scene.effectStates(use)).toEqual(['unknown']);

      await scene.database.advance('1d');
      await scene.provider.forgetKeys();
      await scene.workFor(1);
      expect(await scene.effectStates(use)).toEqual(['needs_review']);
      expect(await scene.provider.counts()).toEqual({ calls: 2, charges: 1 });
    });

    test.each([
      { recovery: 'deduplicated', state: 'needs_review' },
      { recovery: 'both', state: 'succeeded' },
    ] as const)('no resend is made that might land after the window, under $recovery', async ({ recovery, state }) => {
      const scene = await afterFirstCall({ recovery, timeLimit: '30m', faults: ['lose-answer'] });
      await scene.database.advance('23.75h');
      await scene.drain();
      expect(await scene.effectStates(use)).toEqual([state]);
      expect(await scene.provider.counts()).toEqual({ calls: 1, charges: 1 });
    });

    test('the provider is not asked before the settling time', async () => {
      const scene = await afterFirstCall({ recovery: 'reconcile', faults: ['lose-answer'] });
      expect(await scene.provider.received()).toMatchObject({ questions: 0 });
      await scene.database.advance('2m');
      await scene.drain();
      expect(await scene.provider.received()).toMatchObject({ calls: [{}], questions: 1 });
      expect((await scene.lookup(use)).effects).toMatchObject([
        { state: 'succeeded', providerReference: 'receipt:paid' },
      ]);
    });
  });
});
