import { useMemo, useSyncExternalStore } from 'react';
import type { SlotSendOptions } from '../intents/slot.js';
import type { Declared, Intent, IntentStatus, Outcome, Rejected } from '../model/intent.js';
import { bindings, type CallArguments, type MutationClient } from '../trpc/client.js';
import { createSlotStore, LOADING } from './slot-store.js';

export interface UseIntentOptions {
  /** Names the form, such as `'checkout'` or `` `refund:${orderId}` ``. One name is one intent, in every tab. */
  readonly slot: string;
}

export interface BoundIntent<M extends Declared> {
  /** `loading` until the journal has been read, as on the server; `idle` while the slot is empty. */
  readonly status: 'loading' | 'idle' | Exclude<IntentStatus, 'new'>;
  readonly intent: Intent<M> | undefined;
  readonly outcome: Outcome<M> | undefined;
  /** Why the latest submit was not sent, while the slot holds another intent. */
  readonly refusal: Rejected | undefined;
  /** Sends the slot's intent if the input is equivalent. Other input starts a new one, unless the old is unsettled. */
  readonly send: (...call: CallArguments<M, SlotSendOptions>) => Promise<Outcome<M>>;
  /** Empties the slot. Resolves with false, and does nothing, while its intent is unsettled. */
  readonly reset: () => Promise<boolean>;
}

/** Binds one intent to a form, across clicks, reloads and tabs, until `reset()`. */
export function useIntent<M extends Declared>(mutation: MutationClient<M>, { slot }: UseIntentOptions): BoundIntent<M> {
  const store = useMemo(() => {
    const binding = bindings.get(mutation);
    if (!binding) throw new TypeError('useIntent takes a mutation of a Semel client, such as shop.orders.create.');
    if (typeof slot !== 'string' || slot === '') throw new TypeError('useIntent needs a slot: a name for the form.');
    return createSlotStore(...binding, slot);
  }, [mutation, slot]);
  const view = useSyncExternalStore(store.subscribe, store.view, () => LOADING);
  return useMemo(() => ({ ...view, send: store.send, reset: store.reset }) as BoundIntent<M>, [view, store]);
}
