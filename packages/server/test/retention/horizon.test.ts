import { mintKey, type PolicyOptions } from '@semel/contract';
import { describeWith, latch } from '@semel/harness';
import { describe, expect, test } from 'vitest';
import { blocked, closeGate, useDatabase } from './database.js';
import { codeOf, DAY_MS, deploy, type Release } from './shop.js';

const ISOLATIONS = ['read committed', 'repeatable read', 'serializable'] as const;
const FOREVER: PolicyOptions = { retention: { summary: 'forever' } };

for (const driver of ['postgres.js', 'node-postgres'] as const) {
  describeWith('postgres', `a claim that races the purge of its key on ${driver}`, () => {
    const database = useDatabase(driver);

    /** The claimant keeps summaries for ever, so its clock cannot refuse the key: only the horizon can. */
    async function expiredKey(isolation: PolicyOptions['isolation']) {
      let entries = 0;
      const claimant = deploy(database.db, { policy: { ...FOREVER, isolation }, midway: () => entries++ });
      await claimant.semel.ready();
      const purger = deploy(database.db);
      const key = mintKey();
      await purger.order(key);
      await database.advance('31d');
      return { purger, retry: async () => ({ code: await codeOf(claimant.order(key)), entries }) };
    }

    describe.each(ISOLATIONS)('at %s', (isolation) => {
      test('is refused when it waited for the purge to commit', async () => {
        const { purger, retry } = await expiredKey(isolation);
        const open = await closeGate(database, 'before a purge commits');
        const purging = purger.purge();
        await blocked(database.query, 1);
        const retrying = retry();
        await blocked(database.query, 2);
        await open();
        expect((await purging).deleted).toBe(1);
        expect(await retrying).toEqual({ code: 'KEY_TOO_OLD', entries: 0 });
      });

      test('is refused when the whole purge fell between its snapshot and its insert', async () => {
        const { purger, retry } = await expiredKey(isolation);
        const open = await closeGate(database, 'before a claim');
        const retrying = retry();
        await blocked(database.query, 1);
        expect((await purger.purge()).deleted).toBe(1);
        await open();
        expect(await retrying).toEqual({ code: 'KEY_TOO_OLD', entries: 0 });
      });

      test('does not make the purge wait for a handler that is running', async () => {
        const { purger } = await expiredKey(isolation);
        const [entered, finish] = [latch(), latch()];
        const midway = () => {
          entered.open();
          return finish.opened;
        };
        const running = deploy(database.db, { policy: { isolation }, midway }).order(mintKey(database.now()));
        await entered.opened;
        expect((await purger.purge()).deleted).toBe(1);
        finish.open();
        expect(await codeOf(running)).toBe('OK');
      });
    });
  });
}

describeWith('postgres', 'the horizon', () => {
  const database = useDatabase();
  const lengthened = (release?: Release) => deploy(database.db, { policy: FOREVER, ...release });

  async function runAndPurge(...keys: string[]) {
    const shop = deploy(database.db);
    for (const key of keys) await shop.order(key);
    await database.advance('31d');
    return shop.purge();
  }

  test('keeps a purged key refused after retention is lengthened, and says of none that it never ran', async () => {
    const bornMs = Date.now();
    const key = mintKey(bornMs);
    await runAndPurge(key);
    const shop = lengthened();
    for (const old of [key, mintKey(bornMs - DAY_MS)]) {
      expect(await codeOf(shop.order(old))).toBe('KEY_TOO_OLD');
      expect([(await shop.lookup(old)).status, (await shop.seal(old)).status]).toEqual(['too_old', 'too_old']);
    }
    expect([await database.count('orders'), await database.count('semel.operations')]).toEqual([1, 0]);
    expect(await codeOf(shop.order(mintKey(bornMs + 1)))).toBe('OK');
    expect(await codeOf(shop.pay(key))).toBe('OK');
  });

  test('refuses a purged key of a stepped mutation', async () => {
    const key = mintKey();
    await deploy(database.db).pay(key);
    await runAndPurge();
    expect(await codeOf(lengthened().pay(key))).toBe('KEY_TOO_OLD');
    expect(await database.count('orders')).toBe(1);
  });

  test('covers the very key that set it, at a time that a float cannot hold in seconds', async () => {
    const bornMs = 2_150_000_000_002;
    expect((bornMs / 1000) * 1000).toBeLessThan(bornMs);
    await database.setClockAhead(bornMs - Date.now());
    const key = mintKey(bornMs);
    await runAndPurge(key);
    expect(await codeOf(lengthened().order(key))).toBe('KEY_TOO_OLD');
  });

  test('does not move back when an older key is purged later', async () => {
    const shop = deploy(database.db);
    const [older, newer] = [mintKey(Date.now() - DAY_MS), mintKey()];
    await shop.order(newer);
    await shop.order(older);
    await database.advance('31d');
    await shop.purge({ batchSize: 1 });
    expect(await codeOf(lengthened().order(newer))).toBe('KEY_TOO_OLD');
  });

  test('stays where it is when only the database thinks that a year has passed', async () => {
    const shop = deploy(database.db);
    const key = mintKey();
    const first = await shop.order(key);
    await database.advance('365d');
    const { clockAheadMs, ...purged } = await shop.semel.purge();
    expect(purged).toEqual({ results: 0, deleted: 0, tombstones: 0 });
    expect(Math.round(clockAheadMs / DAY_MS)).toBe(365);
    await database.setClockAhead(0);
    expect(await shop.order(key)).toEqual(first);
  });

  test('lets new keys run after a purge that believed such a jump', async () => {
    const shop = deploy(database.db);
    const keys = [mintKey(Date.now() - 1), mintKey(Date.now() + 180 * DAY_MS)];
    for (const key of keys) await shop.order(key);
    await database.advance('365d');
    expect(await shop.purge()).toMatchObject({ deleted: 1, tombstones: 1 });
    await database.setClockAhead(0);
    for (const key of keys) expect(await codeOf(shop.order(key))).toBe('KEY_TOO_OLD');
    expect(await codeOf(shop.order(mintKey()))).toBe('OK');
    expect(await database.count('orders')).toBe(3);
  });
});
