import { randomUUID } from 'node:crypto';
import { mintKey } from '@semel/contract';
import { describeDrivers } from '@semel/harness';
import { describe, expect, test } from 'vitest';
import { refusal } from '../support/app.js';
import { useDatabase } from './database.js';
import { codeOf, DAY_MS, deploy } from './shop.js';

const KEYS = { 'a minted key': () => mintKey(), 'an opaque key': () => 'k1' };

describeDrivers('the stages of a record', (driver) => {
  const database = useDatabase(driver);

  describe.each([true, false])('when purges run: %s', (isPurged) => {
    test.each(Object.entries(KEYS))('%s is replayed, then summarised, then refused, and runs once', async (_, make) => {
      const shop = deploy(database.db);
      const key = make();
      const after = async (wait: '6d' | '2d' | '21d') => {
        await database.advance(wait);
        if (isPurged) await shop.purge();
        const report = await shop.lookup(key);
        expect(await shop.seal(key)).toEqual({ ...report, serverTime: expect.any(Number) });
        return report;
      };
      const first = await shop.order(key);

      expect(await after('6d')).toMatchObject({ status: 'succeeded', replayable: true, reference: 'order-1' });
      expect(await shop.order(key)).toEqual(first);

      for (const wait of ['2d', '21d'] as const) {
        expect(await after(wait)).toMatchObject({ status: 'succeeded', replayable: false, reference: 'order-1' });
        expect(await refusal(shop.order(key))).toMatchObject({
          code: 'RESULT_EXPIRED',
          state: 'succeeded',
          reference: 'order-1',
          nothingCommitted: false,
        });
        expect(await codeOf(shop.order(key, { note: 'other' }))).toBe('PAYLOAD_MISMATCH');
      }

      expect(await after('2d')).toMatchObject({ status: 'too_old', reference: null, acceptedAt: null });
      expect(await refusal(shop.order(key))).toMatchObject({ code: 'KEY_TOO_OLD', nothingCommitted: false });
      expect(await codeOf(shop.order(key, { note: 'other' }))).toBe('KEY_TOO_OLD');
      expect(await database.count('orders')).toBe(1);
    });
  });

  test('a minted key leaves only the horizon, and an opaque one a tombstone that is never purged', async () => {
    const shop = deploy(database.db);
    const bornMs = Date.now();
    await shop.order(mintKey(bornMs));
    await shop.order('k1', { notify: true });
    await shop.pay('k2');
    await shop.drain();
    await database.advance('31d');
    expect(await shop.purge()).toMatchObject({ results: 0, deleted: 1, tombstones: 2 });
    await database.advance('9999d');
    expect(await shop.purge()).toMatchObject({ results: 0, deleted: 0, tombstones: 0 });

    expect(
      await database.query('select json_strip_nulls(to_json(o)) as kept from semel.operations o order by key'),
    ).toEqual([
      { kept: { key: 'k1', scope: 'ann', mutation: 'order', state: 'forgotten' } },
      { kept: { key: 'k2', scope: 'ann', mutation: 'pay', state: 'forgotten' } },
    ]);
    expect([await database.count('semel.effects'), await database.count('semel.steps')]).toEqual([0, 0]);
    expect(await database.count(`semel.horizons where horizon = '${new Date(bornMs).toISOString()}'`)).toBe(1);
    expect(await codeOf(shop.order('k1', { user: 'bob' }))).toBe('OK');
  });

  test('a declared failure expires as a failure, and is not tried again', async () => {
    const shop = deploy(database.db);
    expect(await codeOf(shop.order('k1', { fail: true }))).toBe('FAILED');
    await database.advance('8d');
    await shop.purge();
    expect(await refusal(shop.order('k1', { fail: true }))).toMatchObject({ code: 'RESULT_EXPIRED', state: 'failed' });
    expect((await shop.lookup('k1')).status).toBe('failed');
  });

  test('a sealed key never runs, whatever is left of its seal', async () => {
    const shop = deploy(database.db);
    const minted = mintKey();
    for (const key of [minted, 'k1']) expect((await shop.seal(key)).status).toBe('sealed');
    await database.advance('31d');
    await shop.purge();
    expect([await codeOf(shop.order(minted)), await codeOf(shop.order('k1'))]).toEqual(['KEY_TOO_OLD', 'SEALED']);
    expect([(await shop.lookup(minted)).status, (await shop.lookup('k1')).status]).toEqual(['too_old', 'sealed']);
    expect(await database.count('orders')).toBe(0);
  });

  test("with summary: 'forever', a key still names its order after a century", async () => {
    const shop = deploy(database.db, { policy: { retention: { summary: 'forever' } } });
    const key = mintKey();
    await shop.order(key);
    await database.advance('36500d');
    expect(await shop.purge()).toMatchObject({ results: 1, deleted: 0, tombstones: 0 });
    expect(await refusal(shop.order(key))).toMatchObject({ code: 'RESULT_EXPIRED', reference: 'order-1' });
    expect((await shop.lookup(mintKey())).status).toBe('not_seen');
  });

  test("with result: 'never', only the first caller gets the result", async () => {
    const shop = deploy(database.db, { policy: { retention: { result: 'never' } } });
    for (const send of [shop.order, shop.pay]) {
      const { orderId } = await send('k1');
      expect(await refusal(send('k1'))).toMatchObject({ code: 'RESULT_EXPIRED', reference: orderId });
    }
    expect(await database.count('semel.operations where result is not null')).toBe(0);
    expect(await database.count('orders')).toBe(2);
  });

  test('the link to a superseded key lasts as long as the summary, and leaves that key as it was', async () => {
    const shop = deploy(database.db);
    await shop.order('old');
    await shop.semel.run(shop.contract.order, { scope: 'ann', key: 'new', supersedes: 'old', input: {} }, () => ({
      orderId: 'again',
      note: '',
    }));
    await database.advance('8d');
    await shop.purge();
    expect(await shop.lookup('new')).toMatchObject({ supersedes: 'old', reference: 'again' });
    expect(await shop.lookup('old')).toMatchObject({ supersedes: null, reference: 'order-1' });
    await database.advance('23d');
    expect((await shop.lookup('new')).supersedes).toBeNull();
    await shop.purge();
    expect(await database.count('semel.operations where supersedes is not null')).toBe(0);
  });

  test('the record of a call without a key leaves nothing, and does not move the horizon', async () => {
    const shop = deploy(database.db, { policy: { key: 'optional' } });
    await shop.order(undefined);
    await database.advance('31d');
    expect(await shop.purge()).toMatchObject({ deleted: 1, tombstones: 0 });
    expect(await database.count('semel.horizons where horizon is not null')).toBe(0);
  });

  test('a device whose clock says 1970 is told the time, and orders once with it', async () => {
    const shop = deploy(database.db);
    const { code, serverTime } = await refusal(shop.order(mintKey(0)));
    expect([code, await database.count('semel.operations')]).toEqual(['KEY_TOO_OLD', 0]);
    const corrected = mintKey(serverTime);
    expect(await shop.order(corrected)).toEqual(await shop.order(corrected));
    expect(await database.count('orders')).toBe(1);
  });

  test('a device whose clock says 2099 orders once, and does not push the horizon', async () => {
    const shop = deploy(database.db);
    const key = mintKey(Date.UTC(2099, 0));
    expect(await shop.order(key)).toEqual(await shop.order(key));
    await database.advance('31d');
    expect(await shop.purge()).toMatchObject({ deleted: 0, tombstones: 1 });
    expect(await codeOf(shop.order(key))).toBe('KEY_TOO_OLD');
    expect(await codeOf(shop.order(mintKey(database.now())))).toBe('OK');
    expect(await database.count('orders')).toBe(2);
  });

  test('an old UUIDv7 works as an opaque key, and letter case makes no second key', async () => {
    const shop = deploy(database.db);
    for (const key of [mintKey(Date.now() - 999 * DAY_MS).slice(3), randomUUID(), mintKey()]) {
      expect(await shop.order(key)).toEqual(await shop.order(key.toUpperCase()));
    }
    expect(await database.count('orders')).toBe(3);
  });

  test("with opaqueKeys: 'refuse', an opaque key neither runs nor leaves a row", async () => {
    const shop = deploy(database.db, { policy: { opaqueKeys: 'refuse' } });
    expect(await codeOf(shop.order('k1'))).toBe('KEY_INVALID');
    expect(await database.count('semel.operations')).toBe(0);
  });
});
