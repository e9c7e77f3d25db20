import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@semel/harness';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createClientFromPolicy, type Journal, JournalError, memoryJournal, policyTable } from '../src/index.js';
import { type Entry, readEntry, writeEntry } from '../src/model/entry.js';
import { folderJournal } from '../src/node.js';
import { contract } from './support/contract.js';
import { journalSuite } from './support/journal-suite.js';

const SEEDED = { seed: 20_270_102, numRuns: 500 };

describe.each(['memory', 'folder'])('the %s journal', (kind) => {
  test.each(Object.entries(journalSuite))('%s', async (_, check) => {
    const [memory, path] = [memoryJournal(), join(temporaryFolder().path, 'not', 'yet')];
    const open = () => (kind === 'memory' ? memory : folderJournal(path));
    const [actual, expected] = await check(open(), open);
    expect(actual).toEqual(expected);
  });
});

/** What a client finds in a journal while its server cannot be reached. */
async function openOffline(journal: Journal) {
  const errors: JournalError[] = [];
  const offline = { semel: { lookup: { query: () => Promise.reject(new Error('offline')) } } };
  const onError = (error: unknown) => errors.push(error as JournalError);
  const options = { scope: 'ada', journal, onError, retry: { maxAttempts: 1 } };
  const { semel } = createClientFromPolicy(offline, policyTable(contract), options);
  const intents = await semel.resume();
  semel.close();
  return { intents, errors };
}

function copyOfFixture() {
  const { path } = temporaryFolder();
  cpSync(new URL('./fixtures/journal-1', import.meta.url), path, { recursive: true });
  const folder = join(path, readdirSync(path)[0] ?? '');
  return { journal: folderJournal(path), folder, files: readdirSync(folder).map((name) => join(folder, name)) };
}

describe('a folder written in format 1', () => {
  test('opens with every intent, in order', async () => {
    const { intents, errors } = await openOffline(copyOfFixture().journal);
    expect(errors).toEqual([]);
    expect(intents).toMatchObject([
      {
        mutation: 'orders.create',
        key: 's1_01a2f100-0000-7000-8000-000000000001',
        input: { sku: 'Æ "1"\n', quantity: 2, deliverOn: new Date('2027-03-01') },
        status: 'unknown',
      },
      { key: 'job-7', slot: 'checkout', outcome: { status: 'succeeded', value: { placedAt: new Date('2027-01-02') } } },
      { mutation: 'orders.again', input: {}, supersedes: 'job-6', outcome: { status: 'unknown', code: 'ABORTED' } },
      { mutation: 'gifts.buy', input: undefined, outcome: { status: 'unknown', code: 'INTERRUPTED' } },
      { outcome: { status: 'failed', failure: { code: 'OUT_OF_STOCK', details: { available: 0 } } } },
    ]);
  });

  test('opens after an editor added a BOM and CRLF, and beside files that are not entries', async () => {
    const { journal, files, folder } = copyOfFixture();
    for (const file of files) writeFileSync(file, `\uFEFF${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
    for (const stray of [`${files[0]}.tmp-123`, join(folder, '.DS_Store')]) writeFileSync(stray, 'half of a write');
    const { intents, errors } = await openOffline(journal);
    expect([intents.length, errors]).toEqual([5, []]);
  });

  test('reports a file cut at any point or filled with any bytes, and can discard it', async () => {
    const damage = fc.oneof(fc.nat(150), fc.uint8Array());
    const property = fc.asyncProperty(fc.nat(4), damage, async (which, how) => {
      const { journal, files, folder } = copyOfFixture();
      const file = files[which] ?? '';
      writeFileSync(file, typeof how === 'number' ? readFileSync(file).subarray(0, how) : how);
      const { intents, errors } = await openOffline(journal);
      expect([intents.length, errors]).toEqual([4, [expect.any(JournalError)]]);
      await errors[0]?.discard();
      expect(readdirSync(folder)).toHaveLength(4);
    });
    await fc.assert(property, { ...SEEDED, numRuns: 30 });
  });
});

test("a folder journal's files are for their owner alone", async () => {
  const { path } = temporaryFolder();
  await folderJournal(path).update('ada', 'a', () => 'text');
  const file = readdirSync(path, { recursive: true, encoding: 'utf8' }).find((name) => name.endsWith('.intent'));
  expect(statSync(join(path, file ?? '')).mode & 0o777).toBe(0o600);
});

describe('an entry', () => {
  const text = fc.string({ unit: 'binary' });
  const value = fc.anything({ withBigInt: true, withMap: true, withSet: true });
  const entries: fc.Arbitrary<Entry> = fc.record(
    {
      id: fc.uuid(),
      mutation: fc.constant('orders.create'),
      key: text,
      input: text,
      createdAt: fc.nat(),
      order: fc.nat(),
      doubts: fc.nat(3),
      slot: text,
      outcome: value.map((value) => ({ status: 'succeeded', value, replayed: true, operationId: 'op' }) as const),
    },
    { requiredKeys: ['id', 'mutation', 'key', 'createdAt', 'order', 'doubts'], noNullPrototype: true },
  );

  test('reads back as it was written, and only in its own scope', () => {
    const property = fc.property(entries, text, (entry, scope) => {
      expect(readEntry(scope, writeEntry(scope, entry))).toEqual(entry);
      expect(() => readEntry(`${scope}!`, writeEntry(scope, entry))).toThrow(/damaged/);
    });
    fc.assert(property, SEEDED);
  });

  test('that was edited anywhere is refused, never read as another intent', () => {
    const property = fc.property(entries, fc.nat(), fc.nat(8), text, (entry, place, removed, inserted) => {
      const written = writeEntry('ada', entry);
      const at = place % written.length;
      const edited = written.slice(0, at) + inserted + written.slice(at + removed);
      fc.pre(edited !== written);
      expect(() => readEntry('ada', edited)).toThrow(/damaged/);
    });
    fc.assert(property, { ...SEEDED, numRuns: 3000 });
  });

  const entry: Entry = { id: 'a', mutation: 'orders.create', key: 'k', createdAt: 0, order: 0, doubts: 1 };
  test.each([
    [writeEntry('ada', entry).replace('intent-1', 'intent-2'), /from a newer Semel/],
    [writeEntry('ada', { ...entry, mutation: 'orders.gone' }), /the contract has no orders.gone/],
    [writeEntry('ada', { ...entry, id: 'b' }), /under the wrong name/],
  ])('that this client cannot use is reported and left as it is: %#', async (text, message) => {
    const journal = memoryJournal();
    await journal.update('ada', 'a', () => text);
    const { intents, errors } = await openOffline(journal);
    expect([intents, errors.map((error) => error.message)]).toEqual([[], [expect.stringMatching(message)]]);
    expect(await journal.list('ada')).toEqual([['a', text]]);
  });
});

test('with 10,000 entries waiting, a call touches only its own', async () => {
  const inner = memoryJournal();
  for (let order = 1; order < 10_000; order++) {
    const id = `${order}`;
    const entry = {
      id,
      mutation: 'orders.create',
      key: id,
      input: `v1:{"sku":"${id}"}`,
      createdAt: 0,
      order,
      doubts: 1,
    };
    await inner.update('ada', id, () => writeEntry('ada', entry));
  }
  const calls: string[] = [];
  const journal: Journal = {
    list: (scope) => inner.list(scope).finally(() => calls.push('list')),
    update: (...call) => inner.update(...call).finally(() => calls.push('update')),
  };
  const trpc = { orders: { create: { mutate: async () => ({ $semel: {}, value: 'placed' }) } } };
  type Shape = { orders: { create(input: object): Promise<unknown> } };
  const options = { scope: 'ada', journal, retry: { maxAttempts: 1 } };
  const shop = createClientFromPolicy<Shape>(trpc, policyTable(contract), options);
  expect(await shop.semel.resume()).toHaveLength(9999);
  calls.length = 0;
  expect(await shop.orders.create({ sku: 'new' })).toBe('placed');
  await expect(shop.orders.create({ sku: '5000' })).rejects.toThrow(/POSSIBLE_DUPLICATE/);
  expect(calls).toEqual(['update', 'update']);
});
