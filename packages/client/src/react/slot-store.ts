import type { Hub } from '../intents/hub.js';
import type { Ledger } from '../intents/ledger.js';
import type { Target } from '../intents/settings.js';
import { intentIn, reset, type SlotSendOptions, submit } from '../intents/slot.js';
import type { Intent, Outcome, Rejected } from '../model/intent.js';

export interface SlotView {
  readonly status: string;
  readonly intent: Intent | undefined;
  readonly outcome: Outcome | undefined;
  readonly refusal: Rejected | undefined;
}

export interface SlotStore {
  readonly subscribe: (listener: () => void) => () => void;
  /** The same object until something in it changes. */
  readonly view: () => SlotView;
  readonly send: (input?: unknown, options?: SlotSendOptions) => Promise<Outcome>;
  readonly reset: () => Promise<boolean>;
}

export const LOADING: SlotView = { status: 'loading', intent: undefined, outcome: undefined, refusal: undefined };

/** A slot as React reads it. Making one has no effect, so a render that is thrown away costs nothing. */
export function createSlotStore(hub: Hub, target: Target, name: string): SlotStore {
  const slotNow = () => ({ ledger: hub.ledger(), target, name });
  /** A rejected intent leaves the journal at once, so the form remembers it: for that scope and occupant only. */
  let last: { ledger: Ledger; held: Intent | undefined; rejection: Rejected } | undefined;
  let shown = LOADING;

  function current(): SlotView {
    const slot = slotNow();
    if (!slot.ledger.ready) return LOADING;
    const intent = intentIn(slot);
    if (last?.ledger !== slot.ledger || last.held !== intent) last = undefined;
    const rejection = last?.rejection;
    if (!intent) return { ...LOADING, status: rejection?.status ?? 'idle', outcome: rejection };
    const outdated = rejection?.blockedBy === intent && intent.status !== 'unknown' && intent.meaning !== undefined;
    return { status: intent.status, intent, outcome: intent.outcome, refusal: outdated ? undefined : rejection };
  }

  return {
    subscribe: hub.controls.subscribe,
    view() {
      const next = current();
      if ((Object.keys(next) as (keyof SlotView)[]).some((part) => next[part] !== shown[part])) shown = next;
      return shown;
    },
    async send(input, options) {
      const slot = slotNow();
      last = undefined;
      const outcome = await submit(slot, input, options);
      if (outcome.status === 'rejected') last = { ledger: slot.ledger, held: intentIn(slot), rejection: outcome };
      slot.ledger.owner.changed();
      return outcome;
    },
    async reset() {
      const slot = slotNow();
      const emptied = await reset(slot);
      if (emptied) last = undefined;
      slot.ledger.owner.changed();
      return emptied;
    },
  };
}
