import { setTimeout as sleep } from 'node:timers/promises';
import { refuseUnknownOptions } from '@semel/contract';
import type { Registry } from '../engine/registry.js';
import type { Windows } from '../model/record.js';
import type { Database } from '../store/database.js';
import { READ_WINDOWS, STAY_ON_INDEXES, type Sweep, sweepBatch } from '../store/retention.js';
import { write } from '../store/write.js';

const DEFAULT_BATCH_SIZE = 250;
const MAX_BATCH_SIZE = 10_000;
/** How far the database's clock may be ahead of this process's before a purge stops believing it. */
const CLOCK_TOLERANCE_MS = 3_600_000;

export interface PurgeOptions {
  /** Counts what would be purged, and changes nothing. */
  readonly dryRun?: boolean;
  /** Operations in one transaction. Defaults to 250. */
  readonly batchSize?: number;
  /** The share of its time that the purge spends working; it rests for the remainder. Defaults to 0.65. */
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

const OPTIONS = ['dryRun', 'batchSize', 'duty', 'trustClock', 'signal', 'onProgress'];

/** Summaries go first, so that no row is rewritten only to be deleted. */
function sweepsOf(mutation: string, { resultMs, summaryMs }: Windows, now: number): Sweep[] {
  const summaryCutoffMs = summaryMs === null ? null : now - summaryMs;
  const start = { mutation, summaryCutoffMs, resultCutoffMs: now - resultMs, cursor: '-infinity' };
  const results: Sweep = { ...start, stage: 'result', withResult: true };
  if (summaryMs === null) return [results];
  return [{ ...start, stage: 'summary', withResult: false }, { ...start, stage: 'summary', withResult: true }, results];
}

/**
 * Drops what has passed its window. Any number may run at once. The windows are those of this process's contract,
 * so that trying out a shorter one elsewhere destroys nothing; for other mutations they are the last published.
 */
export async function purge(database: Database, options: PurgeOptions = {}, registry: Registry): Promise<PurgeReport> {
  refuseUnknownOptions(options, OPTIONS, 'purge');
  const { dryRun = false, batchSize = DEFAULT_BATCH_SIZE, duty = 0.65, trustClock, signal, onProgress } = options;
  if (!Number.isInteger(batchSize) || batchSize < 1 || batchSize > MAX_BATCH_SIZE) {
    throw new RangeError(`batchSize must be a whole number from 1 to ${MAX_BATCH_SIZE}.`);
  }
  if (!(duty > 0 && duty <= 1)) throw new RangeError('duty must be above 0 and at most 1.');
  const [published] = await database.read(READ_WINDOWS);
  const databaseNow = published[0]?.now ?? 0;
  const aheadMs = Math.round(databaseNow - Date.now());
  const clockAheadMs = !trustClock && aheadMs > CLOCK_TOLERANCE_MS ? aheadMs : 0;
  const report = { results: 0, deleted: 0, tombstones: 0, clockAheadMs };
  const sweeps = published.flatMap(({ mutation, ...windows }) =>
    sweepsOf(mutation, registry.find(mutation)?.policy ?? windows, databaseNow - clockAheadMs),
  );

  for (let sweep of sweeps) {
    while (!signal?.aborted) {
      const startedAt = performance.now();
      const [, [batch]] = await write(database, STAY_ON_INDEXES, sweepBatch(sweep, batchSize, dryRun));
      if (!batch?.cursor) break;
      report.results += batch.results;
      report.deleted += batch.deleted;
      report.tombstones += batch.tombstones;
      onProgress?.({ ...report });
      if (batch.seen < batchSize) break;
      sweep = { ...sweep, cursor: batch.cursor };
      const restMs = (performance.now() - startedAt) * (1 / duty - 1);
      // An abort only cuts the rest short; the loop then ends.
      if (!dryRun) await sleep(restMs, undefined, { signal }).catch(() => {});
    }
  }
  return report;
}
