import { setMaxListeners } from 'node:events';
import { type Duration, parseWait, refuseUnknownOptions } from '@semel/contract';
import type { Core } from '../engine/core.js';
import { READ_PAUSED } from '../store/horizons.js';
import { pump, type Source } from './pump.js';
import { abandonedRuns, dueEffects, requireConcurrency } from './sources.js';

/** No work is started in the last part of the time, so that what has started can end with an answer. */
const CLOSING_SHARE = 0.25;
const LONGEST_MS = 3_600_000;

export interface DrainOptions {
  /** When to be done: a time from now, or a moment. Calls still under way then are aborted, and count as unknown. */
  readonly deadline: Duration | Date;
  readonly concurrency?: number;
}

export interface DrainReport {
  /** Attempts of outbox effects. */
  readonly effects: number;
  /** Resumptions of stepped operations. */
  readonly resumed: number;
  /** Whether it ended because nothing more was due, and not for want of time. */
  readonly finished: boolean;
  /** Effects are held back until `markRestored` or `confirmNothingLost`. */
  readonly paused: boolean;
}

/** Does a worker's deliveries and resumptions until nothing is due. */
export async function drain(core: Core, options: DrainOptions): Promise<DrainReport> {
  refuseUnknownOptions(options, ['deadline', 'concurrency'], 'drain');
  const { deadline, concurrency } = options;
  const totalMs =
    deadline instanceof Date ? Math.min(deadline.getTime() - Date.now(), LONGEST_MS) : parseWait(deadline, 'deadline');
  if (Number.isNaN(totalMs)) throw new TypeError('deadline is an invalid Date.');
  const closesAt = performance.now() + totalMs * (1 - CLOSING_SHARE);
  const abort = AbortSignal.timeout(Math.max(0, Math.floor(totalMs)));
  setMaxListeners(0, abort);
  const plan = { concurrency: requireConcurrency(concurrency), isStopped: () => performance.now() >= closesAt };
  const exhaust = (source: Source) =>
    pump(source, { ...plan, whenIdle: async (running) => running.size > 0 && Promise.race(running).then(() => true) });

  await core.registry.ready();
  await core.reaper.reap();
  let effects = 0;
  let resumed = 0;
  for (let runs = 1; runs > 0 && !plan.isStopped(); ) {
    const [delivering, resuming] = [exhaust(dueEffects(core, abort)), exhaust(abandonedRuns(core, abort))];
    await Promise.allSettled([delivering, resuming]);
    effects += await delivering;
    // A resumed operation may have enqueued effects after the outbox was found empty.
    runs = await resuming;
    resumed += runs;
  }
  const finished = !plan.isStopped();
  const [[timeline]] = await core.database.read(READ_PAUSED);
  return { effects, resumed, finished, paused: timeline?.paused ?? false };
}
