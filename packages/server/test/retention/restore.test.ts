import { mintKey } from '@semel/contract';
import { describeWith, latch } from '@semel/harness';
import { expect, test } from 'vitest';
import { blocked, useDatabase } from './database.js';
import { backUp } from './dump.js';
import { codeOf, deploy, Provider, type Recovery } from './shop.js';

describeWith(['postgres', 'cluster'], 'after a restore from a dump', () => {
  const database = useDatabase();

  test('an export of old requests places no order again', async () => {
    const shop = deploy(database.db);
    const [kept, lost] = [mintKey(), mintKey()];
    const first = await shop.order(kept);
    const restore = await backUp(database);
    await shop.order(lost);
    await shop.semel.run('added.later', { scope: 'ann', key: lost }, () => 'ran');

    const restored = await restore();
    const after = deploy(restored.db);
    expect(await after.semel.markRestored()).toEqual({ horizons: 2, operations: 0, effects: 0 });
    expect(await after.order(kept)).toEqual(first);
    expect(await codeOf(after.order(lost))).toBe('KEY_TOO_OLD');
    expect([(await after.lookup(lost)).status, (await after.seal(lost)).status]).toEqual(['too_old', 'too_old']);
    expect(await codeOf(after.semel.run('added.later', { scope: 'ann', key: lost }, () => 'ran'))).toBe('KEY_TOO_OLD');
    expect(await restored.orders()).toBe(1);
    expect(await codeOf(after.order(mintKey(Date.now() + 1)))).toBe('OK');
  });

  test('a device that returns after a month is refused by the horizon that the dump carried', async () => {
    const shop = deploy(database.db);
    const key = mintKey();
    await shop.order(key);
    await database.advance('31d');
    await shop.purge();
    const restored = await (await backUp(database))();
    const after = deploy(restored.db, { policy: { retention: { summary: 'forever' } } });
    expect([await codeOf(after.order(key)), await restored.orders()]).toEqual(['KEY_TOO_OLD', 1]);
  });

  test('an opaque key that was lost with the data runs again, as the limits say', async () => {
    const restore = await backUp(database);
    await deploy(database.db).order('k1');
    const after = deploy((await restore()).db);
    await after.semel.markRestored();
    expect(await codeOf(after.order('k1'))).toBe('OK');
  });

  /** The backup holds an effect as pending, which was then delivered. */
  async function loseDelivery(recovery: Recovery, key = mintKey()) {
    const release = { provider: new Provider(), recovery };
    const shop = deploy(database.db, release);
    await shop.order(key, { notify: true });
    const restore = await backUp(database);
    await shop.drain();
    const after = deploy((await restore()).db, release);
    expect(await after.drain()).toMatchObject({ paused: true, effects: 0 });
    expect((await after.semel.markRestored()).effects).toBe(1);
    expect((await after.drain()).paused).toBe(false);
    return { received: release.provider.received, state: (await after.lookup(key)).effects[0]?.state };
  }

  test('effects are paused, and then one that may have been delivered waits for a person', async () => {
    expect(await loseDelivery('manual')).toEqual({ received: [expect.any(String)], state: 'needs_review' });
  });

  test('an effect is resent under the same provider key while the provider remembers it', async () => {
    const { received, state } = await loseDelivery({ deduplicatedFor: '24h' });
    expect([received.length, new Set(received).size, state]).toEqual([2, 1, 'succeeded']);
  });

  test("an effect is not resent if its key is older than the provider's memory", async () => {
    const { received, state } = await loseDelivery({ deduplicatedFor: '24h' }, mintKey(Date.now() - 25 * 3_600_000));
    expect([received.length, state]).toEqual([1, 'needs_review']);
  });

  test('a stepped operation does not repeat a charge of which the backup knew nothing', async () => {
    const provider = new Provider();
    let restore: Awaited<ReturnType<typeof backUp>> | undefined;
    const midway = async () => {
      restore ??= await backUp(database);
    };
    const key = mintKey();
    await deploy(database.db, { provider, midway }).pay(key);

    const restored = await (restore as NonNullable<typeof restore>)();
    const after = deploy(restored.db, { provider });
    expect((await after.semel.markRestored()).operations).toBe(1);
    expect(await codeOf(after.pay(key))).toBe('NEEDS_REVIEW');
    expect([provider.received.length, await restored.orders()]).toEqual([1, 1]);
  });

  test('the effect of a call that was running during markRestored is doubted too', async () => {
    const finish = latch();
    const entered = latch();
    const midway = () => {
      entered.open();
      return finish.opened;
    };
    const shop = deploy(database.db, { midway });
    const running = shop.order(mintKey(), { notify: true });
    await entered.opened;
    const marking = shop.semel.markRestored();
    await Promise.race([marking, blocked(database.query, 1)]);
    finish.open();
    await Promise.all([running, marking]);
    await shop.drain();
    expect([shop.provider.received, await database.count("semel.effects where state = 'needs_review'")]).toEqual([
      [],
      1,
    ]);
  });

  test('a move that lost nothing lets effects and waiting keys go on as they were', async () => {
    const waiting = mintKey();
    await deploy(database.db).order('k1', { notify: true });
    const after = deploy((await (await backUp(database))()).db);
    await after.semel.confirmNothingLost();
    expect(await after.drain()).toMatchObject({ paused: false, effects: 1 });
    expect([after.provider.received.length, await codeOf(after.order(waiting))]).toEqual([1, 'OK']);
  });
});
