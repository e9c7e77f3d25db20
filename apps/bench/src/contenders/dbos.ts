import { DBOS } from '@dbos-inc/dbos-sdk';
import { DrizzleDataSource } from '@dbos-inc/drizzle-datasource';
import type { Call } from '../work/calls.js';
import { charge, confirmOrder, type OrderInput, POOL_SIZE, placeOrder, type Queries } from '../work/shop.js';
import type { StartContender } from './contender.js';

/** A workflow whose id is the key. DBOS has a second pool of the same size for its own tables. */
export const dbos: StartContender = async ({ database }) => {
  const source = new DrizzleDataSource<Queries>('shop', { connectionString: database, max: POOL_SIZE });
  const place = source.registerTransaction(
    (customer: string, input: OrderInput) => placeOrder(source.client, customer, input),
    { name: 'place' },
  );
  const confirm = source.registerTransaction(
    (orderId: string, paid: string) => confirmOrder(source.client, orderId, paid),
    { name: 'confirm' },
  );
  const order = DBOS.registerWorkflow((customer: string, input: OrderInput) => place(customer, input), {
    name: 'order',
  });
  const checkout = DBOS.registerWorkflow(
    async (customer: string, input: OrderInput) => {
      const placed = await place(customer, input);
      await confirm(placed.orderId, await DBOS.runStep(() => charge(placed.orderId), { name: 'charge' }));
      return placed;
    },
    { name: 'checkout' },
  );
  DBOS.setConfig({
    name: 'bench',
    systemDatabaseUrl: database,
    systemDatabasePoolSize: POOL_SIZE,
    logLevel: 'error',
    runAdminServer: false,
  });
  await DBOS.launch();
  const keyed =
    (workflow: typeof order) =>
    ({ key, customer, input }: Call) =>
      DBOS.withNextWorkflowID(`${customer}:${key}`, () => workflow(customer, input));
  return { order: keyed(order), checkout: keyed(checkout) };
};
