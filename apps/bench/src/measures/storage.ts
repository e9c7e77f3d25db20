import type { TestDatabase } from '@semel/harness/parts';
import { atLeast, atMost, type Figure, figure, interleave, ratio } from '../rig/figure.js';
import type { Entrant, Stage } from '../rig/stage.js';
import { createApp } from '../work/app.js';
import { openPool } from '../work/shop.js';

const CHUNK = 100_000;

/** Summaries as the engine leaves them, a millisecond apart, added in order so that the indexes grow as in life. */
async function fill({ query }: TestDatabase, records: number, ageDays: number): Promise<void> {
  const startMs = Date.now() - ageDays * 86_400_000;
  for (let done = 0; done < records; done += CHUNK) {
    await query(`
      insert into semel.operations (key, scope, mutation, state, accepted_at, settled_at, digests, reference)
      select 's1_' || overlay(overlay(id placing substr(born, 1, 8) || '-' || substr(born, 9) from 1) placing '7' from 15),
        'customer-' || floor(random() * 10000), 'order', 'succeeded', at, at,
        '\\x01'::bytea || sha256(id::bytea) || sha256(born::bytea), id
      from (
        select gen_random_uuid()::text as id, lpad(to_hex(ms), 12, '0') as born, to_timestamp(ms / 1000.0) as at
        from generate_series(${startMs + done}::bigint, ${startMs + Math.min(records, done + CHUNK) - 1}) ms offset 0
      ) made`);
  }
  await query('vacuum analyze semel.operations');
  await query('checkpoint');
}

async function bytesPerRecord({ query }: TestDatabase): Promise<number> {
  const [row] = await query(
    `select (pg_total_relation_size('semel.operations') / count(*))::int as bytes from semel.operations`,
  );
  return Number(row?.bytes);
}

function load(stage: Stage, { ask, checked }: Entrant) {
  return checked(
    () => ask('order', { atOnce: 16, forMs: stage.roundMs }),
    ({ calls }) => calls,
  );
}

export async function largeTable(stage: Stage): Promise<Figure[]> {
  const records = stage.quick ? 20_000 : 10_000_000;
  const full = `${records.toLocaleString('en-US')} records`;
  const entrants = { empty: await stage.start('Semel'), [full]: await stage.start('Semel') };
  const { database } = entrants[full] as Entrant;
  await fill(database, records, 30);
  const bytes = await bytesPerRecord(database);
  for (const entrant of Object.values(entrants)) await stage.warm(entrant);
  const samples = await interleave(
    stage.rounds,
    Object.keys(entrants),
    async (name) => (await load(stage, entrants[name] as Entrant)).perSecond,
  );
  for (const { child } of Object.values(entrants)) await child.close();
  return [
    figure(
      'First calls a second, by the size of the table',
      samples,
      atLeast(0.85, '× the empty table', ratio(samples, full, 'empty')),
    ),
    figure('Bytes a summary, indexes included', { summary: [bytes] }, atMost(450, '', bytes)),
  ];
}

export async function purging(stage: Stage): Promise<Figure[]> {
  const entrant = await stage.warm(await stage.start('Semel'));
  await fill(entrant.database, stage.quick ? 40_000 : 1_000_000, 500);
  const db = openPool(entrant.database.url);
  const { semel } = createApp(db);
  const rates = { written: [] as number[], 'purged beside the writes': [] as number[] };
  const p99 = await interleave(stage.rounds, ['alone', 'beside a purge'], async (name) => {
    const stop = new AbortController();
    const startedAt = performance.now();
    const purge = name === 'alone' ? undefined : semel.purge({ signal: stop.signal });
    const { p99Ms, perSecond } = await load(stage, entrant);
    stop.abort();
    if (purge) rates['purged beside the writes'].push(((await purge).deleted * 1000) / (performance.now() - startedAt));
    else rates.written.push(perSecond);
    return p99Ms;
  });
  await entrant.child.close();
  const startedAt = performance.now();
  const rest = ((await semel.purge()).deleted * 1000) / (performance.now() - startedAt);
  await db.$client.end();
  return [
    figure(
      'Records a second',
      { ...rates, 'purged with no other load': [rest] },
      atLeast(5, '× the write rate', ratio(rates, 'purged beside the writes', 'written')),
    ),
    figure('Foreground p99 in ms', p99, atMost(1.5, '×', ratio(p99, 'beside a purge', 'alone'))),
  ];
}
