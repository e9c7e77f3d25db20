import { defineContract, mintKey } from '@semel/contract';
import { createSemel, defineEffect, migrate } from '@semel/server';
import { Logger, makeWorkerUtils, run } from 'graphile-worker';
import PgBoss from 'pg-boss';
import { z } from 'zod';
import { drive } from '../work/calls.js';
import { openPool, POOL_SIZE } from '../work/shop.js';

export interface Queue {
  add(jobs: number[]): Promise<unknown>;
  /** Starts one worker process's worth of work. What it gives stops it, once all that was delivered is recorded. */
  work(): Promise<() => Promise<unknown>>;
}

type OpenQueue = (url: string, deliver: (job: number) => void) => Promise<Queue>;

const semel: OpenQueue = async (url, deliver) => {
  const db = openPool(url);
  await migrate(db);
  const job = defineEffect({ name: 'job', input: z.number(), recovery: 'manual', send: ({ input }) => deliver(input) });
  const engine = createSemel({ db, contract: defineContract({}), scope: () => 'bench', effects: [job] });
  return {
    // Each effect belongs to an operation of its own, as in a shop.
    add: (jobs) =>
      drive({ atOnce: POOL_SIZE, calls: jobs.length }, (index) =>
        engine.run('enqueue', { scope: 'bench', key: mintKey() }, ({ enqueue }) => enqueue(job, jobs[index] as number)),
      ),
    work: async () => engine.worker().stop,
  };
};

function graphile(options: object): OpenQueue {
  return async (connectionString, deliver) => {
    const shared = { connectionString, logger: new Logger(() => () => {}) };
    const utilities = await makeWorkerUtils(shared);
    await utilities.migrate();
    return {
      add: (jobs) => utilities.addJobs(jobs.map((job) => ({ identifier: 'job', payload: { job } }))),
      async work() {
        const taskList = { job: (payload: unknown) => deliver((payload as { job: number }).job) };
        const runner = await run({ ...shared, taskList, noHandleSignals: true, ...options });
        return () => runner.stop();
      },
    };
  };
}

function pgBoss(workers: number, options: PgBoss.WorkOptions): OpenQueue {
  return async (connectionString, deliver) => {
    const boss = await new PgBoss({ connectionString, max: POOL_SIZE }).start();
    await boss.createQueue('job');
    return {
      add: (jobs) => boss.insert(jobs.map((job) => ({ name: 'job', data: { job } }))),
      async work() {
        for (let worker = 0; worker < workers; worker++) {
          await boss.work<{ job: number }>('job', options, async (jobs) => {
            for (const { data } of jobs) deliver(data.job);
          });
        }
        return () => boss.offWork('job');
      },
    };
  };
}

const AS_SEMEL = { concurrency: 16, maxPoolSize: POOL_SIZE };
const BATCHED = { worker: { localQueue: { size: 500 }, completeJobBatchDelay: 0, failJobBatchDelay: 0 } };

export const QUEUES = {
  Semel: semel,
  'graphile-worker': graphile({}),
  'graphile-worker, 16 at once': graphile(AS_SEMEL),
  'graphile-worker, batched': graphile({ ...AS_SEMEL, preset: BATCHED }),
  'pg-boss': pgBoss(1, {}),
  'pg-boss, batched': pgBoss(16, { batchSize: 500, pollingIntervalSeconds: 0.5 }),
} satisfies Record<string, OpenQueue>;
