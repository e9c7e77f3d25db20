import type { Duration } from '@semel/contract';
import type { AnyDrizzle } from '@semel/harness/parts';
import { createSemel, withSemel } from '@semel/server';
import { initTRPC } from '@trpc/server';
import { defineCharges } from './charges.js';
import { type Buying, contractKeeping } from './contract.js';
import { book } from './entries.js';

interface Context {
  readonly tenant: string;
}

const t = initTRPC.context<Context>().create({
  isDev: false,
  errorFormatter: ({ shape, error }) => withSemel(shape, error),
});

export function createApp(db: AnyDrizzle, providerSocket: string, summary: Duration) {
  const contract = contractKeeping(summary);
  const charges = defineCharges(providerSocket);
  const semel = createSemel({
    db,
    contract,
    scope: (ctx: Context) => ctx.tenant,
    effects: Object.values(charges),
    lease: '1s',
    // Errors are the point here. The checker judges what comes of them.
    onError: () => {},
  });

  const atomic = (entry: Buying) =>
    semel.mutation(t.procedure, entry, async (tools) => {
      const { input, ctx, enqueue, fail } = tools;
      const receipt = await book(tools, ctx.tenant, 'order', input);
      if (input.recovery) await enqueue(charges[input.recovery], { ...input, declines: false });
      if (input.declines) throw fail('DECLINED', receipt);
      return receipt;
    });

  const checkout = semel.stepped(t.procedure, contract.checkout, {
    version: 1,
    caller: (ctx) => ctx.tenant,
    async handler({ input, caller, step, fail }) {
      const commit = (name: 'reserve' | 'confirm' | 'release') =>
        step.transaction(name, (tools) => book(tools, caller, name, input));
      await commit('reserve');
      const payment = await step.effect('charge', charges[input.recovery ?? 'manual'], input);
      if (payment.refused) throw fail('DECLINED', await commit('release'));
      return commit('confirm');
    },
  });

  const procedures = { order: atomic(contract.order), transfer: atomic(contract.transfer), checkout };
  return { semel, router: t.router({ ...procedures, semel: semel.router(t.procedure) }) };
}

export type AppRouter = ReturnType<typeof createApp>['router'];
