import type { AddressInfo } from 'node:net';
import type { Duration } from '@semel/contract';
import { connect } from '@semel/harness/parts';
import { createHTTPServer } from '@trpc/server/adapters/standalone';
import { createApp } from './router.js';

export interface AppSettings {
  readonly role: 'api' | 'worker';
  readonly driver: 'postgres.js' | 'node-postgres';
  readonly databaseUrl: string;
  readonly prepare: boolean;
  readonly providerSocket: string;
  readonly summary: Duration;
}

const { role, driver, databaseUrl, prepare, providerSocket, summary }: AppSettings = JSON.parse(process.argv[2] ?? '');
// Left alone, postgres.js waits up to 20 s between reconnections, and would sit out the next faults.
const { db } = await connect(driver, `${databaseUrl}?backoff=0.2`, { max: 8, prepare });
const { semel, router } = createApp(db, providerSocket, summary);

if (role === 'worker') {
  semel.worker({ concurrency: 32, purgeEvery: '1s' });
  console.log('ready');
} else {
  const server = createHTTPServer({
    router,
    allowMethodOverride: true,
    createContext: ({ req }) => ({ tenant: String(req.headers.tenant) }),
  }).listen(0, '127.0.0.1', () => console.log(`ready at http://127.0.0.1:${(server.address() as AddressInfo).port}`));
}
