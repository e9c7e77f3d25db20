import { indexedDbJournal } from '../journal/indexeddb.js';
import { memoryJournal } from '../journal/memory.js';
import type { Intent, StopCode } from '../model/intent.js';
import { codeOf, isSettled } from '../model/verdict.js';
import { Ledger, type Owner } from './ledger.js';
import { type ClientOptions, contained, type Settings } from './settings.js';

/** What a client offers beside its mutations. Each function works when detached from the object. */
export interface ClientControls {
  /**
   * This scope's intents that are under way, held, or settled without anyone having been told. Oldest first.
   * It is the same array until something changes.
   */
  readonly pending: () => readonly Intent[];
  /** Calls `listener` after each change to any intent, until the returned function is called. */
  readonly subscribe: (listener: () => void) => () => void;
  /** Takes up the unsettled intents, oldest first, and resolves with `pending()`. With a scope, it runs by itself on start and reconnect. */
  readonly resume: () => Promise<readonly Intent[]>;
  /** Call it on sign-in and sign-out. The last scope's intents stop, and wait in the journal for their owner. */
  readonly setScope: (scope: string | undefined) => void;
  /** Stops all sending and listening. The journal keeps what is unsettled. */
  readonly close: () => void;
}

/** The state of one client: whose intents it is working for, and who is listening. */
export interface Hub {
  readonly settings: Settings;
  readonly controls: ClientControls;
  readonly ledger: () => Ledger;
}

export function createHub(settings: Settings, options: ClientOptions): Hub {
  const listeners = new Set<(nothing: undefined) => void>();
  const standard = globalThis.document || globalThis.indexedDB ? indexedDbJournal() : memoryJournal();
  let ledger: Ledger;
  let unwatch: (() => void) | undefined;
  let snapshot: readonly Intent[] | undefined;
  let resuming: Promise<unknown> = Promise.resolve();
  let waiting: Promise<readonly Intent[]> | undefined;
  let closed = false;

  const owner: Owner = {
    settings,
    changed() {
      snapshot = undefined;
      for (const listener of listeners) listener(undefined);
    },
    barred: (scope): StopCode | undefined => (closed ? 'CLOSED' : scope === ledger.scope ? undefined : 'SCOPE_CHANGED'),
  };

  function pending(): readonly Intent[] {
    snapshot ??= ledger.inOrder().filter(({ entry }) => !entry.seen);
    return snapshot;
  }

  async function resumeInOrder(): Promise<readonly Intent[]> {
    waiting = undefined;
    const resumed = ledger;
    await resumed.load().catch((error) => resumed.scope && settings.onError(error));
    for (const intent of resumed.inOrder()) {
      if (owner.barred(resumed.scope)) break;
      if (isSettled(intent.outcome) || !intent.journaled) continue;
      // Going on without the server would let a later intent overtake this one.
      if (codeOf(await intent.start('resume')) === 'UNREACHABLE') break;
    }
    return pending();
  }

  /** One pass runs at a time, and all who ask meanwhile share the next. */
  function resume(): Promise<readonly Intent[]> {
    waiting ??= resuming.then(resumeInOrder);
    resuming = waiting;
    return waiting;
  }

  function leave(code: StopCode): void {
    unwatch?.();
    for (const intent of ledger?.intents.values() ?? []) void intent.interrupt(code);
  }

  function setScope(scope: string | undefined): void {
    if (scope !== undefined && (typeof scope !== 'string' || scope === '')) {
      throw new TypeError('A scope is a string that is not empty, or undefined when nobody is signed in.');
    }
    if (closed || (ledger && ledger.scope === scope)) return;
    leave('SCOPE_CHANGED');
    // Without a scope nothing tells one person from the next, so nothing is handed on.
    ledger = new Ledger(owner, options.journal ?? (scope ? standard : memoryJournal()), scope);
    unwatch = ledger.watch();
    owner.changed();
    void resume();
  }

  // Without a scope the server cannot tell that someone else has signed in since, and would run the intent as theirs.
  const reconnected = () => ledger.scope && resume();

  setScope(options.scope);
  globalThis.addEventListener?.('online', reconnected);

  return {
    settings,
    ledger: () => ledger,
    controls: {
      pending,
      resume,
      setScope,
      subscribe(listener) {
        const safe = contained(listener, settings.onError);
        listeners.add(safe);
        return () => void listeners.delete(safe);
      },
      close() {
        closed = true;
        leave('CLOSED');
        globalThis.removeEventListener?.('online', reconnected);
      },
    },
  };
}
