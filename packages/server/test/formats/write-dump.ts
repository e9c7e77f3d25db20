// Writes dumps/<schema version>.sql: npx tsx test/formats/write-dump.ts
// Run it when a release adds a migration or a stored format. The dump of a released version is never written again.
import { writeFile } from 'node:fs/promises';
import { closeAll, latch } from '@semel/harness/parts';
import { SCHEMA_VERSION } from '../../src/index.js';
import { pgDump } from '../retention/dump.js';
import { codeOf, Provider, type Shop } from '../retention/shop.js';
import { openMigrated } from '../support/database.js';
import { echo, FOLDER, NOW, PURGED_KEY, shopOf, stopClockAt, USERS } from './app.js';

const database = await openMigrated('postgres.js');
const { db, query } = database;
const note = 'née';

async function at(time: string, work: (shop: Shop, caller: (typeof USERS)[number]) => Promise<unknown>) {
  await query(stopClockAt(time));
  for (const caller of USERS) await work(shopOf(db, caller.sensitive), caller);
}

await at('2025-11-02Z', async (shop, { user }) => {
  for (const key of [PURGED_KEY, 'tombstone']) await shop.order(key, { user });
});
await at('2025-12-20Z', (shop, { user }) => shop.order('summary', { user, note }));
await at(NOW, async (shop, caller) => {
  const { user } = caller;
  await shop.purge();
  await echo(db, caller, ['a', 'b'], 'first');
  await shop.order('result', { user, note });
  await codeOf(shop.order('failed', { user, note, fail: true }));
  await shop.semel.admin.seal({ scope: user, mutation: 'order', key: 'sealed', actor: 'support', reason: 'Asked' });
  for (const behaviour of ['answer', 'refuse', 'lose_answer'] as const) {
    shop.provider.behaviour = behaviour;
    await shop.order(behaviour, { user, note, notify: true });
    await shop.drain();
    await codeOf(shop.pay(behaviour, { user, note }));
  }
  const resending = shopOf(db, caller.sensitive, { provider: shop.provider, recovery: { deduplicatedFor: '24h' } });
  await resending.order('unknown', { user, note, notify: true });
  await resending.drain();
});

// Work that is due comes last, so that no drain above finishes it.
await at(NOW, async (_, { user, sensitive }) => {
  const [provider, called] = [new Provider(), latch()];
  provider.whenCalled = () => new Promise(() => called.open());
  const shop = shopOf(db, sensitive, { provider });
  await shop.order('sending', { user, note, notify: true });
  void shop.drain();
  await called.opened;
});
await at(NOW, async (shop, { user, sensitive }) => {
  await shop.order('pending', { user, note, notify: true });
  for (const [key, point] of Object.entries({ reserved: note, charged: `charged ${note}` })) {
    const midway = (reached: string) => reached === point && Promise.reject(new Error('Interrupted'));
    await codeOf(shopOf(db, sensitive, { midway }).pay(key, { user, note }));
  }
});

const dump = await pgDump(database, '--column-inserts', '--no-owner');
// Comments, settings and psql's own commands differ between versions of PostgreSQL.
const portable = dump.replace(/^(--|SET |SELECT pg_catalog\.set_config|\\).*\n/gm, '').replace(/\n+/g, '\n');
await writeFile(new URL(`${SCHEMA_VERSION}.sql`, FOLDER), portable.trimStart());
await closeAll();
// The calls that were left in mid-air would keep the process alive until their time limit.
process.exit();
