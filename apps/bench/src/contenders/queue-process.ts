import { answerCommands } from '../rig/commands.js';
import { QUEUES } from './queues.js';

const [name, url = ''] = process.argv.slice(2);
const delivered = new Set<number>();
let added = 0;
let repeats = 0;
let onEmpty = () => {};

const queue = await QUEUES[name as keyof typeof QUEUES](url, (job) => {
  if (delivered.has(job)) repeats++;
  if (delivered.add(job).size === added) onEmpty();
});

const commands = {
  /** Tops the queue up to `backlog`, then gives the deliveries a second until it is empty or the time is over. */
  async deliver({ backlog, forMs }: { backlog: number; forMs: number }) {
    const jobs = Array.from({ length: backlog - (added - delivered.size) }, () => added++);
    if (jobs.length > 0) await queue.add(jobs);
    const before = delivered.size;
    const over = new Promise<void>((resolve) => {
      onEmpty = resolve;
      setTimeout(resolve, forMs);
    });
    const startedAt = performance.now();
    const stop = await queue.work();
    await over;
    const perSecond = ((delivered.size - before) * 1000) / (performance.now() - startedAt);
    await stop();
    if (repeats > 0) throw new Error(`${name} delivered ${repeats} jobs twice.`);
    return perSecond;
  },
};

export type QueueCommands = typeof commands;
answerCommands(commands);
