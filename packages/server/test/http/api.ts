import { getRequestListener } from '@hono/node-server';
import { defineContract, mutation } from '@semel/contract';
import { type AnyDrizzle, serve } from '@semel/harness';
import { TRPCError } from '@trpc/server';
import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import { createHTTPHandler } from '@trpc/server/adapters/standalone';
import { Hono } from 'hono';
import { z } from 'zod';
import { createHttpHandler, type HttpHandlerOptions } from '../../src/index.js';
import { semelOn, signedIn, t } from '../support/app.js';
import { insertOrder } from '../support/orders.js';

const input = z.strictObject({ sku: z.string(), quantity: z.int(), due: z.coerce.date().optional() });
const output = z.object({ orderId: z.string() });

export const contract = defineContract({
  orders: {
    create: mutation({
      input,
      output,
      errors: { OUT_OF_STOCK: z.object({ available: z.bigint() }), UNKNOWN_SKU: { status: 404 } },
      reference: ({ orderId }) => orderId,
    }),
    reserve: mutation({ id: 'orders.hold', input, output }),
  },
  ping: mutation({ key: 'optional' }),
  rich: mutation({
    output: z.object({
      at: z.date(),
      big: z.bigint(),
      map: z.map(z.string(), z.date()),
      set: z.set(z.bigint()),
      bytes: z.instanceof(Uint8Array),
    }),
  }),
});

export const ORDER = { sku: 'X', quantity: 2 };
export const contextOf = ({ req }: { req: Request }) => ({ user: req.headers.get('authorization') ?? undefined });
export const listenerOf = (handler: Parameters<typeof getRequestListener>[0]) =>
  getRequestListener(handler, { overrideGlobalObjects: false });

/** An app with places at which a test can stall or break it. */
export function createApi(db: AnyDrizzle, options: Partial<HttpHandlerOptions<ReturnType<typeof t.router>>> = {}) {
  const semel = semelOn(db, contract);
  const hooks = { entries: 0, inHandler: (): unknown => undefined, afterwards: (data: unknown) => data };
  const watched = signedIn.use(async ({ next, ctx }) => {
    if (ctx.user === 'banned') throw new TRPCError({ code: 'FORBIDDEN', message: 'You are banned.' });
    const result = await next();
    return result.ok ? { ...result, data: hooks.afterwards(result.data) } : result;
  });
  const router = t.router({
    shop: {
      create: semel.mutation(watched, contract.orders.create, async ({ tx, ctx, input, fail }) => {
        hooks.entries++;
        const order = await insertOrder(tx, ctx.user, input.quantity);
        await hooks.inHandler();
        if (input.quantity > 9) throw fail('OUT_OF_STOCK', { available: 9n });
        return order;
      }),
      reserve: semel.mutation(watched, contract.orders.reserve, ({ tx, ctx }) => insertOrder(tx, ctx.user)),
    },
    ping: semel.mutation(watched, contract.ping, () => void hooks.entries++),
    rich: semel.mutation(watched, contract.rich, () => ({
      at: new Date(0),
      big: 2n ** 64n,
      map: new Map([['a', new Date(1)]]),
      set: new Set([1n]),
      bytes: Uint8Array.of(1, 2, 255),
    })),
    unprotected: t.procedure.mutation(() => void hooks.entries++),
    semel: semel.router(signedIn),
  });
  const handler = createHttpHandler({ basePath: '/api', createContext: contextOf, ...options, semel, router });
  return { semel, router, handler, hooks };
}

export type Api = ReturnType<typeof createApi>;

/** Each serves the router at /trpc, and the adapter everywhere else. */
export const SERVERS = {
  'node:http'({ router, handler }: Api) {
    const createContext = ({ req }: { req: { headers: { authorization?: string } } }) => ({
      user: req.headers.authorization,
    });
    const trpc = createHTTPHandler({ router, createContext, basePath: '/trpc/' });
    const plain = listenerOf(handler);
    return serve((request, response) => (request.url?.startsWith('/trpc/') ? trpc : plain)(request, response));
  },
  Hono({ router, handler }: Api) {
    const app = new Hono()
      .all('/trpc/*', ({ req }) =>
        fetchRequestHandler({ endpoint: '/trpc', req: req.raw, router, createContext: contextOf }),
      )
      .all('/*', ({ req }) => handler(req.raw));
    return serve(listenerOf(app.fetch));
  },
};

export interface Sent {
  readonly key?: string | null;
  readonly user?: string;
  readonly method?: string;
  readonly body?: BodyInit | null;
  readonly headers?: Record<string, string>;
}

/** By default, ann's order under the key k1. */
export function requestTo(url: string, { key = 'k1', user = 'ann', method = 'POST', headers, ...rest }: Sent = {}) {
  const { body = method === 'POST' ? JSON.stringify(ORDER) : null } = rest;
  const all = { authorization: user, ...(body !== null && { 'content-type': 'application/json' }), ...headers };
  const init = { method, body, headers: key === null ? all : { ...all, 'idempotency-key': key }, duplex: 'half' };
  return new Request(url, init);
}

export async function read(answer: Promise<Response>) {
  const response = await answer;
  const { status, headers } = response;
  return { status, headers, replayed: headers.get('idempotent-replayed'), body: await response.json() };
}
