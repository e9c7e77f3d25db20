import { createTRPCClient, httpLink } from '@trpc/client';
import superjson from 'superjson';
import { createClient } from '../../src/index.js';
import { folderJournal } from '../../src/node.js';
import { contract } from './contract.js';
import type { AppRouter } from './router.js';

const [url = '', scope, folder = '', task] = process.argv.slice(2);
const links = [httpLink({ url, transformer: superjson, headers: { authorization: scope } })];
const shop = createClient(createTRPCClient<AppRouter>({ links }), contract, { scope, journal: folderJournal(folder) });

if (task === 'order') await shop.orders.create({ sku: 'X', quantity: 1 });
const finished = await shop.semel.resume();
console.log(JSON.stringify(finished.map((intent) => intent.status)));
for (const intent of finished) await intent.dismiss();
