import { readdirSync, readFileSync } from 'node:fs';
import { describeDrivers, openDatabase } from '@semel/harness';
import { beforeAll, describe, expect, test } from 'vitest';
import { migrate, SCHEMA_VERSION } from '../../src/index.js';
import { codeOf } from '../retention/shop.js';
import { refusal } from '../support/app.js';
import { openMigrated } from '../support/database.js';
import { EVERY_KIND_OF_VALUE, echo, FOLDER, PURGED_KEY, shopOf, stopClockAt, USERS } from './app.js';

const DUMPS = readdirSync(FOLDER);
const note = 'née';
const order = { orderId: expect.stringMatching(/^order-\d+$/), note };

test('there is a dump of the present schema version', () => {
  expect(DUMPS).toContain(`${SCHEMA_VERSION}.sql`);
});

describeDrivers('what an earlier release stored', (driver) => {
  describe.each(DUMPS.flatMap((dump) => USERS.map((caller) => ({ dump, ...caller }))))(
    'in $dump (sensitive: $sensitive)',
    ({ dump, user, sensitive }) => {
      let database: Awaited<ReturnType<typeof openDatabase>>;
      const deployed = (release?: Parameters<typeof shopOf>[2]) => shopOf(database.db, sensitive, release);
      const countOrders = async () => (await database.query('select from orders')).length;

      beforeAll(async () => {
        database = await openDatabase(driver);
        await database.query(`set check_function_bodies = off; ${readFileSync(new URL(dump, FOLDER), 'utf8')}`);
        await migrate(database.db);
        await deployed().semel.confirmNothingLost();
        return database.close;
      });

      test('answers each duplicate as it did, and runs none', async () => {
        const shop = deployed({ midway: () => expect.unreachable() });
        expect(await shop.order('result', { user, note })).toEqual(order);
        expect(await shop.pay('answer', { user, note })).toEqual(order);
        const failure = { code: 'FAILED', failure: { code: 'REFUSED', details: { note } } };
        expect(await refusal(shop.order('failed', { user, note, fail: true }))).toMatchObject(failure);
        expect(await refusal(shop.pay('refuse', { user, note }))).toMatchObject(failure);
        expect(await refusal(shop.order('summary', { user, note }))).toMatchObject({
          code: 'RESULT_EXPIRED',
          reference: expect.stringContaining(note),
        });
        expect(await codeOf(shop.order('result', { user, note: 'other' }))).toBe('PAYLOAD_MISMATCH');
        expect(await codeOf(shop.order('sealed', { user }))).toBe('SEALED');
        expect(await codeOf(shop.order('tombstone', { user }))).toBe('KEY_TOO_OLD');
        expect(await codeOf(shop.pay('lose_answer', { user, note }))).toBe('NEEDS_REVIEW');
        const lengthened = deployed({ policy: { retention: { summary: 'forever' } } });
        expect(await codeOf(lengthened.order(PURGED_KEY, { user }))).toBe('KEY_TOO_OLD');
      });

      test('replays every kind of value, to an equivalent input, under the same operation id', async () => {
        expect(await echo(database.db, { user, sensitive }, ['b', 'a'], 'second')).toMatchObject({
          value: EVERY_KIND_OF_VALUE,
          replayed: true,
          operationId: { ann: 'db53551e-6575-8480-82a2-ae1d6f5ad38d', zoë: 'f926bdb8-58a8-8396-858b-9e10e2a0337c' }[
            user
          ],
        });
      });

      test('has the digests and provider keys that the same calls would store today', async () => {
        const stored = (on: typeof database) =>
          on.query(
            `select encode(digests, 'hex') as digests, provider_key::text from semel.operations o
            left join semel.effects using (key, scope, mutation) where scope = $1 and key in ('values', 'answer') order by key, mutation`,
            [user],
          );
        const fresh = await openMigrated(driver);
        const shop = shopOf(fresh.db, sensitive);
        await echo(fresh.db, { user, sensitive }, ['a', 'b'], 'first');
        await shop.order('answer', { user, note, notify: true });
        await shop.pay('answer', { user, note });
        expect(await stored(fresh)).toEqual(await stored(database));
        await fresh.close();
      });

      test('reports each effect, and carries on what was left unsettled', async () => {
        const shop = deployed({ recovery: { deduplicatedFor: '24h' } });
        const keys = ['answer', 'refuse', 'lose_answer', 'unknown', 'sending', 'pending'];
        const effects = () => Promise.all(keys.map(async (key) => (await shop.lookup(key, user)).effects[0]));
        expect((await effects()).map((effect) => effect?.state).join(' ')).toBe(
          'succeeded refused needs_review unknown sending pending',
        );

        const ordersBefore = await countOrders();
        await database.query(stopClockAt('2026-01-01T03:00:00Z'));
        expect(await shop.pay('charged', { user, note })).toEqual(order);
        expect(shop.provider.received).toHaveLength(0);
        expect(await shop.pay('reserved', { user, note })).toEqual(order);
        expect([shop.provider.received.length, await countOrders()]).toEqual([1, ordersBefore]);

        await shop.drain();
        for (const effect of (await effects()).slice(3)) {
          expect(effect).toMatchObject({ state: 'succeeded', providerReference: `notify:${note}` });
          expect(shop.provider.received).toContain(effect?.providerKey);
        }
      });
    },
  );
});
