import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SemelError } from '@semel/contract';
import { createHTTPServer } from '@trpc/server/adapters/standalone';
import { z } from 'zod';
import { answerCommands } from '../rig/commands.js';
import { t } from '../work/app.js';
import { type Call, drive, type LoadPlan, newCall } from '../work/calls.js';
import { orderInput } from '../work/shop.js';
import { type Name, ROSTER } from './roster.js';

const [name, database = '', redis = ''] = process.argv.slice(2);
const contender = await (await ROSTER[name as Name]())({ database, redis });

/** Semel parses the input as part of a call, so the others do too. */
const order = (call: Call) =>
  contender.order(contender.router ? call : { ...call, input: orderInput.parse(call.input) });

const plainRouter = t.router({
  order: t.procedure
    .input(orderInput.extend({ idempotencyKey: z.string() }))
    .mutation(({ ctx, input: { idempotencyKey, ...input } }) =>
      contender.order({ key: idempotencyKey, customer: ctx.customer, input }),
    ),
});

let settled: Call[] = [];

function unlessInProgress(error: unknown): void {
  if (!(error instanceof SemelError && error.code === 'IN_PROGRESS')) throw error;
}

const commands = {
  order: (plan: LoadPlan) => drive(plan, () => order(newCall())),
  checkout: (plan: LoadPlan) => drive(plan, async () => contender.checkout?.(newCall())),
  settle(plan: LoadPlan & { calls: number }) {
    settled = Array.from({ length: plan.calls }, newCall);
    return drive(plan, (index) => order(settled[index] as Call));
  },
  replay: (plan: LoadPlan) => drive(plan, (index) => order(settled[index % settled.length] as Call)),
  async replayElsewhere(plan: LoadPlan) {
    await contender.forget?.();
    return commands.replay({ ...plan, calls: settled.length });
  },
  /** One call with its duplicates, which arrive evenly over `forMs`. */
  async storm({ duplicates, forMs }: { duplicates: number; forMs: number }) {
    const call = newCall();
    const attempts: Promise<unknown>[] = [];
    for (
      const startedAt = performance.now();
      attempts.length < duplicates;
      await new Promise((resolve) => setTimeout(resolve, 1))
    ) {
      const due = Math.min(
        duplicates,
        forMs === 0 ? duplicates : (duplicates * (performance.now() - startedAt)) / forMs,
      );
      while (attempts.length < due) attempts.push(order(call).catch(unlessInProgress));
    }
    await Promise.all(attempts);
  },
  async heapBytes() {
    globalThis.gc?.();
    return process.memoryUsage().heapUsed;
  },
  async serve() {
    const server = createHTTPServer({
      router: contender.router ?? plainRouter,
      createContext: ({ req }) => ({ customer: `${req.headers.authorization}` }),
    });
    server.keepAliveTimeout = 0;
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return (server.address() as AddressInfo).port;
  },
};

export type ContenderCommands = typeof commands;
answerCommands(commands);
