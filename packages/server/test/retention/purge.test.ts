import { mintKey } from '@semel/contract';
import { describeDrivers, describeWith, eventually } from '@semel/harness';
import { expect, test } from 'vitest';
import type { PurgeReport } from '../../src/index.js';
import { blocked, closeGate, insertSummaries, useDatabase } from './database.js';
import { codeOf, deploy } from './shop.js';

const ago = (interval: string) => `semel.now() - interval '${interval}'`;
const NOTHING = { results: 0, deleted: 0, tombstones: 0, clockAheadMs: 0 };

describeDrivers('a purge', (driver) => {
  const database = useDatabase(driver);

  test.each([1, 7, 500])('in batches of %i reaches every expired row, as its dry run said', async (batchSize) => {
    // Each group shares one settling time, and the keys that must wait come before others that have expired.
    await insertSummaries(database, { rows: 20, settledAt: ago('40 days') });
    await insertSummaries(database, { rows: 9, settledAt: ago('40 days'), result: 'null' });
    await insertSummaries(database, {
      rows: 20,
      settledAt: ago('30 days 1 minute'),
      bornAt: ago('30 days -3 minutes'),
    });
    await insertSummaries(database, { rows: 8, settledAt: ago('30 days 1 second'), key: `'opaque-' || n` });
    await insertSummaries(database, { rows: 15, settledAt: ago('8 days') });
    await insertSummaries(database, { rows: 5, settledAt: ago('6 days') });
    const shop = deploy(database.db);
    const rows = () => database.query('select * from semel.operations order by key');
    const before = await rows();

    const expected = { ...NOTHING, deleted: 29, tombstones: 8, results: 35 };
    expect(await shop.purge({ batchSize, dryRun: true })).toEqual(expected);
    expect(await rows()).toEqual(before);
    expect(await shop.purge({ batchSize })).toEqual(expected);
    expect(await shop.purge({ batchSize })).toEqual(NOTHING);
    expect(await database.count('semel.operations where result is not null')).toBe(5);
    expect(await database.count(`semel.horizons where horizon > ${ago('30 days')}`)).toBe(0);

    await database.advance('4m');
    expect(await shop.purge({ batchSize })).toEqual({ ...NOTHING, deleted: 20 });
  });

  test('leaves an operation whole until its effect has settled, and is not held up by it', async () => {
    const shop = deploy(database.db);
    shop.provider.behaviour = 'lose_answer';
    const keys = [mintKey(), 'k1'];
    for (const key of keys) await shop.order(key, { notify: true });
    await shop.drain();
    await shop.order(mintKey());
    await database.advance('999d');
    expect(await shop.purge({ batchSize: 1 })).toEqual({ ...NOTHING, deleted: 1 });

    for (const key of keys) {
      expect(await codeOf(shop.order(key, { notify: true }))).toBe('OK');
      expect(await shop.lookup(key)).toMatchObject({ status: 'succeeded', effects: [{ state: 'needs_review' }] });
    }
    for (const providerKey of shop.provider.received) {
      const signature = { actor: 'support', reason: 'Seen at the provider' };
      await shop.semel.resolveEffect(shop.notify, {
        providerKey,
        outcome: 'happened',
        value: { note: '' },
        ...signature,
      });
    }
    expect(await shop.purge()).toEqual({ ...NOTHING, deleted: 1, tombstones: 1 });
    expect([await database.count('semel.audit'), await database.count('orders')]).toEqual([0, 3]);
  });

  test('leaves a stepped operation that has not settled, whose windows start when it does', async () => {
    const key = mintKey();
    const broken = deploy(database.db, { midway: () => Promise.reject(new Error('Not now')) });
    expect(await codeOf(broken.pay(key))).toBe('OUTCOME_UNKNOWN');
    await database.advance('999d');
    expect(await broken.purge()).toEqual(NOTHING);
    expect((await broken.lookupPayment(key)).status).toBe('in_progress');

    const shop = deploy(database.db);
    const first = await shop.pay(key);
    expect(await shop.purge()).toEqual(NOTHING);
    expect(await shop.pay(key)).toEqual(first);
    expect([await database.count('orders'), shop.provider.received.length]).toEqual([1, 1]);
  });

  test('goes by its own contract, whatever windows another process has tried out', async () => {
    const shop = deploy(database.db);
    await shop.order(mintKey());
    await database.advance('2d');
    const trial = deploy(database.db, { policy: { retention: { summary: '1d' } } });
    expect((await trial.purge({ dryRun: true })).deleted).toBe(1);
    expect(await shop.purge()).toEqual(NOTHING);
  });

  test('goes by the last published windows for a mutation that is not in its contract', async () => {
    await deploy(database.db).semel.run('retired', { scope: 'ann', key: mintKey() }, () => 'done');
    await database.advance('399d');
    expect(await deploy(database.db).purge()).toEqual({ ...NOTHING, results: 1 });
  });

  test('reports its progress, and stops between batches when it is aborted', async () => {
    await insertSummaries(database, { rows: 30, settledAt: ago('40 days') });
    const stop = new AbortController();
    const seen: number[] = [];
    const onProgress = ({ deleted }: PurgeReport) => {
      if (seen.push(deleted) === 2) stop.abort();
    };
    await deploy(database.db).purge({ batchSize: 10, signal: stop.signal, onProgress });
    expect([seen, await database.count('semel.operations')]).toEqual([[10, 20], 10]);
  });

  test('can be aborted while it rests', async () => {
    await insertSummaries(database, { rows: 2, settledAt: ago('40 days') });
    const stop = new AbortController();
    const onProgress = () => setImmediate(() => stop.abort());
    const report = await deploy(database.db).purge({ batchSize: 1, duty: 1e-7, signal: stop.signal, onProgress });
    expect(report.deleted).toBe(1);
  });

  test.each([{ dryrun: true }, { batchSize: 0 }, { batchSize: 1.5 }, { duty: 0 }, { duty: Number.NaN }])(
    'refuses %o, and deletes nothing',
    async (options) => {
      await insertSummaries(database, { settledAt: ago('40 days') });
      await expect(deploy(database.db).purge(options)).rejects.toThrow(Object.keys(options)[0]);
      expect(await database.count('semel.operations')).toBe(1);
    },
  );

  test('is run by a worker', async () => {
    await insertSummaries(database, { rows: 3, settledAt: ago('40 days') });
    const worker = deploy(database.db).semel.worker();
    await eventually(async () => (await database.count('semel.operations')) === 0).finally(() => worker.stop());
    expect(await database.count('semel.horizons where horizon is not null')).toBe(1);
  });
});

describeWith('postgres', 'purges that run at once', () => {
  const database = useDatabase();

  test('share the rows, count each once and leave the horizon at the newest', async () => {
    const settledAt = `timestamptz '2020-01-01Z' + n * interval '1 second'`;
    await insertSummaries(database, { rows: 2000, settledAt });
    const reports = await Promise.all([1, 2, 3, 4].map(() => deploy(database.db).purge({ batchSize: 25 })));
    expect(reports.reduce((sum, { deleted }) => sum + deleted, 0)).toBe(2000);
    expect(await database.count('semel.operations')).toBe(0);
    expect(await database.count(`semel.horizons where horizon = '2020-01-01 00:33:20Z'`)).toBe(1);
  });

  test('hold up neither each other nor a mutation when they stall', async () => {
    await insertSummaries(database, { rows: 30, settledAt: ago('8 days') });
    const shop = deploy(database.db);
    await shop.semel.ready();
    const open = await closeGate(database, 'before a purge commits');
    const purges = [1, 2, 3].map(() => shop.purge({ batchSize: 10 }));
    await blocked(database.query, 3);
    expect(await codeOf(shop.order(mintKey()))).toBe('OK');
    await open();
    expect((await Promise.all(purges)).map(({ results }) => results)).toEqual([10, 10, 10]);
  });
});
