import { decodeValue, type KeyReport } from '@semel/contract';
import { type Entry, placeOf } from '../model/entry.js';
import type { Intent, IntentStatus, Outcome, SendOptions, StopCode } from '../model/intent.js';
import type { Mode } from '../model/transitions.js';
import { isFinal, unknown } from '../model/verdict.js';
import type { Ledger } from './ledger.js';
import { perform } from './run.js';
import type { Target } from './settings.js';

interface Running {
  readonly mode: Mode;
  readonly controller: AbortController;
  readonly done: Promise<Outcome>;
}

/** An intent with its entry in the journal. It does one thing at a time: callers share a run, or take it over. */
export class TrackedIntent implements Intent {
  readonly ledger: Ledger;
  readonly target: Target;
  entry: Entry;
  outcome: Outcome | undefined;
  report: KeyReport | undefined;
  /** The encoded input. For a sensitive mutation it lives only here. */
  payload: string | undefined;
  /** Whether the entry has been written, and not been found gone since. */
  journaled = false;
  /** Whether a caller is waiting to be told the outcome. */
  awaited = false;
  /** Set where the intent is refused for good before anything is sent. */
  refused = false;
  #meaning: string | undefined;
  #running: Running | undefined;

  constructor(ledger: Ledger, target: Target, entry: Entry) {
    this.ledger = ledger;
    this.target = target;
    this.entry = entry;
    this.payload = entry.input;
  }

  get mutation(): string {
    return this.target.path;
  }
  get key(): string {
    return this.entry.key;
  }
  get createdAt(): number {
    return this.entry.createdAt;
  }
  get slot(): string | undefined {
    return this.entry.slot;
  }
  get supersedes(): string | undefined {
    return this.entry.supersedes;
  }
  get input(): unknown {
    return this.payload && decodeValue(this.payload);
  }
  get status(): IntentStatus {
    return this.#running && !isFinal(this.outcome) ? 'sending' : (this.outcome?.status ?? 'new');
  }
  /** Equal for equivalent inputs; `undefined` where the input was not kept, or cannot be compared. */
  get meaning(): string | undefined {
    try {
      this.#meaning ??= this.payload && this.target.meaning(this.input);
    } catch {
      // It holds a NaN that the rules ignored when it was journalled, and no longer do.
    }
    return this.#meaning;
  }

  // A log gets neither the input, which may be sensitive, nor the ledger with every other intent.
  toJSON(): object {
    return { mutation: this.mutation, key: this.key, status: this.status };
  }
  [Symbol.for('nodejs.util.inspect.custom')](): object {
    return this.toJSON();
  }

  // Bound, so that they can be handed to an event or a promise as they are.
  readonly send = (options?: SendOptions): Promise<Outcome> => this.start('send', options);
  readonly lookup = (options?: SendOptions): Promise<Outcome> => this.start('lookup', options);
  readonly seal = (options?: SendOptions): Promise<Outcome> => this.start('seal', options);
  readonly dismiss = async (): Promise<void> => {
    await this.interrupt('ABORTED');
    await this.save(() => undefined);
  };

  start(mode: Mode, { signal, context }: SendOptions = {}): Promise<Outcome> {
    const earlier = this.#running;
    const takesOver = earlier?.mode !== mode && (mode === 'seal' || (mode === 'send' && earlier?.mode !== 'seal'));
    let running = earlier;
    if (!running || takesOver) {
      const controller = new AbortController();
      const endsAt = Date.now() + this.ledger.owner.settings.retry.deadlineMs;
      const done: Promise<Outcome> = this.interrupt('INTERRUPTED')
        .then(() => perform({ intent: this, mode, signal: controller.signal, context, endsAt }))
        .then((outcome) => {
          this.outcome = outcome;
          if (this.#running?.done === done) {
            this.#running = undefined;
            this.awaited = false;
          }
          this.ledger.owner.changed();
          return outcome;
        });
      running = { mode, controller, done };
      this.#running = running;
      this.ledger.owner.changed();
    }
    this.awaited ||= mode !== 'resume';
    const { controller, done } = running;
    const abort = () => controller.abort('ABORTED');
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    return done.finally(() => signal?.removeEventListener('abort', abort));
  }

  /** Ends the run that is under way, if there is one. */
  async interrupt(code: StopCode): Promise<void> {
    const running = this.#running;
    running?.controller.abort(code);
    await running?.done;
  }

  /** Takes on an entry that another tab, or an earlier process, wrote. */
  adopt(entry: Entry): void {
    this.entry = entry;
    this.journaled = true;
    if (!this.#running && !isFinal(this.outcome)) this.outcome = entry.outcome ?? unknown('INTERRUPTED');
  }

  /**
   * Changes this intent's entry atomically; `undefined` removes it. Resolves with false, and changes nothing,
   * if the entry is gone and `create` is not set, or if another intent has its slot.
   */
  async save(change: (entry: Entry) => Entry | undefined, create = false): Promise<boolean> {
    if (!this.journaled && !create) return false;
    const { ledger } = this;
    const place = placeOf(this.entry);
    let own = false;
    const stored = await ledger.update(place, (found) => {
      own = found ? found.id === this.entry.id : !this.journaled;
      return own ? change(found ?? this.entry) : found;
    });
    // Whoever took the entry away may have sent it, and this intent no longer speaks for the slot.
    if (!own && this.journaled) this.entry = { ...this.entry, doubts: this.entry.doubts + 1, slot: undefined };
    this.journaled = own && stored !== undefined;
    if (stored && own) {
      this.entry = stored;
      ledger.intents.set(place, this);
    } else {
      ledger.mirror(place, stored);
    }
    ledger.owner.changed();
    return own;
  }

  /** Stops it from being sent by itself, and frees its slot for the intent that supersedes it. */
  async giveWay(): Promise<void> {
    await this.interrupt('ABORTED');
    await this.save((entry) => ({ ...entry, paused: true }));
    const { entry, ledger } = this;
    if (!this.journaled || entry.slot === undefined) return;
    const moved = { ...entry, slot: undefined };
    // Written before the slot is freed, so that a crash in between loses nothing.
    await ledger.update(entry.id, () => moved);
    this.entry = moved;
    ledger.intents.set(entry.id, this);
    const place = placeOf(entry);
    ledger.mirror(place, await ledger.update(place, (found) => (found?.id === entry.id ? undefined : found)));
  }
}
