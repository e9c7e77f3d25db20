import { connect, describeDrivers, describeWith, eventually, latch, startPostgresProxy } from '@semel/harness';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { defineEffect } from '../../src/index.js';
import { refusal } from '../support/app.js';
import { insertOrder } from '../support/orders.js';
import { atBoundary } from './rig/boundaries.js';
import { type Scene, scenesOn } from './rig/scene.js';
import { USES } from './rig/shop.js';

const recipients = (count: number) => Array.from({ length: count }, (_, n) => `to-${n}`);

function charged({ provider }: Scene, charges: number) {
  return expect.poll(provider.counts).toMatchObject({ charges });
}

/** Leaves a checkout whose next attempt is due, for a worker to resume. */
async function abandonCheckout(scene: Scene) {
  await scene.provider.inject('busy');
  await refusal(scene.checkout());
  await scene.database.advance('1h');
}

describeDrivers('a worker', (driver) => {
  const open = scenesOn(driver);

  test('is woken by its own process, without waiting for its next look', async () => {
    const scene = await open();
    scene.startWorker({ pollEvery: '1h' });
    for (const count of [1, 2, 3]) {
      await scene.order(`k${count}`);
      await expect.poll(() => scene.database.count("semel.effects where state = 'succeeded'")).toBe(count);
    }
  });

  test('leases no more than it can run, and when stopped finishes that and takes no more', async () => {
    const released = latch();
    let calls = 0;
    const send = () => {
      calls++;
      return released.opened;
    };
    const slow = defineEffect({ name: 'slow', input: z.null(), recovery: 'manual', timeLimit: '10m', send });
    const scene = await open({ semel: { effects: [slow] } });
    await scene.semel.run('queue', { scope: 'ann', key: 'k1' }, async ({ enqueue }) => {
      for (const instance of recipients(5)) await enqueue(slow, null, { instance });
    });
    const inState = (state: string) => scene.database.count(`semel.effects where state = '${state}'`);
    const worker = scene.startWorker({ concurrency: 3 });
    await eventually(() => calls >= 3);
    expect(await inState('sending')).toBe(3);

    const stopped = worker.stop({ grace: '10m' });
    released.open();
    await stopped;
    expect([calls, await inState('succeeded'), await inState('pending')]).toEqual([3, 3, 2]);
  });

  describe.each(USES)('whose grace ends during a call in %s', (use) => {
    test('has recorded it as unknown when it stops, and nobody asks until its time limit is over', async () => {
      const scene = await open({ recovery: 'reconcile', timeLimit: '30m' });
      await (use === 'order' ? scene.order() : abandonCheckout(scene));
      await scene.provider.inject('hang');
      const worker = scene.startWorker();
      await charged(scene, 1);
      await worker.stop({ grace: '1ms' });
      expect(await scene.effectStates(use)).toEqual(['unknown']);

      await scene.database.advance('10m');
      await scene.drain();
      expect(await scene.provider.received()).toMatchObject({ questions: 0 });
      await scene.workFor(1);
      expect(await scene.effectStates(use)).toEqual(['succeeded']);
    });
  });

  test('whose grace ends during a step rolls it back, for the next to run', async () => {
    const entered = latch();
    const scene = await open({ handler: () => () => Promise.reject(new Error('Not now.')) });
    await refusal(scene.checkout());
    await scene.database.advance('1h');
    const hanging = scene.deploy({
      handler:
        () =>
        ({ step }) =>
          step.transaction('reserve', async ({ tx }) => {
            await insertOrder(tx, 'abandoned');
            return new Promise<string>(entered.open as () => void);
          }),
    });
    const worker = scene.startWorker({}, hanging);
    await entered.opened;
    await worker.stop({ grace: '1ms' });
    await scene.deploy({ handler: undefined }).drain();
    expect(await scene.rows()).toEqual(['reserve', 'confirm']);
  });

  test('outlives failing queries and a failing onError, and reports them', async () => {
    const tasks = new Set<string>();
    const onError = (_: unknown, { task }: { task: string }) => {
      if (!tasks.has(task)) throw tasks.add(task);
    };
    const scene = await open({ semel: { onError } });
    await scene.order();
    await scene.database.query('alter table semel.effects rename to elsewhere');
    scene.startWorker();
    await eventually(() => tasks.has('deliver') && tasks.has('resume'));
    await scene.database.query('alter table semel.elsewhere rename to effects');
    await charged(scene, 1);
  });

  test('drain gives up a hanging call at its deadline, and leaves the rest', async () => {
    const scene = await open({ faults: ['hang'], timeLimit: '1h' });
    await scene.order('k1', ['ann', 'bob']);
    expect(await scene.semel.drain({ deadline: new Date(0) })).toMatchObject({ effects: 0, finished: false });
    const drain = () => scene.semel.drain({ deadline: '1s', concurrency: 1 });
    await eventually(async () => !(await drain()).finished && (await scene.provider.counts()).calls === 1);
    expect((await scene.effectStates('order')).sort()).toEqual(['needs_review', 'pending']);
  });
});

describeWith('postgres', 'workers on a server', () => {
  const open = scenesOn('postgres.js');

  test('share effects and abandoned checkouts without doing any twice', async () => {
    const scene = await open();
    for (const key of recipients(10)) {
      await scene.provider.inject('busy');
      await refusal(scene.checkout(key));
    }
    await scene.order('k1', recipients(100));
    await scene.database.advance('1h');
    const url = scene.database.url as string;
    const pools = await Promise.all([1, 2, 3].map(() => connect('postgres.js', url, { max: 3 })));
    for (const pool of pools) scene.startWorker({ concurrency: 4 }, scene.deploy({}, pool));
    await expect.poll(() => scene.database.count('semel.effects where settled_at is null')).toBe(0);
    await expect.poll(() => scene.database.count('semel.runs')).toBe(0);
    expect(await scene.provider.counts()).toEqual({ calls: 120, charges: 110 });
    expect(await scene.database.count('orders')).toBe(21);
  });

  test('skip no effect whose transaction commits after a later one', async () => {
    const scene = await open();
    const [queued, released] = [latch(), latch()];
    const early = scene.semel.run('early', { scope: 'ann', key: 'k0' }, async ({ enqueue }) => {
      await enqueue(scene.charge, { to: 'early' });
      queued.open();
      await released.opened;
    });
    await queued.opened;
    await scene.database.advance('1h');
    await scene.order();
    scene.startWorker();
    await charged(scene, 1);
    // The early effect is now dated before the one that was delivered.
    await scene.database.setClockAhead(0);
    released.open();
    await early;
    await charged(scene, 2);
  });

  test.each(['before', 'after'] as const)('keep an answer whose record is cut off %s its commit', async (when) => {
    const scene = await open({ recovery: 'manual' });
    const proxy = await startPostgresProxy(scene.database.url as string);
    const shop = scene.deploy({}, await connect('postgres.js', proxy.url));
    const cut = atBoundary({ point: 'after_send' }, async () => ({ done: proxy.cutAtCommit(when) }));
    expect(await shop.checkout()).toBe('paid');
    await (await cut).done;
    expect(await scene.provider.counts()).toEqual({ calls: 1, charges: 1 });
  });
});
