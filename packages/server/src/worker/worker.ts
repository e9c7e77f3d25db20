import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Duration, parseWait, refuseUnknownOptions, SemelError } from '@semel/contract';
import type { Chore, Core } from '../engine/core.js';
import { backoffMs } from '../model/backoff.js';
import type { ErrorSource } from '../observe/report.js';
import { purge } from '../retention/purge.js';
import { READ_PAUSED } from '../store/horizons.js';
import { observeBacklog } from './backlog.js';
import { pump, type Source } from './pump.js';
import { abandonedRuns, dueEffects, requireConcurrency } from './sources.js';

const REAP_EVERY_MS = 1000;
const TIMELINE_EVERY_MS = 5000;
const ERROR_BACKOFF = { firstMs: 200, longestMs: 5000 };

export interface WorkerOptions {
  /** Effects under way at once, and as many resumed operations. Defaults to 16. */
  readonly concurrency?: number;
  /** How often an idle worker looks for work from other processes. Its own process wakes it at once. Defaults to `'250ms'`. */
  readonly pollEvery?: Duration;
  /** Defaults to `'10m'`. */
  readonly purgeEvery?: Duration | 'never';
}

export interface Worker {
  /** Takes no more work and waits for what is under way. After `grace` (`'30s'`) calls are aborted and count as unknown. */
  stop(options?: { readonly grace?: Duration }): Promise<void>;
}

/** Delivers effects, resumes abandoned operations, purges and ends frozen holders. Any number may run. */
export function startWorker(core: Core, options: WorkerOptions = {}): Worker {
  refuseUnknownOptions(options, ['concurrency', 'pollEvery', 'purgeEvery'], 'The worker');
  const concurrency = requireConcurrency(options.concurrency);
  const pollMs = parseWait(options.pollEvery ?? '250ms', 'pollEvery');
  const purgeMs = options.purgeEvery === 'never' ? undefined : parseWait(options.purgeEvery ?? '10m', 'purgeEvery');
  const stopping = new AbortController();
  const aborting = new AbortController();
  setMaxListeners(0, aborting.signal);
  const isStopped = () => stopping.signal.aborted;
  const rest = (ms: number) => sleep(ms, undefined, { signal: stopping.signal }).catch(() => {});

  async function serve(task: Chore, source: Source): Promise<void> {
    let isWoken = false;
    let endIdle = () => {};
    let failures = 0;
    const wake = () => {
      isWoken = true;
      endIdle();
    };
    const take: Source['take'] = async (limit) => {
      isWoken = false;
      try {
        const jobs = await source.take(limit);
        failures = 0;
        return jobs;
      } catch (error) {
        core.report(error, { task });
        await rest(backoffMs(ERROR_BACKOFF, ++failures));
        return [];
      }
    };
    const whenIdle = () =>
      new Promise<boolean>((resolve) => {
        const timer = setTimeout(resolve, isWoken ? 0 : pollMs, true);
        endIdle = () => {
          clearTimeout(timer);
          resolve(true);
        };
      });
    core.wakers[task].add(wake);
    stopping.signal.addEventListener('abort', wake);
    await pump({ take }, { concurrency, isStopped, whenIdle });
    core.wakers[task].delete(wake);
  }

  async function repeat(task: ErrorSource['task'], everyMs: number, work: () => Promise<unknown>): Promise<void> {
    while (!isStopped()) {
      await core.registry
        .ready()
        .then(work)
        .catch((error) => core.report(error, { task }));
      await rest(everyMs);
    }
  }

  async function purgeOnce(): Promise<void> {
    const { clockAheadMs } = await purge(core.database, { signal: stopping.signal }, core.registry);
    if (clockAheadMs === 0) return;
    const message = `The database's clock is ${Math.round(clockAheadMs / 60_000)} minutes ahead of this server's. The purge went by the earlier one.`;
    throw new SemelError('MISCONFIGURED', message);
  }

  let wasPaused = false;
  async function watchTimeline(): Promise<void> {
    const [[timeline]] = await core.database.read(READ_PAUSED);
    const isNews = timeline?.paused && !wasPaused;
    wasPaused = timeline?.paused ?? false;
    if (!isNews) return;
    const message =
      'The database was restored or has failed over, so effects are paused. Run `semel mark-restored`, with --nothing-lost if no commit can be missing.';
    throw new SemelError('UNAVAILABLE', message);
  }

  const endMetrics = observeBacklog(core);
  const loops = Promise.all([
    serve('deliver', dueEffects(core, aborting.signal)),
    serve('resume', abandonedRuns(core, aborting.signal)),
    repeat('reap', REAP_EVERY_MS, () => core.reaper.reap()),
    repeat('timeline', TIMELINE_EVERY_MS, watchTimeline),
    purgeMs && repeat('purge', purgeMs, purgeOnce),
  ]);

  return {
    async stop({ grace = '30s' } = {}) {
      const timer = setTimeout(() => aborting.abort(), parseWait(grace, 'grace'));
      stopping.abort();
      endMetrics();
      await loops;
      clearTimeout(timer);
    },
  };
}
