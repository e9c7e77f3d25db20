// A shop in a process of its own, for tests that kill it, freeze it or weigh it.
import { subscribe } from 'node:diagnostics_channel';
import type { PolicyOptions } from '@semel/contract';
import { connect, type PoolOptions } from '@semel/harness/parts';
import { sql } from 'drizzle-orm';
import { BOUNDARY_CHANNEL, type Boundary, type BoundaryEvent, type Limits, migrate } from '../../src/index.js';
import { serveRouter } from '../support/app.js';
import { openShop, receipt } from './shop.js';

export interface ProcessOptions {
  readonly driver: 'postgres.js' | 'node-postgres';
  readonly url: string;
  readonly pool?: PoolOptions;
  readonly policy?: PolicyOptions;
  readonly limits?: Partial<Limits>;
  /** Where every call stops for good. */
  readonly stopAt?: Boundary;
  /** Whether the handler first recovers from a failed query. */
  readonly stumbles?: boolean;
  /** Whether the handler ends with a query of the table `gate`, which a test can lock. */
  readonly passesGate?: boolean;
}

const { driver, url, pool, policy, limits, stopAt, stumbles, passesGate }: ProcessOptions = JSON.parse(
  process.argv[2] ?? '',
);
const { db } = await connect(driver, url, pool);
const shop = openShop(db, {
  policy,
  limits,
  effects: [receipt],
  async afterInsert({ tx, input }) {
    if (stumbles) await tx.transaction((inner) => inner.execute(sql`select 1 / 0`)).catch(() => {});
    if (passesGate) await tx.execute(sql`select from gate where id = ${input.quantity}`);
  },
});

subscribe(BOUNDARY_CHANNEL, (message) => {
  const event = message as BoundaryEvent;
  if (event.point !== stopAt) return;
  event.hold = new Promise(() => {});
  console.log('stopped');
});

const answers = {
  start: () => migrate(db).then((versions) => shop.semel.ready().then(() => versions)),
  entries: () => shop.counts.entries,
  heap() {
    gc?.();
    return process.memoryUsage().heapUsed;
  },
};
export type Question = keyof typeof answers;

process.on('message', async (question: Question) => process.send?.(await answers[question]()));
console.log(`serving ${(await serveRouter(shop.router)).url}`);
