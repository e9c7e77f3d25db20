import { mintKey } from '@semel/contract';
import { describeDrivers, describeWith } from '@semel/harness';
import { expect, test } from 'vitest';
import { blocked, closeGate, insertSummaries, useDatabase } from './database.js';
import { dumpText } from './dump.js';
import { codeOf, DAY_MS, deploy } from './shop.js';

describeDrivers('erasing a scope', (driver) => {
  const database = useDatabase(driver);

  test('keeps its keys from running again, and leaves other scopes alone', async () => {
    const shop = deploy(database.db);
    const keys = [mintKey(), 'k1'];
    for (const key of keys) await shop.order(key);
    await shop.seal('sealed');
    const bobs = await shop.order('k1', { user: 'bob' });
    expect(await shop.semel.erase('ann')).toEqual({ erased: 3, skipped: 0, unsettled: [] });

    for (const key of keys) {
      expect(await codeOf(shop.order(key))).toBe('KEY_TOO_OLD');
      expect(await shop.seal(key)).toMatchObject({ status: 'too_old', reference: null });
    }
    expect(await codeOf(shop.order('sealed'))).toBe('SEALED');
    expect(await shop.order('k1', { user: 'bob' })).toEqual(bobs);
    expect(await database.count('orders')).toBe(3);
    expect(await codeOf(shop.order(mintKey(Date.now() - DAY_MS)))).toBe('OK');
  });

  test('skips and names unsettled work, as its dry run said, and takes it once it has settled', async () => {
    const shop = deploy(database.db);
    await shop.order('done');
    await shop.order('queued', { notify: true });
    shop.provider.behaviour = 'lose_answer';
    await codeOf(shop.pay('held'));

    const announced = await shop.semel.erase('ann', { dryRun: true });
    expect(await codeOf(shop.order('done'))).toBe('OK');
    expect(await shop.semel.erase('ann')).toEqual(announced);
    expect(announced).toMatchObject({ erased: 1, skipped: 2 });
    expect(announced.unsettled).toContainEqual({ mutation: 'order', key: 'queued', state: 'succeeded' });
    expect(announced.unsettled).toContainEqual({ mutation: 'pay', key: 'held', state: 'needs_review' });

    shop.provider.behaviour = 'answer';
    expect((await shop.drain()).effects).toBe(1);
    expect(await shop.semel.erase('ann')).toMatchObject({ erased: 1, skipped: 1 });
  });

  test('leaves tombstones of minted keys only until the horizon can cover them', async () => {
    const shop = deploy(database.db);
    const keys = [mintKey(), mintKey(Date.UTC(2099, 0)), 'k1'];
    for (const key of keys) await shop.order(key);
    await shop.semel.erase('ann');
    await database.advance('31d');
    expect(await shop.purge()).toMatchObject({ deleted: 1, tombstones: 0 });
    expect(await database.count('semel.operations where settled_at is null')).toBe(2);
    for (const key of keys) expect(await codeOf(shop.order(key))).toBe('KEY_TOO_OLD');
  });

  test('goes on through any number of batches', async () => {
    await insertSummaries(database, { rows: 1234 });
    await database.query(`update semel.operations set scope = 'ann'`);
    expect((await deploy(database.db).semel.erase('ann')).erased).toBe(1234);
  });

  test('refuses an empty scope or a misspelt option, and takes a pattern as plain text', async () => {
    const { semel, order } = deploy(database.db);
    await order('k1');
    await expect(semel.erase(' ')).rejects.toThrow('it is empty');
    await expect(semel.erase('ann', { dryrun: true } as object)).rejects.toThrow('no option "dryrun"');
    expect((await semel.erase('%')).erased).toBe(0);
    expect(await codeOf(order('k1'))).toBe('OK');
  });
});

describeWith(['postgres', 'cluster'], 'an erased scope', () => {
  const database = useDatabase();

  test('has nothing but its keys in a dump', async () => {
    const shop = deploy(database.db);
    await shop.order('k1', { note: 'private', notify: true });
    await shop.pay('k2', { note: 'private' });
    shop.provider.behaviour = 'refuse';
    await shop.drain();
    await shop.semel.admin.seal({ scope: 'ann', mutation: 'order', key: 'k3', actor: 'support', reason: 'private' });
    expect(await dumpText(database)).toContain('private');
    await shop.semel.erase('ann');
    expect(await dumpText(database)).not.toMatch(/private|order-\d|reserve|notify|\\\\x01/);
  });

  test('loses also the rows that a purge was changing, and each is counted once', async () => {
    const shop = deploy(database.db);
    await shop.order('k1', { notify: true });
    shop.provider.behaviour = 'refuse';
    await shop.drain();
    await database.advance('8d');
    const open = await closeGate(database, 'before a purge commits');
    const purging = shop.purge();
    await blocked(database.query, 1);
    const erasing = shop.semel.erase('ann');
    await blocked(database.query, 2);
    await open();
    expect([(await purging).results, (await erasing).erased]).toEqual([1, 1]);
    expect(await database.count('semel.operations where reference is not null')).toBe(0);
    expect(await database.count('semel.effects')).toBe(0);
  });
});
