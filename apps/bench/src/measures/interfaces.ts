import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createClient, policyTable, semelLink } from '@semel/client';
import { mintKey } from '@semel/contract';
import { createHttpHandler, migrate } from '@semel/server';
import { createTRPCClient, httpLink } from '@trpc/client';
import { createHTTPServer } from '@trpc/server/adapters/standalone';
import { type Figure, figure, interleave } from '../rig/figure.js';
import { checkedOn, type Stage } from '../rig/stage.js';
import { createApp } from '../work/app.js';
import { drive, sizedInput } from '../work/calls.js';
import { contract, type OrderInput, openPool, placeOrder } from '../work/shop.js';

type Router = ReturnType<typeof createApp>['router'];

const SIZES = { '200 B': 200, '500 KB': 500_000 };
const customer = 'customer-1';

/** One call at a time through each way in. Client and server share this process, so the times include both. */
export async function interfaces(stage: Stage): Promise<Figure[]> {
  const database = await stage.shopDatabase();
  const db = openPool(database.url);
  await migrate(db);
  const { semel, router } = createApp(db);
  const createContext = () => ({ customer });
  const server = createHTTPServer({ router, createContext });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const link = httpLink({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` });
  const plain = createTRPCClient<Router>({ links: [link] });
  const linked = createTRPCClient<Router>({ links: [semelLink(policyTable(contract)), link] });
  const client = createClient(plain, contract);
  const handle = createHttpHandler({ semel, router, createContext, basePath: '/api' });

  const ways = {
    'semel.run': (input: OrderInput) =>
      semel.run(contract.order, { scope: customer, key: mintKey(), input }, ({ tx }) =>
        placeOrder(tx, customer, input),
      ),
    async 'HTTP adapter, without a socket'(input: OrderInput) {
      const headers = { 'content-type': 'application/json', 'idempotency-key': mintKey() };
      const response = await handle(
        new Request('http://127.0.0.1/api/order', { method: 'POST', headers, body: JSON.stringify(input) }),
      );
      if (!response.ok) throw new Error(await response.text());
    },
    'plain tRPC client': (input: OrderInput) => plain.order.mutate({ ...input, idempotencyKey: mintKey() }),
    'Semel client': (input: OrderInput) => client.order(input),
    semelLink: (input: OrderInput) => linked.order.mutate(input),
  };
  const figures: Figure[] = [];
  for (const [size, bytes] of Object.entries(SIZES)) {
    const input = sizedInput(bytes);
    const timeAll = (rounds: number) =>
      interleave(rounds, Object.keys(ways) as (keyof typeof ways)[], async (name) => {
        const run = () => drive({ atOnce: 1, forMs: stage.roundMs / 3 }, () => ways[name](input));
        return (await checkedOn(database, name)(run, ({ calls }) => calls)).p50Ms;
      });
    await timeAll(stage.rounds >> 1);
    const samples = await timeAll(stage.rounds);
    figures.push(figure(`Milliseconds for one call with ${size} of input`, samples));
  }
  server.closeAllConnections();
  server.close();
  await db.$client.end();
  return figures;
}
