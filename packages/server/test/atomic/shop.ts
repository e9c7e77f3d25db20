import { type CallOptions, defineContract, mintKey, mutation, type PolicyOptions } from '@semel/contract';
import { type AnyDrizzle, latch } from '@semel/harness/parts';
import { z } from 'zod';
import { defineEffect, type HandlerOptions, type TransactionOf } from '../../src/index.js';
import { type AppOptions, type SignedIn, semelOn, signedIn, t } from '../support/app.js';
import { insertOrder } from '../support/orders.js';

export const receipt = defineEffect({ name: 'receipt', input: z.object({}), recovery: 'repeatable', send() {} });

function contractWith(policy: PolicyOptions = {}) {
  const entry = mutation({
    input: z.object({ sku: z.string().default('X'), quantity: z.int().default(1), extra: z.unknown().optional() }),
    output: z.object({ orderId: z.string() }),
    errors: { OUT_OF_STOCK: z.object({ available: z.int() }) },
    reference: (order) => order.orderId,
    ...policy,
  });
  return defineContract({ orders: { create: entry, repeat: entry } });
}

type Create = ReturnType<typeof contractWith>['orders']['create'];
export type Tools = HandlerOptions<Create, SignedIn, TransactionOf<AnyDrizzle>>;

export interface ShopOptions extends AppOptions {
  readonly policy?: PolicyOptions;
  readonly builder?: typeof signedIn;
  readonly authorize?: (call: { ctx: SignedIn; input: Tools['input'] }) => boolean;
  /** Runs in the handler, after it has inserted its order. `entry` is 1 the first time that a handler gets here. */
  readonly afterInsert?: (tools: Tools, entry: number) => unknown;
}

/** One server's worth of a shop. Two on one database know as little of each other as two processes do. */
export function openShop(db: AnyDrizzle, options: ShopOptions = {}) {
  const { policy, builder = signedIn, authorize, afterInsert, ...appOptions } = options;
  const contract = contractWith(policy);
  const semel = semelOn(db, contract, appOptions);
  const counts = { entries: 0 };

  async function handler(tools: Tools) {
    const entry = ++counts.entries;
    const order = await insertOrder(tools.tx, tools.ctx.user, tools.input.quantity);
    await afterInsert?.(tools, entry);
    return order;
  }

  const router = t.router({
    orders: {
      create: semel.mutation(builder, contract.orders.create, { handler, authorize }),
      repeat: semel.mutation(builder, contract.orders.repeat, handler),
    },
    semel: semel.router(signedIn),
  });
  const as = (user: string) => router.createCaller({ user });
  return {
    contract,
    semel,
    router,
    counts,
    as,
    order: (key: string = mintKey(), input: Partial<Tools['input']> & { $semel?: CallOptions } = {}, user = 'ann') =>
      as(user).orders.create({ ...input, idempotencyKey: key }),
    lookup: (key: string, user = 'ann') => as(user).semel.lookup({ mutation: 'orders.create', key }),
    seal: (key: string, user = 'ann') => as(user).semel.seal({ mutation: 'orders.create', key }),
  };
}

export type ShopRouter = ReturnType<typeof openShop>['router'];

/** Holds whoever calls `hold` until `release`. */
export function pause() {
  const [reached, released] = [latch(), latch()];
  const hold = () => {
    reached.open();
    return released.opened;
  };
  return { hold, reached: reached.opened, release: () => released.open() };
}

export function times<T>(count: number, start: (at: number) => Promise<T>) {
  return Promise.all(Array.from({ length: count }, (_, at) => start(at)));
}
