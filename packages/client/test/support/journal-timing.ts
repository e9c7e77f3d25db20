import { createClientFromPolicy, type Journal } from '../../src/index.js';
import { writeEntry } from '../../src/model/entry.js';

const CALLS = 200;
const WRITES_AT_ONCE = 100;

/** Times a start and a call with `waiting` unknown intents in the journal. The server is a function, so costs nothing. */
export async function timeJournal(journal: Journal, waiting: number) {
  const scope = `holding ${waiting}`;
  const write = (order: number) => {
    const id = `${order}`;
    const input = `v1:{"sku":"${id}","quantity":1}`;
    const entry = { id, mutation: 'order', key: id, input, createdAt: Date.now(), order, doubts: 1 };
    return journal.update(scope, id, () => writeEntry(scope, entry));
  };
  for (let at = 0; at < waiting; at += WRITES_AT_ONCE) {
    await Promise.all(Array.from({ length: WRITES_AT_ONCE }, (_, next) => write(at + next)));
  }

  const trpc = { order: { mutate: async () => ({ $semel: {} }) } };
  const options = { scope, journal, maxEntries: waiting + 1, retry: { maxAttempts: 1 } };
  const started = performance.now();
  const shop = createClientFromPolicy<{ order(input: object): Promise<void> }>(
    trpc,
    { order: { id: 'order' } },
    options,
  );
  await shop.order({ sku: 'first' });
  const firstCallMs = performance.now() - started;
  const times = [];
  for (let call = 0; call < CALLS; call++) {
    const before = performance.now();
    await shop.order({ sku: 'next' });
    times.push(performance.now() - before);
  }
  shop.semel.close();
  const median = times.sort((a, b) => a - b)[CALLS / 2] ?? 0;
  return { waiting, 'start and first call, ms': Math.round(firstCallMs), 'median call, ms': Number(median.toFixed(2)) };
}
