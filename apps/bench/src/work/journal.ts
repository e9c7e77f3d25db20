import { createClientFromPolicy, type Journal, type MutationClient } from '@semel/client';
import type { contract } from './shop.js';

const CALLS = 100;
const AT_ONCE = 50;

type Shop = { order: MutationClient<typeof contract.order> };

/**
 * Times a start and a call with `waiting` unknown intents in the journal. It runs in browsers too.
 * The server is a function that answers only for the SKU `answered`, and has no `lookup`.
 */
export async function timeJournal(journal: Journal, waiting: number): Promise<{ openMs: number; callMs: number }> {
  const mutate = async ({ sku }: { sku: string }) =>
    sku === 'answered' ? { $semel: {} } : Promise.reject(new Error('offline'));
  const options = { scope: `holding ${waiting}`, journal, maxEntries: waiting + 1, retry: { maxAttempts: 1 } };
  const open = () => createClientFromPolicy<Shop>({ order: { mutate } }, { order: { id: 'order' } }, options);

  const filling = open();
  for (let at = 0; at < waiting; at += AT_ONCE) {
    await Promise.all(
      Array.from({ length: AT_ONCE }, (_, next) => filling.order.intent({ sku: 'lost', quantity: at + next }).send()),
    );
  }
  filling.semel.close();

  const openedAt = performance.now();
  const shop = open();
  if ((await shop.semel.resume()).length !== waiting) throw new Error('The journal lost entries.');
  const startedAt = performance.now();
  for (let call = 0; call < CALLS; call++) await shop.order({ sku: 'answered', quantity: 1 });
  const callMs = (performance.now() - startedAt) / CALLS;
  shop.semel.close();
  return { openMs: startedAt - openedAt, callMs };
}
