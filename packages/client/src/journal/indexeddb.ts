import { type IDBPDatabase, openDB } from 'idb';
import type { Journal } from './journal.js';

const STORE = 'intents';

/** Keeps intents in the browser, shared by the tabs of one origin. Give each API on an origin its own `database`. */
export function indexedDbJournal(database = 'semel'): Journal {
  let opening: Promise<IDBPDatabase> | undefined;
  let channel: BroadcastChannel | undefined;
  const tabs = () => (channel ??= new BroadcastChannel(database));

  async function open(): Promise<IDBPDatabase> {
    const forget = () => {
      opening = undefined;
    };
    opening ??= openDB(database, 1, {
      upgrade: (db) => db.createObjectStore(STORE),
      // Someone is deleting the database, and would wait for this connection for ever.
      blocking(_from, _to, event) {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
    opening.catch(forget);
    return opening;
  }

  return {
    async list(scope) {
      const { store } = (await open()).transaction(STORE);
      // An array sorts after every string, so this range is exactly one scope.
      const range = IDBKeyRange.bound([scope], [scope, []]);
      const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      return keys.map((key, at) => [(key as [string, string])[1], `${texts[at]}`]);
    },
    async update(scope, name, change) {
      const { store, done } = (await open()).transaction(STORE, 'readwrite', { durability: 'strict' });
      const key = [scope, name];
      const written = store.get(key).then(async (found) => {
        const before = found === undefined ? found : `${found}`;
        const after = change(before);
        if (after === before) return false;
        await (after === undefined ? store.delete(key) : store.put(after, key));
        return true;
      });
      const [changed] = await Promise.all([written, done]);
      if (changed) tabs().postMessage(key);
    },
    watch(scope, changed) {
      const listener = ({ data }: MessageEvent) => data?.[0] === scope && changed(data[1]);
      tabs().addEventListener('message', listener);
      return () => tabs().removeEventListener('message', listener);
    },
  };
}
