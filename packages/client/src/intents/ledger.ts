import { type Journal, JournalError } from '../journal/journal.js';
import { type Entry, placeOf, readEntry, withoutGaps, writeEntry } from '../model/entry.js';
import type { StopCode } from '../model/intent.js';
import { IntentMap } from './intent-map.js';
import type { Settings, Target } from './settings.js';
import { TrackedIntent } from './tracked-intent.js';

/** What a ledger needs from its client. */
export interface Owner {
  readonly settings: Settings;
  changed(): void;
  /** Why nothing may be sent for this scope now, if so. */
  barred(scope: string | undefined): StopCode | undefined;
}

/** The intents of one scope: its part of the journal, mirrored in memory. The journal has the last word. */
export class Ledger {
  readonly intents: IntentMap = new IntentMap();
  readonly owner: Owner;
  readonly scope: string | undefined;
  /** Whether the journal has been read, or has failed to be. */
  ready = false;
  readonly #journal: Journal;
  /** The journal's name for the scope. No scope is empty, so `''` is free to stand for none. */
  readonly #shelf: string;
  #loading: Promise<void> | undefined;
  #lastOrder = 0;
  /** The entry that was written last, and its text. The next read mostly finds it, and a long one is slow to parse. */
  #lastEntry: Entry | undefined;
  #lastText: string | undefined;

  constructor(owner: Owner, journal: Journal, scope: string | undefined) {
    this.owner = owner;
    this.scope = scope;
    this.#journal = journal;
    this.#shelf = scope ?? '';
  }

  /** Reads the journal once. After a failure the next call tries again. */
  load(): Promise<void> {
    this.#loading ??= this.#readAll()
      .catch((error) => {
        this.#loading = undefined;
        throw error;
      })
      .finally(() => {
        this.ready = true;
        this.owner.changed();
      });
    return this.#loading;
  }

  async #readAll(): Promise<void> {
    if (!this.scope && !this.#journal.volatile) throw new Error('it is kept per scope, and the client has none');
    for (const [place, text] of await this.#journal.list(this.#shelf)) {
      try {
        this.mirror(place, this.#read(place, text));
      } catch (error) {
        this.owner.settings.onError(error);
      }
    }
  }

  #read(place: string, text: string): Entry {
    try {
      // An outcome holds objects that the app has too, and may have edited.
      const isKnown = text === this.#lastText && !this.#lastEntry?.outcome;
      const entry = isKnown ? (this.#lastEntry as Entry) : readEntry(this.#shelf, text);
      if (placeOf(entry) !== place) throw new Error('it is under the wrong name');
      if (!this.owner.settings.targets.has(entry.mutation)) throw new Error(`the contract has no ${entry.mutation}`);
      return entry;
    } catch (cause) {
      throw new JournalError(this.#journal, this.#shelf, place, text, cause);
    }
  }

  /** Follows what other tabs write, until the returned function is called. */
  watch(): (() => void) | undefined {
    return this.#journal.watch?.(this.#shelf, (place) => {
      this.update(place, (entry) => entry)
        .then((entry) => {
          // An intent that is under way here meets the change at its next write.
          if (this.intents.get(place)?.status !== 'sending') this.mirror(place, entry);
          this.owner.changed();
        })
        .catch(this.owner.settings.onError);
    });
  }

  /** Changes one entry atomically, and resolves with what is stored afterwards. */
  async update(place: string, change: (stored: Entry | undefined) => Entry | undefined): Promise<Entry | undefined> {
    let after: Entry | undefined;
    await this.#journal.update(this.#shelf, place, (text) => {
      const before = text === undefined ? undefined : this.#read(place, text);
      after = change(before);
      if (after === before) return text;
      const entry = after && withoutGaps(after);
      // The text comes first: if it cannot be written, the last pair must stay a pair.
      this.#lastText = entry && writeEntry(this.#shelf, entry);
      this.#lastEntry = entry;
      return this.#lastText;
    });
    return after;
  }

  /** Makes memory agree with what the journal holds in one place. */
  mirror(place: string, entry: Entry | undefined): void {
    if (!entry) {
      this.intents.delete(place);
      return;
    }
    let intent = this.intents.get(place);
    if (intent?.entry.id !== entry.id) {
      this.#lastOrder = Math.max(this.#lastOrder, entry.order);
      intent = new TrackedIntent(this, this.owner.settings.targets.get(entry.mutation) as Target, entry);
    }
    intent.adopt(entry);
    this.intents.set(place, intent);
  }

  nextOrder(): number {
    this.#lastOrder = Math.max(this.#lastOrder + 1, Date.now());
    return this.#lastOrder;
  }

  /** Oldest first. */
  inOrder(): TrackedIntent[] {
    return [...this.intents.values()].sort((a, b) => a.entry.order - b.entry.order);
  }
}
