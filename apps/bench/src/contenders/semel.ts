import { migrate } from '@semel/server';
import { createApp } from '../work/app.js';
import { contract, openPool, placeOrder } from '../work/shop.js';
import type { StartContender } from './contender.js';

export const semel: StartContender = async ({ database }) => {
  const db = openPool(database);
  await migrate(db);
  let app = createApp(db);
  return {
    router: app.router,
    order: ({ key, customer, input }) =>
      app.semel.run(contract.order, { scope: customer, key, input }, ({ tx, input }) =>
        placeOrder(tx, customer, input),
      ),
    checkout: ({ key, customer, input }) =>
      app.router.createCaller({ customer }).checkout({ ...input, idempotencyKey: key }),
    async forget() {
      app = createApp(db);
      await app.semel.ready();
    },
  };
};
