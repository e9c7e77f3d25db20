import type { HttpFault } from '@semel/harness';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Intent, type Journal, memoryJournal } from '../src/index.js';
import { startApp } from './support/app.js';

const steps = fc.array(
  fc.record({
    action: fc.constantFrom('order', 'order', 'send', 'abort', 'lookup', 'seal', 'resume', 'restart'),
    tab: fc.nat(1),
    pick: fc.nat(),
    awaited: fc.boolean(),
  }),
  { minLength: 12, maxLength: 24 },
);
const faults = fc.array(
  fc.constantFrom<HttpFault | undefined>(undefined, 'lose-request', 'lose-answer', { delayMs: 5 }),
  {
    minLength: 10,
    maxLength: 30,
  },
);
const refusals = fc.array(fc.constantFrom(undefined, 'FORBIDDEN' as const, 'SERVICE_UNAVAILABLE' as const));

test('whatever two tabs do on a bad network, no intent runs twice and no outcome is false', async () => {
  const app = await startApp();
  const statuses = new Set<string>();
  const property = fc.asyncProperty(steps, faults, refusals, async (steps, faults, refusals) => {
    const { client, levers, orders, proxy } = await app.visit();
    const journal: Journal = memoryJournal();
    const open = () => client({ journal, retry: { maxAttempts: 2 } });
    const tabs = [open(), open()];
    const queued = [...faults];
    proxy.decide = () => queued.shift();
    levers.refusals.push(...refusals);

    const told: [sku: string, status: string][] = [];
    const running: Promise<unknown>[] = [];
    /** A rejection holds unless someone decides to send that intent again. */
    const resent = new Set<string>();
    const skuOf = (intent: Intent) => (intent.input as { sku: string }).sku;
    for (const [at, { action, tab, pick, awaited }] of steps.entries()) {
      const shop = tabs[tab] ?? open();
      const pending = shop.semel.pending();
      const intent =
        action === 'order' ? shop.orders.create.intent({ sku: `${at}`, quantity: 1 }) : pending[pick % pending.length];
      if (action === 'restart') {
        shop.semel.close();
        tabs[tab] = open();
      } else if (action === 'resume') {
        running.push(shop.semel.resume());
      } else if (intent) {
        if (action === 'send' || action === 'abort') resent.add(skuOf(intent));
        const method = action === 'lookup' || action === 'seal' ? action : 'send';
        const outcome = intent[method]({ signal: action === 'abort' ? AbortSignal.timeout(2) : undefined });
        running.push(outcome.then(({ status }) => told.push([skuOf(intent), status])));
      }
      if (awaited) await running.at(-1);
    }
    await Promise.all(running);
    queued.length = 0;
    levers.refusals.length = 0;
    for (const shop of [...tabs, open()]) await shop.semel.resume();

    const placed = await orders();
    expect(placed).toEqual([...new Set(placed)]);
    for (const [sku, status] of told) {
      statuses.add(status);
      if (status === 'succeeded' || status === 'result_expired') expect(placed).toContain(sku);
      if (status === 'sealed' || (status === 'rejected' && !resent.has(sku))) expect(placed).not.toContain(sku);
    }
  });
  await fc.assert(property, { seed: 20_270_102, numRuns: 30, endOnFailure: true });
  expect([...statuses]).toEqual(expect.arrayContaining(['succeeded', 'rejected', 'sealed', 'unknown']));
});
