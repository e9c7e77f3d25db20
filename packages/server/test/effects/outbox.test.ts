import { describeDrivers } from '@semel/harness';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { defineEffect, type Effect, type EffectOptions, type EnqueueOptions } from '../../src/index.js';
import { refusal } from '../support/app.js';
import { scenesOn } from './rig/scene.js';

const ANN = { scope: 'ann', key: 'k1' };
const text = z.string();

function note(options: Partial<EffectOptions<typeof text, undefined, undefined>> = {}) {
  return defineEffect({ name: 'note', input: text, recovery: 'manual', send() {}, ...options });
}

describeDrivers('the outbox', (driver) => {
  const open = scenesOn(driver);

  async function withQueued(effect: Effect<typeof text>, input = 'hello', options?: EnqueueOptions) {
    const scene = await open({ semel: { effects: [effect] } });
    await scene.semel.run('note', ANN, ({ enqueue }) => enqueue(effect, input, options));
    const stored = async () => (await scene.database.query('select * from semel.effects'))[0];
    return { ...scene, stored };
  }

  test('one effect for two recipients reaches both, and a replay queues nothing', async () => {
    const { order, drain, provider } = await open();
    await order('k1', ['ann', 'bob']);
    await order('k1', ['ann', 'bob']);
    expect(await drain()).toEqual({ effects: 2, resumed: 0, finished: true, paused: false });
    const { charges } = await provider.received();
    expect(charges.map(({ to }) => to).sort()).toEqual(['ann', 'bob']);
    expect(new Set(charges.map(({ providerKey }) => providerKey)).size).toBe(2);
  });

  test('the same instance twice is refused, and nothing commits', async () => {
    const { order, database } = await open();
    expect((await refusal(order('k1', ['ann', 'ann']))).message).toMatch(/Give each its own `instance`/);
    expect([await database.count('orders'), await database.count('semel.effects')]).toEqual([0, 0]);
  });

  test('lookup says both that the order committed and that its effect is unknown', async () => {
    const { order, drain, lookup, provider } = await open({ recovery: 'reconcile', faults: ['lose-answer'] });
    const { orderId } = await order();
    await drain();
    const [{ providerKey } = {}] = (await provider.received()).calls;
    expect(await lookup('order')).toMatchObject({
      status: 'succeeded',
      reference: orderId,
      effects: [{ name: 'charge', instance: 'ann', state: 'unknown', providerKey, providerReference: null }],
    });
  });

  test('an effect goes when its transaction or its savepoint rolls back', async () => {
    const { semel, charge, drain, provider } = await open();
    const failing = semel.run('note', ANN, async ({ enqueue }) => {
      await enqueue(charge, { to: 'rolled back' });
      throw new Error('No.');
    });
    await expect(failing).rejects.toThrow('No.');
    await semel.run('note', ANN, async ({ tx, enqueue }) => {
      const undone = tx.transaction(async (inner) => {
        await enqueue(charge, { to: 'undone' });
        inner.rollback();
      });
      await undone.catch(() => tx.transaction(() => enqueue(charge, { to: 'kept' })));
    });
    await drain();
    expect((await provider.received()).calls).toMatchObject([{ to: 'kept' }]);
  });

  test('effects that always fail do not hold up a good one', async () => {
    const { order, semel, provider } = await open({ recovery: 'repeatable' });
    await order('k1', ['broken1', 'broken2', 'broken3', 'broken4', 'broken5']);
    await order('k2', ['ann']);
    await semel.drain({ deadline: '10m', concurrency: 1 });
    expect(await provider.counts()).toEqual({ calls: 6, charges: 1 });
  });

  test('a delayed effect waits for its time', async () => {
    const send = vi.fn();
    const scene = await withQueued(note({ send }), 'hello', { delay: '90m' });
    await scene.workFor(1);
    expect(send).not.toHaveBeenCalled();
    await scene.workFor(1);
    expect(send).toHaveBeenCalledOnce();
  });

  test('the wait between calls grows', async () => {
    const attempts: number[] = [];
    const scene = await withQueued(
      note({
        backoff: { first: '1h', longest: '30d' },
        send({ attempt, notSent }) {
          attempts.push(attempt);
          throw notSent();
        },
      }),
    );
    for (const [wait, calls] of [
      ['1ms', 1],
      ['20m', 1],
      ['41m', 2],
      ['50m', 2],
      ['71m', 3],
    ] as const) {
      await scene.database.advance(wait);
      await scene.drain();
      expect(attempts).toEqual([1, 2, 3].slice(0, calls));
    }
  });

  test('NUL and a lone surrogate survive in a payload and in the text of an error', async () => {
    const odd = 'a\0b\ud800';
    const send = vi.fn(({ input }) => Promise.reject(new Error(input)));
    const scene = await withQueued(note({ send }), odd);
    await scene.drain();
    expect(send.mock.calls).toMatchObject([[{ input: odd }]]);
    expect(scene.reported).toMatchObject([{ task: 'effect', effect: 'note', error: { message: odd } }]);
    expect(await scene.stored()).toMatchObject({ state: 'needs_review', error: expect.stringContaining('a\\u0000b') });
  });

  test('the payload is dropped once the effect has settled', async () => {
    const scene = await withQueued(note());
    await scene.drain();
    expect(await scene.stored()).toMatchObject({ state: 'succeeded', payload: null, outcome: null });
  });

  test('a verdict that is returned instead of thrown is not taken for a success', async () => {
    const scene = await withQueued(note({ send: ({ refuse }) => refuse() as never }));
    await scene.drain();
    expect(await scene.stored()).toMatchObject({ state: 'refused' });
  });

  test('an answer that does not fit its schema is not sent again, even where a repeat is harmless', async () => {
    const send = vi.fn(() => 'not an address');
    const scene = await withQueued(
      defineEffect({ name: 'note', input: text, output: z.email(), recovery: 'repeatable', send }),
    );
    await scene.workFor(2);
    expect(send).toHaveBeenCalledOnce();
    expect(await scene.stored()).toMatchObject({ state: 'needs_review', review_reason: 'answer_unreadable' });
  });

  test('a call that passes its time limit is signalled, and its outcome is unknown', async () => {
    const send = vi.fn((_: { signal: AbortSignal }) => new Promise<void>(() => {}));
    const scene = await withQueued(note({ send, timeLimit: '500ms', backoff: { first: '1ms' } }));
    scene.startWorker();
    await expect.poll(scene.stored).toMatchObject({ state: 'needs_review', review_reason: 'outcome_unknown' });
    expect(send.mock.calls.map(([{ signal }]) => signal.aborted)).toEqual([true]);
  });

  test('a provider that cannot tell is asked three times, and then a person is', async () => {
    const ask = vi.fn(() => Promise.reject(new Error('The search is down.')));
    const send = vi.fn(() => Promise.reject(new Error('No answer.')));
    const scene = await withQueued(note({ send, recovery: { reconcile: { after: '1m', ask } } }));
    await scene.workFor(6);
    expect([send.mock.calls.length, ask.mock.calls.length]).toEqual([1, 3]);
    expect(await scene.stored()).toMatchObject({ state: 'needs_review' });
  });

  test('an effect that this server does not know is left for one that does', async () => {
    const scene = await withQueued(note());
    expect(await scene.deploy({ semel: {} }).drain()).toMatchObject({ effects: 0 });
    expect(await scene.stored()).toMatchObject({ state: 'pending', attempts: 0 });
  });
});
