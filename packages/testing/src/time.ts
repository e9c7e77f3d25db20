import { type Duration, parseDuration } from '@semel/contract';
import type { DrainReport, DrizzleDatabase, PurgeReport, SemelRuntime } from '@semel/server';
import { type SQL, sql } from 'drizzle-orm';

async function readMs(db: DrizzleDatabase, time: SQL): Promise<number> {
  const ms = sql`round(extract(epoch from ${time}) * 1000)`.mapWith(Number);
  const [row] = await db.select({ ms }).from(sql`(select) as nothing`);
  return (row as { ms: number }).ms;
}

/** The time that Semel goes by, in epoch milliseconds. Give it to `mintKey` once time has moved. */
export function databaseTime(db: DrizzleDatabase): Promise<number> {
  return readMs(db, sql`semel.now()`);
}

/** Moves Semel's clock in this database forward, for good and for every connection. Use it only on a test database. */
export async function advanceTime(db: DrizzleDatabase, by: Duration): Promise<void> {
  const aheadMs =
    parseDuration(by, 'The time to advance') + (await readMs(db, sql`semel.now() - statement_timestamp()`));
  await db.execute(`create or replace function semel.now() returns timestamptz language sql stable
    as $$ select statement_timestamp() + interval '${aheadMs} milliseconds' $$`);
}

/** Purges by the moved clock, which an ordinary purge would not believe. */
export function purgeExpired(semel: Pick<SemelRuntime, 'purge'>): Promise<PurgeReport> {
  return semel.purge({ trustClock: true, duty: 1 });
}

/** Sends every effect and resumes every operation that is due. One that waits for a retry needs `advanceTime` first. */
export async function drainEffects(
  semel: Pick<SemelRuntime, 'drain'>,
  deadline: Duration = '60s',
): Promise<DrainReport> {
  const report = await semel.drain({ deadline });
  if (report.paused) throw new Error('Effects are held back after a restore. Call markRestored or confirmNothingLost.');
  if (!report.finished) throw new Error(`Effects were still due after ${deadline}.`);
  return report;
}
