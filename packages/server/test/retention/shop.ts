import { defineContract, mutation, type PolicyOptions } from '@semel/contract';
import type { AnyDrizzle } from '@semel/harness/parts';
import { z } from 'zod';
import { defineEffect } from '../../src/index.js';
import { type AppOptions, semelOn, signedIn, t, toldBy } from '../support/app.js';
import { insertOrder } from '../support/orders.js';

export const DAY_MS = 86_400_000;

/** Tests move the database's clock, which a purge would otherwise distrust. */
export const BY_DATABASE_CLOCK = { trustClock: true, duty: 1 };

const note = z.object({ note: z.string() });
const input = z.object({ note: z.string().default(''), notify: z.boolean().optional(), fail: z.boolean().optional() });
const entry = {
  input,
  output: note.extend({ orderId: z.string() }),
  errors: { REFUSED: note },
};

export type Recovery = 'manual' | { deduplicatedFor: '24h' };
type Input = z.input<typeof input> & { user?: string };

/** The outside world. It outlives deploys and restores, and repeats the note in all that it says. */
export class Provider {
  /** The provider key of every call that reached it. */
  readonly received: string[] = [];
  behaviour: 'answer' | 'refuse' | 'lose_answer' | 'unreachable' = 'answer';
  whenCalled: (() => unknown) | undefined;

  effect(name: string, recovery: Recovery) {
    return defineEffect({
      name,
      recovery,
      input: note,
      output: note,
      refusal: note,
      backoff: { first: '1h' },
      reference: (answer) => `${name}:${answer.note}`,
      send: async ({ input, providerKey, refuse, notSent }) => {
        if (this.behaviour === 'unreachable') throw notSent(new Error(`No route for ${input.note}`));
        this.received.push(providerKey);
        await this.whenCalled?.();
        if (this.behaviour === 'lose_answer') throw new Error(`No answer to ${input.note}`);
        if (this.behaviour === 'refuse') throw refuse(input);
        return input;
      },
    });
  }
}

export interface Release extends Pick<AppOptions, 'secrets'> {
  readonly policy?: PolicyOptions;
  readonly provider?: Provider;
  readonly recovery?: Recovery;
  /** Runs in `order`'s handler after its write, and between the steps of `pay`. */
  readonly midway?: (note: string) => unknown;
}

/** One server process, with an atomic mutation (`order`) and a stepped one (`pay`) under the same policy. */
export function deploy(db: AnyDrizzle, release: Release = {}) {
  const { provider = new Provider(), recovery = 'manual', secrets, midway } = release;
  const policy = { retention: { result: '7d', summary: '30d' }, ...release.policy } satisfies PolicyOptions;
  const declare = () => mutation({ ...entry, ...policy, reference: ({ orderId, note }) => orderId + note });
  const contract = defineContract({ order: declare(), pay: declare() });
  const [notify, charge] = [provider.effect('notify', recovery), provider.effect('charge', recovery)];
  const semel = semelOn(db, contract, { effects: [notify, charge], secrets, onError: () => {} });
  const router = t.router({
    order: semel.mutation(signedIn, contract.order, async ({ input: { note, ...asked }, ctx, tx, enqueue, fail }) => {
      const order = await insertOrder(tx, ctx.user);
      await midway?.(note);
      if (asked.fail) throw fail('REFUSED', { note });
      if (asked.notify) await enqueue(notify, { note });
      return { ...order, note };
    }),
    pay: semel.stepped(signedIn, contract.pay, {
      version: 1,
      caller: ({ user }) => ({ user, address: `${user}@caller.example` }),
      async handler({ input: { note }, caller, step, fail }) {
        const order = await step.transaction('reserve', async ({ tx }) => ({
          ...(await insertOrder(tx, caller.user)),
          note,
        }));
        await midway?.(note);
        const payment = await step.effect('charge', charge, { note });
        if (payment.refused) throw fail('REFUSED', payment.details);
        await midway?.(`charged ${note}`);
        return order;
      },
    }),
  });

  const sender =
    (name: 'order' | 'pay') =>
    (key: string | undefined, { user = 'ann', ...fields }: Input = {}) =>
      router.createCaller({ user })[name]({ ...fields, idempotencyKey: key as string });
  return {
    semel,
    contract,
    provider,
    notify,
    order: sender('order'),
    pay: sender('pay'),
    lookup: (key: string, scope = 'ann') => semel.lookup(contract.order, { scope, key }),
    lookupPayment: (key: string) => semel.lookup(contract.pay, { scope: 'ann', key }),
    seal: (key: string, scope = 'ann') => semel.seal(contract.order, { scope, key }),
    purge: (options?: Parameters<typeof semel.purge>[0]) => semel.purge({ ...BY_DATABASE_CLOCK, ...options }),
    drain: () => semel.drain({ deadline: '1m' }),
  };
}

export type Shop = ReturnType<typeof deploy>;

/** The code that a call was answered with, or `OK`. */
export function codeOf(call: Promise<unknown>) {
  return call.then(
    () => 'OK',
    (error) => toldBy(error).code,
  );
}
