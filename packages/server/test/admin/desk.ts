import { defineContract, mutation } from '@semel/contract';
import { initTRPC } from '@trpc/server';
import { z } from 'zod';
import { createSemel, type DrizzleDatabase, defineEffect, type SemelOptions } from '../../dist/index.js';

// The app that an operator looks after. It is built on `dist`, since the console's and the CLI's tests use it too.

export const SECRET = 'a secret of at least thirty-two characters';
export const SIGNED = { actor: 'olga', reason: 'Checked with the provider' };
/** Would run a script in a page, and would clear or retitle a terminal. */
export const MARKUP = '<img src=x onerror=alert(1)>"\'';
export const ESCAPES = '\u001b[2J\u001b]0;title\u0007\u009b31m\u202e';

const order = {
  input: z.object({ orderId: z.string(), note: z.string().optional(), receipts: z.array(z.string()).optional() }),
  output: z.object({ orderId: z.string(), note: z.string().optional() }),
  errors: { DECLINED: {} },
  reference: ({ orderId }: { orderId: string }) => orderId,
};
const retention = { result: '1d', summary: '10d' } as const;

export const contract = defineContract({
  order: mutation({ ...order, retention }),
  pay: mutation({ ...order, retention }),
  payInSecret: mutation({ ...order, sensitive: true }),
});

type Input = z.infer<typeof order.input>;
export type DeskOptions = Partial<
  Pick<SemelOptions<DrizzleDatabase, never>, 'secrets' | 'onError' | 'onTransaction'>
> & {
  readonly version?: number;
  readonly onCall?: (providerKey: string) => void;
};

/** Until `provider.error` is cleared, each call reaches the provider and its answer is lost. */
export function createDesk(db: DrizzleDatabase, { version = 1, onCall, ...options }: DeskOptions = {}) {
  const provider = {
    calls: [] as string[],
    error: 'The answer was lost' as string | undefined,
    finding: 'cannot_tell' as 'cannot_tell' | 'happened',
  };
  function call({ providerKey }: { providerKey: string }) {
    provider.calls.push(providerKey);
    onCall?.(providerKey);
    if (provider.error) throw new Error(provider.error);
  }
  const charge = defineEffect({
    name: 'charge',
    input: order.input,
    output: z.object({ paymentId: z.string() }),
    reference: ({ paymentId }) => paymentId,
    recovery: 'manual',
    send(sent) {
      call(sent);
      return { paymentId: 'pay-2' };
    },
  });
  const receipt = defineEffect({
    name: 'receipt',
    input: order.input,
    maxAttempts: 1,
    backoff: { first: '1ms', longest: '1ms' },
    recovery: { deduplicatedFor: '24h', reconcile: { after: '1ms', ask: () => ({ outcome: provider.finding }) } },
    send: call,
  });

  const scope = (ctx: { user: string }) => ctx.user;
  const semel = createSemel({
    db,
    contract,
    scope,
    effects: [charge, receipt],
    secrets: [SECRET],
    onError() {},
    ...options,
  });
  const t = initTRPC.context<{ user: string }>().create();
  const pay = (entry: typeof contract.pay) =>
    semel.stepped(t.procedure, entry, {
      version,
      caller: () => null,
      async handler({ input, step, fail }) {
        const reserved = await step.transaction('reserve', () => input);
        if ((await step.effect('charge', charge, reserved)).refused) throw fail('DECLINED');
        return reserved;
      },
    });
  const router = t.router({ pay: pay(contract.pay), payInSecret: pay(contract.payInSecret as typeof contract.pay) });

  return {
    semel,
    admin: semel.admin,
    provider,
    charge,
    drain: () => semel.drain({ deadline: '20s' }),
    /** An order without an id is declined. */
    order: (key: string, input: Input, scope = 'ann', supersedes?: string) =>
      semel.run(contract.order, { scope, key, input, supersedes }, async ({ enqueue, fail }) => {
        if (input.orderId === '') throw fail('DECLINED');
        for (const instance of input.receipts ?? []) await enqueue(receipt, input, { instance });
        return input;
      }),
    /** Makes a payment whose charge is held, and gives what the operator sees of it. */
    async heldPayment(key: string, input: Input, scope = 'ann', mutation: 'pay' | 'payInSecret' = 'pay') {
      await router
        .createCaller({ user: scope })
        [mutation]({ ...input, idempotencyKey: key })
        .catch(() => {});
      const operation = await semel.admin.inspect({ key, scope, mutation });
      const [effect] = operation.effects;
      if (effect?.state !== 'needs_review') throw new Error(`The charge is ${effect?.state}, and should be held.`);
      return { operation, effect };
    },
  };
}
