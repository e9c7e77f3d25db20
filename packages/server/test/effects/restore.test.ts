import { join } from 'node:path';
import { mintKey } from '@semel/contract';
import { type Cluster, connect, createDatabase, describeWith, runProgram, startCluster } from '@semel/harness';
import { beforeAll, describe, expect, test } from 'vitest';
import { refusal } from '../support/app.js';
import { migrated } from '../support/database.js';
import { atBoundary } from './rig/boundaries.js';
import { type Scene, type SceneOptions, sceneOn } from './rig/scene.js';
import { USES, type Use } from './rig/shop.js';

describeWith('cluster', 'effects on a database that goes back or stops', () => {
  let cluster: Cluster;
  beforeAll(async () => {
    cluster = await startCluster();
  });

  async function open(options?: SceneOptions) {
    const created = await createDatabase(cluster);
    const { db } = await connect('postgres.js', created.url);
    const scene = await sceneOn(await migrated({ ...created, db, driver: 'postgres.js' as const }), options);
    await scene.semel.ready();
    return scene;
  }

  /** Dumps the database, and gives the function that puts the dump back in its place. */
  async function backUp({ database: { url = '' } }: Scene) {
    const { stdout } = await runProgram(join(cluster.bin, 'pg_dump'), { args: ['--clean', url] });
    return () => runProgram(join(cluster.bin, 'psql'), { args: ['-Xq', '-v', 'ON_ERROR_STOP=1', url], input: stdout });
  }

  /** Runs an operation to its end, and restores a backup from when it had committed and had not yet charged. */
  async function loseTheCharge(scene: Scene, use: Use) {
    const backup = atBoundary({ point: 'after_commit' }, () => backUp(scene));
    await scene[use]();
    await scene.drain();
    await (await backup)();
  }

  describe.each(USES)('in %s', (use) => {
    test.each([
      { recovery: 'manual', calls: 1, state: 'needs_review' },
      { recovery: 'reconcile', calls: 1, state: 'succeeded' },
      { recovery: 'deduplicated', calls: 2, state: 'succeeded' },
    ] as const)(
      'a charge that a restore forgot is not made again, under $recovery',
      async ({ recovery, calls, state }) => {
        const scene = await open({ recovery });
        await loseTheCharge(scene, use);
        await scene.semel.markRestored();
        await scene.workFor(2);
        expect(await scene.effectStates(use)).toEqual([state]);
        expect(await scene.provider.counts()).toEqual({ calls, charges: 1 });
      },
    );

    test('a key that a restore forgot is held back by itself, and refused after markRestored', async () => {
      const scene = await open();
      const [early, late] = [mintKey(), mintKey()];
      const restore = await backUp(scene);
      for (const key of [early, late]) await scene[use](key);
      await scene.drain();
      await restore();

      await scene[use](early).catch(() => {});
      expect(await scene.drain()).toMatchObject({ effects: 0, paused: true });
      await scene.semel.markRestored();
      expect(await refusal(scene[use](late))).toMatchObject({ code: 'KEY_TOO_OLD' });
      await scene.workFor(1);
      expect(await scene.effectStates(use, early)).toEqual(['needs_review']);
      expect(await scene.provider.counts()).toEqual({ calls: 2, charges: 2 });
    });

    test('a request that comes back after a month, or after its record has gone, charges nothing', async () => {
      const scene = await open({ recovery: 'deduplicated' });
      const key = mintKey();
      await scene[use](key);
      await scene.drain();
      await scene.provider.forgetKeys();
      for (const [wait, code] of [
        ['30d', 'RESULT_EXPIRED'],
        ['400d', 'KEY_TOO_OLD'],
      ] as const) {
        await scene.database.advance(wait);
        expect(await refusal(scene[use](key))).toMatchObject({ code });
        await scene.drain();
      }
      expect(await scene.provider.counts()).toEqual({ calls: 1, charges: 1 });
    });
  });

  test('a worker says that it is paused, and goes on when told that nothing was lost', async () => {
    const scene = await open();
    await scene.order();
    await (await backUp(scene))();
    scene.startWorker();
    await expect.poll(() => scene.reported).toContainEqual(expect.objectContaining({ task: 'timeline' }));
    expect(await scene.effectStates('order')).toEqual(['pending']);
    await scene.semel.confirmNothingLost();
    await expect.poll(scene.provider.counts).toEqual({ calls: 1, charges: 1 });
  });

  test('a database that turns read-only after a charge allows no further charge', async () => {
    const scene = await open({ recovery: 'repeatable' });
    async function setReadOnly(value: 'on' | 'off') {
      await scene.database.query(`alter system set default_transaction_read_only = ${value}`);
      await cluster.restart('fast');
    }
    await scene.order();
    atBoundary({ point: 'after_send' }, async () => {
      await scene.database.advance('1h');
      await setReadOnly('on');
    });
    expect(await refusal(scene.checkout())).toMatchObject({ code: 'UNAVAILABLE', nothingCommitted: false });
    expect(await refusal(scene.checkout())).toMatchObject({ code: 'UNAVAILABLE' });
    await expect(scene.drain()).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    expect(await scene.provider.counts()).toEqual({ calls: 1, charges: 1 });
    await setReadOnly('off');
  });
});
