import { connect, describeWith, startPostgresProxy } from '@semel/harness';
import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { openMigrated } from '../support/database.js';
import { type Scene, sceneOn } from './rig/scene.js';

const HISTORY = 20_000;

/** Settled effects and steps, and a backlog that is not due. */
const GROW = `insert into semel.effects (provider_key, key, scope, mutation, name, instance, state, sensitive, created_at, due_at, settled_at)
  select gen_random_uuid(), n, 'old', 'order', 'charge', '', case when n % 4 = 0 then 'pending' else 'succeeded' end, false, now(),
    case when n % 4 = 0 then now() + interval '1 year' end, case when n % 4 > 0 then now() end
  from generate_series(1, ${HISTORY}) n;
  insert into semel.steps select n, 'old', 'checkout', 0, 'reserve', 'transaction', null, now() from generate_series(1, ${HISTORY}) n`;

/** Every path through the ledger: a first call, a resend and a resumption, in the outbox and in a step. */
async function traffic(scene: Scene, key: string) {
  await scene.provider.inject('lose-answer', 'lose-answer');
  await scene.order(key);
  await scene.drain();
  await scene.checkout(key).catch(() => {});
  // Replacing the clock would throw the plans away.
  await scene.database.query(`update semel.effects set due_at = now() where key = '${key}' and due_at is not null;
    update semel.runs set lease_until = now()`);
  await scene.drain();
  expect(await scene.checkout(key)).toBe('paid');
}

describeWith('postgres', 'the cost of effects', () => {
  test.each([
    { prepared: 'on new tables', before: '', after: '' },
    { prepared: 'on tables that were analysed while empty', before: 'vacuum analyze', after: '' },
    { prepared: 'on large tables', before: '', after: 'analyze' },
  ])('does not grow with the ledger, under generic plans made $prepared', async ({ before, after }) => {
    const database = await openMigrated('postgres.js', { max: 1 });
    const scene = await sceneOn(database, { recovery: 'deduplicated' });
    await database.query(`alter table semel.effects set (autovacuum_enabled = off);
      alter table semel.steps set (autovacuum_enabled = off)`);
    await database.db.execute(sql`set plan_cache_mode = force_generic_plan`);
    const rowsRead = async () => {
      await database.db.execute(sql`select pg_stat_force_next_flush()`);
      const [read] = await database.query<{ n: number }>(`select sum(seq_tup_read + idx_tup_fetch)::int as n
        from pg_stat_user_tables where relname in ('effects', 'steps')`);
      return read?.n ?? Number.NaN;
    };
    await database.query(before);
    await traffic(scene, 'k1');
    await database.query(GROW);
    await database.query(after);
    if (after) await traffic(scene, 'k2');

    const start = await rowsRead();
    await traffic(scene, 'k3');
    const read = (await rowsRead()) - start;
    expect(read).toBeGreaterThan(0);
    expect(read).toBeLessThan(HISTORY / 100);
  });

  test('is one commit for each step, one to claim, one for the answer and one to settle', async () => {
    const scene = await sceneOn(await openMigrated('postgres.js'));
    const proxy = await startPostgresProxy(scene.database.url as string, { latencyMs: 10 });
    const shop = scene.deploy({}, await connect('postgres.js', proxy.url, { max: 1 }));
    await shop.checkout('k1');
    proxy.reset();
    await shop.checkout('k2');
    expect(proxy.traffic).toMatchObject({ commits: 6, roundTrips: 11 });
  });
});
