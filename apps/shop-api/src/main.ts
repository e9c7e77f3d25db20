import { readConfig } from './config.js';
import { install } from './database/install.js';
import { openDatabase } from './database/open.js';
import { CONSOLE_ENTRY, operatorConsole } from './http/console.js';
import { plainApi } from './http/plain-api.js';
import { listen } from './http/server.js';
import { trpcHandler } from './http/trpc.js';
import { webPage } from './http/web-page.js';
import { orExit, stopOnSignal } from './lifecycle.js';
import { connectProviders } from './local/providers.js';
import { paymentWebhook } from './payments/webhook.js';
import { createRouter } from './router.js';
import { createShop } from './shop.js';

const config = await orExit('Check the environment', () => readConfig(process.env));
const database = await orExit('Its database cannot be opened', () => openDatabase(config));
await orExit('Its database cannot be set up', () => install(database.db));

export const providers = await connectProviders(config);
const shop = createShop(database.db, providers, config.SHOP_LEASE_MS);
const router = createRouter(shop);

export const server = await orExit('Set PORT to a free port', () =>
  listen(config.PORT, {
    '/trpc': trpcHandler(router),
    '/api': plainApi(shop, router),
    '/console': operatorConsole(shop),
    '/webhooks/payments': paymentWebhook(shop, providers.payments.webhookSecret),
    '/': webPage(),
  }),
);
providers.sendEventsTo(`${server.url}/webhooks/payments`);
const worker = config.WORKER ? shop.semel.worker() : undefined;

stopOnSignal(async () => {
  await Promise.all([server.close(), worker?.stop({ grace: '5s' })]);
  await database.close();
});
console.log(`The shop is at ${server.url} on ${database.description}.`);
console.log(`Its operator's console is at ${server.url}${CONSOLE_ENTRY}`);
console.log('Its sign-in is a DEMO: "Authorization: Bearer <any name>" needs no secret.');
