import { type Duration, parseDuration } from '@semel/contract';
import type { Database } from '../store/database.js';
import { type Backlog, READ_BACKLOG } from '../store/effects.js';
import { READ_PAUSED } from '../store/horizons.js';
import { COUNT_HELD } from '../store/review.js';
import { readSnapshot } from '../store/snapshot.js';
import { countBacklogByAge, countOutcomes, type OutcomeCounts, READ_SIZE } from '../store/stats.js';
import { SEARCHABLE_STATES, type SearchableState } from './find.js';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const MAX_BUCKETS = 60;
const BUCKET_SIZES_MS = [MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 6 * HOUR, DAY, 7 * DAY, 30 * DAY, 730 * DAY];
const AGE_BOUNDS_MS = [0, MINUTE, 10 * MINUTE, HOUR, DAY];
const AGE_BANDS = ['not due yet', 'under 1 min', '1 to 10 min', '10 to 60 min', '1 to 24 h', 'over a day'];

export interface StatsOptions {
  /** How far back to count. Defaults to `'24h'`. */
  readonly period?: Duration;
}

export interface Stats {
  readonly bucketMs: number;
  /** The records that exist, by when they were accepted, oldest first. The last bucket is still filling. */
  readonly buckets: readonly OutcomeCounts[];
  readonly totals: Readonly<Record<SearchableState, number>>;
  /** Unsettled effects, by name and state. */
  readonly backlog: readonly Backlog[];
  /** The same effects, by how long they have been due or held. */
  readonly backlogAges: readonly { readonly band: string; readonly count: number }[];
  /** The length of the review queue. */
  readonly held: number;
  /** Effects are held back until `markRestored` or `confirmNothingLost`. */
  readonly paused: boolean;
  /** PostgreSQL's estimate of all records, tombstones included, and the size of Semel's tables. */
  readonly records: number;
  readonly bytes: number;
}

export async function readStats(database: Database, { period = '24h' }: StatsOptions): Promise<Stats> {
  const periodMs = parseDuration(period, 'The period');
  const bucketMs = BUCKET_SIZES_MS.find((size) => periodMs <= size * MAX_BUCKETS) as number;
  const [buckets, backlog, ages, [held], [timeline], [size]] = await readSnapshot(
    database,
    // One more than the period holds, since the last has only begun.
    countOutcomes(bucketMs, Math.ceil(periodMs / bucketMs) + 1),
    READ_BACKLOG,
    countBacklogByAge(AGE_BOUNDS_MS),
    COUNT_HELD,
    READ_PAUSED,
    READ_SIZE,
  );
  const total = (state: SearchableState) => buckets.reduce((sum, bucket) => sum + bucket[state], 0);
  return {
    bucketMs,
    buckets: [...buckets],
    totals: Object.fromEntries(SEARCHABLE_STATES.map((state) => [state, total(state)])) as Stats['totals'],
    backlog: [...backlog],
    backlogAges: AGE_BANDS.map((band, at) => ({ band, count: ages.find((age) => age.band === at)?.count ?? 0 })),
    held: held?.count ?? 0,
    paused: timeline?.paused ?? false,
    records: size?.records ?? 0,
    bytes: size?.bytes ?? 0,
  };
}
