import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { closeOnce, isAvailable, openDatabase, serve, startHttpProxy } from '@semel/harness';
import { migrate } from '@semel/server';
import { createTRPCClient, httpLink, type TRPCLink } from '@trpc/client';
import { createHTTPHandler } from '@trpc/server/adapters/standalone';
import { applyWSSHandler } from '@trpc/server/adapters/ws';
import superjson from 'superjson';
import { onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';
import { type ClientOptions, createClient } from '../../src/index.js';
import { contract } from './contract.js';
import { type AppRouter, createRouters, type Levers } from './router.js';

export const QUICK = { firstDelay: '2ms', maxDelay: '20ms' } as const;
export const NO_RETRY = { retry: { maxAttempts: 1 } } as const;
export const ORDER = { sku: 'X', quantity: 2 };

export type App = Awaited<ReturnType<typeof startApp>>;
export type Visit = Awaited<ReturnType<App['visit']>>;

/** One database for a test file. `files` are served beside the API. */
export async function startApp(files: Record<string, string> = {}) {
  const { db, query } = await openDatabase(isAvailable('postgres') ? 'postgres.js' : 'pglite');
  await migrate(db);
  await query('create table orders (id serial primary key, customer text not null, sku text not null)');
  const moveClock = (interval: string) =>
    query(`create or replace function semel.now() returns timestamptz language sql stable
           as $$ select statement_timestamp() + interval '${interval}' $$`);

  /** A server, a fault proxy and a customer that belong to one test. */
  async function visit() {
    const customer = `ada-${randomUUID()}`;
    const levers: Levers = { refusals: [], signedOut: false, gate: undefined, entries: 0 };
    const routers = createRouters(db, levers);
    let release: 'current' | 'withoutSemel' | 'unconverted' = 'current';
    const server = await serve((request, response) => {
      const file = files[request.url?.split('?')[0] ?? ''];
      if (file !== undefined) {
        const type = request.url?.endsWith('.js') ? 'text/javascript' : 'text/html';
        return void response.writeHead(200, { 'content-type': `${type}; charset=utf-8` }).end(file);
      }
      const who = request.headers.authorization ?? /customer=([^;]+)/.exec(request.headers.cookie ?? '')?.[1];
      createHTTPHandler({ router: routers[release], createContext: () => ({ customer: who }) })(request, response);
    });
    const proxy = await startHttpProxy(server.url);
    onTestFinished(() => proxy.close().then(server.close));

    const http = (who = () => customer) => ({
      url: proxy.url,
      transformer: superjson,
      headers: async () => ({ authorization: who() }),
    });
    const trpc = (links: TRPCLink<AppRouter>[] = [httpLink(http())]) => createTRPCClient<AppRouter>({ links });

    return {
      customer,
      levers,
      proxy,
      http,
      trpc,
      semel: routers.semel,
      deploy(next: typeof release) {
        release = next;
      },
      client(options: ClientOptions = {}, links?: TRPCLink<AppRouter>[]) {
        const retry = { ...QUICK, ...options.retry };
        const client = createClient(trpc(links), contract, { scope: customer, ...options, retry });
        onTestFinished(client.semel.close);
        return client;
      },
      async webSocketServer() {
        const wss = new WebSocketServer({ host: '127.0.0.1', port: 0 });
        await once(wss, 'listening');
        applyWSSHandler({ wss, router: routers.current, createContext: () => ({ customer }) });
        closeOnce(() => wss.close());
        return { wss, url: `ws://127.0.0.1:${(wss.address() as AddressInfo).port}` };
      },
      /** The SKUs of a customer's committed orders, oldest first. */
      async orders(who = customer) {
        const rows = await query<{ sku: string }>('select sku from orders where customer = $1 order by id', [who]);
        return rows.map((row) => row.sku);
      },
      /** The key of each mutation attempt that reached the proxy. */
      sentKeys: () =>
        proxy.requests.flatMap(({ body }) =>
          [...body.matchAll(/"idempotencyKey":"([^"]*)"/g)].map((match) => match[1]),
        ),
      async timeTravel(interval: string) {
        await moveClock(interval);
        onTestFinished(async () => void (await moveClock('0 days')));
      },
    };
  }
  return { query, visit };
}
