import { once } from 'node:events';
import { type Duration, parseWait } from '@semel/contract';
import type { SemelRuntime, Worker, WorkerOptions } from '@semel/server';
import type { Command } from 'commander';
import { CommandFailure, reasonOf } from '../failure.js';
import { duration, wholeNumber } from '../operate/arguments.js';
import { appOption, requireApp, withSemel } from '../operate/connect.js';
import { stopSignal } from '../operate/stop.js';
import { say } from '../terminal.js';

interface RunOptions extends WorkerOptions {
  readonly app?: string;
  readonly grace: Duration;
}

function start(semel: SemelRuntime, { app, grace, ...options }: RunOptions): Worker {
  try {
    parseWait(grace, 'grace');
    return semel.worker(options);
  } catch (error) {
    throw new CommandFailure('usage', reasonOf(error));
  }
}

async function run(options: RunOptions): Promise<void> {
  requireApp(options, 'effects and stepped handlers');
  await withSemel(options, async (semel, name) => {
    await semel.ready();
    const worker = start(semel, options);
    const stopped = once(stopSignal(), 'abort');
    say(`The worker for ${name} is running.`);
    await stopped;
    say(`Stopping. Calls under way have ${options.grace} to end.`);
    await worker.stop({ grace: options.grace });
  });
}

export function addWorker(program: Command): void {
  program
    .command('worker')
    .description('deliver effects, resume abandoned operations and purge, until it is stopped')
    .addOption(appOption())
    .option('--concurrency <count>', 'effects under way at once (default: 16)', wholeNumber)
    .option('--poll-every <duration>', 'how often to look for work when idle (default: 250ms)', duration)
    .option('--purge-every <duration>', 'or "never" (default: 10m)')
    .option('--grace <duration>', 'how long calls may go on after Ctrl+C or SIGTERM', duration, '30s')
    .action(run);
}
