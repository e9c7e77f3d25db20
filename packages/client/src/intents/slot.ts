import { JournalError } from '../journal/journal.js';
import { placeOf } from '../model/entry.js';
import type { IntentOptions, Outcome, SendOptions } from '../model/intent.js';
import { codeOf, isSettled, rejected, tookEffect } from '../model/verdict.js';
import { createIntent } from './create.js';
import type { Ledger } from './ledger.js';
import type { Target } from './settings.js';
import type { TrackedIntent } from './tracked-intent.js';

export type SlotSendOptions = SendOptions & Pick<IntentOptions, 'supersedes'>;

/** A named place for one intent of one mutation, shared by every component, tab and reload of a scope. */
export interface Slot {
  readonly ledger: Ledger;
  readonly target: Target;
  readonly name: string;
}

const placeOfSlot = ({ target, name }: Slot) => placeOf({ id: '', mutation: target.id, slot: name });

export function intentIn(slot: Slot): TrackedIntent | undefined {
  return slot.ledger.intents.get(placeOfSlot(slot));
}

/** What a submit does when the slot is not empty. */
function decide(held: TrackedIntent, fresh: TrackedIntent): 'join' | 'replace' | 'refuse' {
  if (held.key === fresh.supersedes) return 'replace';
  const { status } = held;
  if (status === 'rejected' || status === 'sealed') return 'replace';
  if (held.meaning === fresh.meaning) return 'join';
  if (status === 'sending' || !isSettled(held.outcome)) return 'refuse';
  // A sensitive input was not kept, so nothing shows that this is not the same form sent again.
  return held.meaning === undefined && tookEffect(held.outcome) ? 'refuse' : 'replace';
}

/** Sends the slot's intent if the input is the same, and a new one only where that cannot be a duplicate. */
export async function submit(slot: Slot, input: unknown, options: SlotSendOptions = {}): Promise<Outcome> {
  const { ledger, target, name } = slot;
  const fresh = createIntent(ledger, target, input, { supersedes: options.supersedes }, name);
  if (fresh.refused) return fresh.send();
  const meet = (held: TrackedIntent): Promise<Outcome> | Outcome =>
    held.meaning === fresh.meaning ? held.send(options) : { ...rejected('SLOT_TAKEN'), blockedBy: held };

  // A journal that cannot be read or written is reported by the send.
  await ledger.load().catch(() => {});
  const held = intentIn(slot);
  if (held) {
    if (decide(held, fresh) !== 'replace') return meet(held);
    // An unsettled one is being superseded, and moves out of the slot when the new one is admitted.
    if (held.status !== 'sending' && isSettled(held.outcome)) await held.dismiss().catch(() => {});
  }
  const outcome = await fresh.send(options);
  // Another click or another tab filled the slot first.
  const winner = outcome.status === 'rejected' && (outcome.blockedBy as TrackedIntent | undefined);
  return winner && (codeOf(outcome) === 'SLOT_TAKEN' || winner.slot === name) ? meet(winner) : outcome;
}

/** Empties the slot, unless its intent is unsettled. Resolves with whether it is empty now. */
export async function reset(slot: Slot): Promise<boolean> {
  const { ledger } = slot;
  try {
    await ledger.load();
    const held = intentIn(slot);
    if (held && (held.status === 'sending' || !isSettled(held.outcome))) return false;
    await (held ? held.dismiss() : ledger.update(placeOfSlot(slot), (entry) => entry));
    return true;
  } catch (error) {
    ledger.owner.settings.onError(error);
    if (!(error instanceof JournalError)) return false;
    // A damaged entry would otherwise block its form for good.
    return error.discard().then(
      () => true,
      () => false,
    );
  }
}
