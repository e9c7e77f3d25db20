import type { Journal } from '../../src/index.js';

/** Gives what was observed and what should have been, so that a check can run in a browser and be judged outside it. */
type Check = (journal: Journal, reopen: () => Journal) => Promise<[actual: unknown, expected: unknown]>;

const put = (journal: Journal, scope: string, name: string, text?: string) => journal.update(scope, name, () => text);
const sorted = async (journal: Journal, scope: string) => (await journal.list(scope)).sort();

export const journalSuite: Record<string, Check> = {
  async 'starts empty'(journal) {
    return [await journal.list('ada'), []];
  },

  async 'keeps what was written, replaced and removed for whoever opens it next'(journal, reopen) {
    await put(journal, 'ada', 'a', 'first');
    await put(journal, 'ada', 'b', 'second');
    await journal.update('ada', 'a', (text) => `${text}, changed`);
    await put(journal, 'ada', 'b');
    await put(journal, 'ada', 'never written');
    return [await reopen().list('ada'), [['a', 'first, changed']]];
  },

  async 'keeps scopes apart, however alike they are'(journal) {
    const scopes = ['ada', 'Ada', 'ada ', 'ada/b', 'ad', '..', '\ud800', '\ufffd', '__proto__'];
    for (const [at, scope] of scopes.entries()) await put(journal, scope, 'name', `${at}`);
    return [await Promise.all(scopes.map(journal.list)), scopes.map((_, at) => [['name', `${at}`]])];
  },

  async 'takes any name and any text'(journal) {
    const names = ['../../up', 'CON', 'a', 'A', 'line\nbreak', '\0', '\uffff', '😀', 'n'.repeat(2000)];
    const entries = names.map((name): [string, string] => [name, `«${name}» "text"`]);
    for (const [name, text] of entries) await put(journal, 'ada', name, text);
    return [await sorted(journal, 'ada'), entries.sort()];
  },

  async 'loses none of many updates made at once through two handles'(journal, reopen) {
    const other = reopen();
    const count = (text = '0') => `${Number(text) + 1}`;
    await Promise.all(Array.from({ length: 40 }, (_, at) => (at % 2 ? other : journal).update('ada', 'n', count)));
    return [await journal.list('ada'), [['n', '40']]];
  },

  async 'changes nothing when the change throws, and goes on working'(journal) {
    await put(journal, 'ada', 'a', 'kept');
    const refuse = () => {
      throw new Error('no');
    };
    const message = await journal.update('ada', 'a', refuse).catch((error) => error.message);
    await journal.update('ada', 'a', (text) => `${text}!`);
    return [
      [message, await journal.list('ada')],
      ['no', [['a', 'kept!']]],
    ];
  },
};
