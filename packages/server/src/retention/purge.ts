import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../store/database.js';
import { countBatch, type PublishedWindows, purgeBatch, READ_WINDOWS, type Sweep } from '../store/retention.js';
import { write } from '../store/write.js';

const DEFAULT_BATCH_SIZE = 500;
const MAX_BATCH_SIZE = 10_000;
/** How far the database's clock may be ahead of this process's before a purge stops believing it. */
const CLOCK_TOLERANCE_MS = 3_600_000;

export interface PurgeOptions {
  /** Counts what would be purged, and changes nothing. */
  readonly dryRun?: boolean;
  /** Operations in one transaction. Defaults to 500. */
  readonly batchSize?: number;
  /** The share of its time that the purge spends working; it rests for the remainder. Defaults to 0.5. */
  readonly duty?: number;
  /** Follows the database's clock even where it is far ahead of this process's. */
  readonly trustClock?: boolean;
  /** Stops after the batch that is under way. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (soFar: PurgeReport) => void;
}

export interface PurgeReport {
  /** Results that were dropped, leaving their summaries. */
  readonly results: number;
  /** Records that were deleted, and are now covered by the horizon. */
  readonly deleted: number;
  /** Summaries that became tombstones, because their keys carry no birth time to trust. */
  readonly tombstones: number;
  /** Above 0, the database's clock was this far ahead of this process's, and the purge went by the earlier one. */
  readonly clockAheadMs: number;
}

/** Summaries go first, so that no row is rewritten only to be deleted. */
function sweepsOf({ mutation, resultMs, summaryMs }: PublishedWindows, now: number, dryRun = false): Sweep[] {
  const start = { mutation, cursor: '-infinity' };
  const results: Sweep = { ...start, stage: 'result', withResult: true, cutoffMs: now - resultMs };
  if (summaryMs === null) return [results];
  const summaries = { ...start, stage: 'summary', cutoffMs: now - summaryMs } as const;
  // A dry run leaves the expired summaries in place, and must not count their results as well.
  const cursor = dryRun ? new Date(Math.floor(summaries.cutoffMs) + 1).toISOString() : start.cursor;
  return [
    { ...summaries, withResult: false },
    { ...summaries, withResult: true },
    { ...results, cursor },
  ];
}

/** Drops what has passed its window, by the windows that the servers last published. Any number may run at once. */
export async function purge(database: Database, options: PurgeOptions = {}): Promise<PurgeReport> {
  const { dryRun, batchSize = DEFAULT_BATCH_SIZE, duty = 0.5, trustClock, signal, onProgress } = options;
  if (!Number.isInteger(batchSize) || batchSize < 1 || batchSize > MAX_BATCH_SIZE) {
    throw new RangeError(`batchSize must be a whole number from 1 to ${MAX_BATCH_SIZE}.`);
  }
  if (!(duty > 0 && duty <= 1)) throw new RangeError('duty must be above 0 and at most 1.');
  const [windows] = await database.read(READ_WINDOWS);
  const databaseNow = windows[0]?.now ?? 0;
  const aheadMs = Math.round(databaseNow - Date.now());
  const clockAheadMs = !trustClock && aheadMs > CLOCK_TOLERANCE_MS ? aheadMs : 0;
  const report = { results: 0, deleted: 0, tombstones: 0, clockAheadMs };

  for (const first of windows.flatMap((published) => sweepsOf(published, databaseNow - clockAheadMs, dryRun))) {
    for (let sweep = first; !signal?.aborted; ) {
      const startedAt = performance.now();
      const [[batch]] = await (dryRun
        ? database.read(countBatch(sweep, batchSize))
        : write(database, purgeBatch(sweep, batchSize)));
      if (!batch?.cursor) break;
      report.results += batch.results;
      report.deleted += batch.deleted;
      report.tombstones += batch.tombstones;
      onProgress?.({ ...report });
      // Rows that must wait stay in the index, so a batch of nothing else would come round again for ever.
      const isStuck = batch.cursor === sweep.cursor && batch.results + batch.deleted + batch.tombstones === 0;
      if (batch.seen < batchSize || isStuck) break;
      sweep = { ...sweep, cursor: batch.cursor };
      if (!dryRun) await sleep((performance.now() - startedAt) * (1 / duty - 1));
    }
  }
  return report;
}
