import type { Journal } from './journal.js';

const STORE = 'intents';
/** An open that queues behind a blocked deletion gets no event, and would hold every send for ever. */
const OPEN_LIMIT_MS = 10_000;

/** Keeps intents in the browser, shared by the tabs of one origin. Give each API on an origin its own `database`. */
export function indexedDbJournal(database = 'semel'): Journal {
  let opening: Promise<IDBDatabase> | undefined;
  let channel: BroadcastChannel | undefined;
  const tabs = () => (channel ??= new BroadcastChannel(database));
  const forget = () => {
    opening = undefined;
  };

  function open(): Promise<IDBDatabase> {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(database, 1);
      setTimeout(() => reject(new Error('IndexedDB did not open')), OPEN_LIMIT_MS);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const db = request.result;
        // Whoever is deleting the database would otherwise wait for this connection for ever.
        db.onclose = db.onversionchange = () => {
          db.close();
          forget();
        };
        resolve(db);
      };
    });
  }

  /** Resolves with what `work` gave, once its transaction has committed. */
  async function transact<T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => T): Promise<T> {
    opening ??= open();
    opening.catch(forget);
    const transaction = (await opening).transaction(STORE, mode, { durability: 'strict' });
    const result = work(transaction.objectStore(STORE));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  return {
    async list(scope) {
      // An array sorts after every string, so this range is exactly one scope.
      const range = IDBKeyRange.bound([scope], [scope, []]);
      const [keys, texts] = await transact(
        'readonly',
        (store) => [store.getAllKeys(range), store.getAll(range)] as const,
      );
      return keys.result.map((key, at) => [(key as [string, string])[1], `${texts.result[at]}`]);
    },
    async update(scope, name, change) {
      const key = [scope, name];
      let write: IDBRequest | undefined;
      let failure: unknown;
      await transact('readwrite', (store) => {
        const read = store.get(key);
        read.onsuccess = () => {
          try {
            const before = read.result === undefined ? undefined : `${read.result}`;
            const after = change(before);
            if (after !== before) write = after === undefined ? store.delete(key) : store.put(after, key);
          } catch (error) {
            failure = error;
          }
        };
      });
      if (failure) throw failure;
      if (write) tabs().postMessage(key);
    },
    watch(scope, changed) {
      const listener = ({ data }: MessageEvent) => data?.[0] === scope && changed(data[1]);
      tabs().addEventListener('message', listener);
      return () => tabs().removeEventListener('message', listener);
    },
  };
}
