import type { TestDatabase } from '@semel/harness/parts';
import { atLeast, atMost, type Figure, figure, interleave, ratio } from '../rig/figure.js';
import type { Entrant, Stage } from '../rig/stage.js';
import { createApp } from '../work/app.js';
import { openPool } from '../work/shop.js';

const CHUNK = 100_000;

/** Records as the engine leaves them, a millisecond apart, added in order so that the indexes grow as in life. */
async function fill({ query }: TestDatabase, records: number, ageDays: number, result = 'null'): Promise<void> {
  const startMs = Date.now() - ageDays * 86_400_000;
  for (let done = 0; done < records; done += CHUNK) {
    await query(`
      insert into semel.operations (key, scope, mutation, state, accepted_at, settled_at, digests, reference, result)
      select 's1_' || overlay(overlay(id placing substr(born, 1, 8) || '-' || substr(born, 9) from 1) placing '7' from 15),
        'customer-' || floor(random() * 10000), 'order', 'succeeded', at, at,
        '\\x01'::bytea || sha256(id::bytea) || sha256(born::bytea), id, ${result}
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
    figure(
      'Bytes a summary, indexes included, in a table without free space',
      { summary: [bytes] },
      atMost(450, '', bytes),
    ),
  ];
}

/** What a purge has to do in each stage, and the rows that show it was done. */
const PURGE_STAGES = {
  results: {
    ageDays: 30,
    result: `'1{"orderId":"' || id || '"}'`,
    counted: 'results',
    due: 'where result is not null',
  },
  summaries: { ageDays: 500, result: 'null', counted: 'deleted', due: 'where true' },
} as const;

async function purgingOf(stage: Stage, what: keyof typeof PURGE_STAGES): Promise<Figure[]> {
  const { ageDays, result, counted, due } = PURGE_STAGES[what];
  const entrant = await stage.warm(await stage.start('Semel'));
  await fill(entrant.database, stage.quick ? 40_000 : 1_000_000, ageDays, result);
  const db = openPool(entrant.database.url);
  const { semel } = createApp(db);
  let purged = 0;
  const purgeRate = async (signal?: AbortSignal) => {
    const startedAt = performance.now();
    const count = (await semel.purge({ signal }))[counted];
    purged += count;
    return (count * 1000) / (performance.now() - startedAt);
  };
  const rates = { written: [] as number[], 'purged beside the writes': [] as number[] };
  const turn = async (name: string) => {
    const stop = new AbortController();
    const purge = name === 'alone' ? undefined : purgeRate(stop.signal);
    const { p99Ms, perSecond } = await load(stage, entrant);
    stop.abort();
    if (purge) rates['purged beside the writes'].push(await purge);
    else rates.written.push(perSecond);
    return p99Ms;
  };
  const run = async () => ({
    p99: await interleave(stage.rounds, ['alone', 'beside a purge'], turn),
    rest: await purgeRate(),
  });
  const dueRows = `semel.operations ${due} and settled_at < now() - interval '1 day'`;
  const { p99, rest } = await entrant.checked(run, () => -purged, dueRows);
  await entrant.child.close();
  await db.$client.end();
  return [
    figure(
      `Records a second, purging ${what}`,
      { ...rates, 'purged with no other load': [rest] },
      atLeast(5, '× the write rate', ratio(rates, 'purged beside the writes', 'written')),
    ),
    figure(`Foreground p99 in ms, purging ${what}`, p99, atMost(1.5, '×', ratio(p99, 'beside a purge', 'alone'))),
  ];
}

export async function purging(stage: Stage): Promise<Figure[]> {
  return [...(await purgingOf(stage, 'results')), ...(await purgingOf(stage, 'summaries'))];
}
