import { describeWith } from '@semel/harness';
import { describe, expect, test } from 'vitest';
import { refusal } from '../support/app.js';
import { scenesOn } from './rig/scene.js';
import { USES } from './rig/shop.js';

describeWith('postgres', 'a process that is killed or frozen', () => {
  const open = scenesOn('postgres.js');

  describe.each(USES)('in %s', (use) => {
    test.each([
      { recovery: 'deduplicated', calls: 2, charges: 1, state: 'succeeded' },
      { recovery: 'both', calls: 2, charges: 1, state: 'succeeded' },
      { recovery: 'reconcile', calls: 1, charges: 1, state: 'succeeded' },
      { recovery: 'manual', calls: 1, charges: 1, state: 'needs_review' },
      { recovery: 'repeatable', calls: 2, charges: 2, state: 'succeeded' },
    ] as const)(
      'a crash after the provider acted ends with $charges charge(s) under $recovery',
      async ({ recovery, state, ...counts }) => {
        const scene = await open({ recovery });
        await scene.interrupt(use, { point: 'after_send' }, 'SIGKILL');
        expect(await scene.effectStates(use)).toEqual(['sending']);

        await scene.workFor(3);
        expect(await scene.provider.counts()).toEqual(counts);
        const report = await scene.lookup(use);
        const keys = new Set((await scene.provider.received()).calls.map((call) => call.providerKey));
        expect(report.effects).toMatchObject([...keys].map((providerKey) => ({ providerKey, state })));
        expect(report.status).toBe(use === 'checkout' ? state : 'succeeded');
        const steps = state === 'succeeded' ? ['reserve', 'confirm'] : ['reserve'];
        expect(await scene.rows()).toEqual(use === 'checkout' ? steps : ['ann']);
      },
    );

    test('a crash before the call left is found out by asking, and the call is then made once', async () => {
      const scene = await open({ recovery: 'reconcile' });
      await scene.interrupt(use, { point: 'before_send' }, 'SIGKILL');
      await scene.workFor(3);
      expect(await scene.provider.received()).toMatchObject({ calls: [{}], charges: [{}], questions: 1 });
      expect(await scene.effectStates(use)).toEqual(['succeeded']);
    });

    test('one that wakes past its lease, just before the call, does not make it', async () => {
      const scene = await open({ recovery: 'reconcile' });
      const frozen = await scene.interrupt(use, { point: 'before_send' }, 'SIGSTOP', { timeLimit: '1s' });
      const frozenAt = Date.now();
      await scene.workFor(3);
      await expect.poll(() => Date.now() - frozenAt).toBeGreaterThan(1000);

      expect((await frozen.thaw()).reported).toEqual([expect.stringMatching(/The call was not made/)]);
      expect(await scene.provider.counts()).toEqual({ calls: 1, charges: 1 });
      expect(await scene.effectStates(use)).toEqual(['succeeded']);
    });

    test('one that wakes with an answer cannot overwrite its successor, and reports the answer', async () => {
      const scene = await open({ recovery: 'manual' });
      const frozen = await scene.interrupt(use, { point: 'after_send' }, 'SIGSTOP');
      await scene.workFor(1);

      expect((await frozen.thaw()).reported).toEqual([expect.stringMatching(/ended as succeeded.*as needs_review/)]);
      expect(await scene.effectStates(use)).toEqual(['needs_review']);
      expect(await scene.provider.counts()).toEqual({ calls: 1, charges: 1 });
    });
  });

  test('a retry waits out the lease of a dead holder, and then finishes its checkout', async () => {
    const scene = await open({ lease: '30m' });
    await scene.interrupt('checkout', { point: 'after_record' }, 'SIGKILL');
    expect(await refusal(scene.checkout())).toMatchObject({ code: 'IN_PROGRESS', nothingCommitted: false });

    await scene.database.advance('1h');
    expect(await scene.checkout()).toBe('paid');
    expect(await scene.rows()).toEqual(['reserve', 'confirm']);
    expect(await scene.provider.counts()).toEqual({ calls: 1, charges: 1 });
  });

  test.each([
    { next: 'commit its first step', place: { point: 'claimed' } },
    { next: 'record an attempt', place: { point: 'after_commit', step: 'reserve' } },
    { next: 'commit a later step', place: { point: 'after_record' } },
    { next: 'settle the operation', place: { point: 'after_commit', step: 'confirm' } },
  ] as const)('a holder that was replaced cannot $next', async ({ place }) => {
    const scene = await open({ lease: '30m' });
    const frozen = await scene.interrupt('checkout', place, 'SIGSTOP');
    const before = { rows: await scene.rows(), counts: await scene.provider.counts() };
    // The successor takes the run over and gets no further, so only the fence stands in the old holder's way.
    await scene.workFor(1, scene.deploy({ handler: () => () => Promise.reject(new Error('Not now.')) }));

    expect((await frozen.thaw()).answer).toMatch(/still being worked on/);
    expect({ rows: await scene.rows(), counts: await scene.provider.counts() }).toEqual(before);
    await scene.workFor(1);
    expect(await scene.checkout()).toBe('paid');
    expect(await scene.rows()).toEqual(['reserve', 'confirm']);
    expect(await scene.provider.counts()).toEqual({ calls: 1, charges: 1 });
  });
});
