import { createTRPCClient, httpBatchLink } from '@trpc/client';
import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import superjson from 'superjson';
import { createClient, indexedDbJournal } from '../../src/index.js';
import { contract } from './contract.js';
import { Form } from './form.js';
import { journalSuite } from './journal-suite.js';
import type { AppRouter } from './router.js';

const trpc = createTRPCClient<AppRouter>({ links: [httpBatchLink({ url: location.origin, transformer: superjson })] });
const settings = new URLSearchParams(location.search);
const shop = createClient(trpc, contract, {
  scope: /customer=([^;]+)/.exec(document.cookie)?.[1],
  retry: { firstDelay: '2ms', maxDelay: '20ms', maxAttempts: Number(settings.get('attempts') ?? 1000) },
});

Object.assign(window, { shop, indexedDbJournal, journalSuite });
hydrateRoot(
  document.getElementById('root') as HTMLElement,
  <StrictMode>
    <Form shop={shop} />
  </StrictMode>,
);
