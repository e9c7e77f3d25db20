import { setImmediate as nextTurn } from 'node:timers/promises';

/** A kind of work that is leased from the database. */
export interface Source {
  /** Leases up to `limit` jobs. A job never rejects. */
  take(limit: number): Promise<(() => Promise<void>)[]>;
}

export interface PumpPlan {
  readonly concurrency: number;
  readonly isStopped: () => boolean;
  /** Called when nothing more is due. It waits until there may be, or gives false to end. */
  readonly whenIdle: (running: ReadonlySet<Promise<void>>) => Promise<boolean>;
}

/** Keeps up to `concurrency` jobs running, and leases no more than it can start at once. Gives how many it ran. */
export async function pump(source: Source, { concurrency, isStopped, whenIdle }: PumpPlan): Promise<number> {
  const running = new Set<Promise<void>>();
  let onSlotFree = () => {};
  let count = 0;
  try {
    while (!isStopped()) {
      const free = concurrency - running.size;
      if (free === 0) {
        await new Promise<void>((resolve) => {
          onSlotFree = resolve;
        });
        // Jobs that shared a commit end together, and one lease can then replace them all.
        await nextTurn();
        continue;
      }
      const jobs = await source.take(free);
      count += jobs.length;
      for (const job of jobs) {
        const done: Promise<void> = job().then(() => {
          running.delete(done);
          onSlotFree();
        });
        running.add(done);
      }
      if (jobs.length < free && !(await whenIdle(running))) break;
    }
  } finally {
    await Promise.all(running);
  }
  return count;
}
