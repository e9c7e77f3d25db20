import { placeOf, storedOutcome } from '../model/entry.js';
import type { Outcome } from '../model/intent.js';
import { conclude } from '../model/transitions.js';
import { isFinal, isSettled, rejected } from '../model/verdict.js';
import { admit, mayBeEqual, namesakes } from './admit.js';
import { deliver, type Run, stopped } from './deliver.js';
import { exchange } from './exchange.js';

async function pursue(run: Run): Promise<Outcome> {
  const { intent, mode } = run;
  if (isFinal(intent.outcome)) {
    // Its effects may have moved on since.
    if (mode === 'lookup' && !stopped(run)) await exchange(run, mode);
    return intent.outcome as Outcome;
  }
  try {
    // If the seal does not get through, the intent must still not be sent behind the person's back.
    if (mode === 'seal')
      await intent.save((entry) => ({ ...entry, paused: true })).catch(intent.ledger.owner.settings.onError);
    const refusal = mode === 'send' && !intent.journaled && !stopped(run) && (await admit(intent));
    return refusal || (await deliver(run));
  } catch (cause) {
    const message = `The journal cannot be used: ${(cause as Error | undefined)?.message}`;
    return { ...rejected('JOURNAL_FAILED', cause), message };
  }
}

/** Writes where a run ended. An entry goes once it is settled and seen, unless a form still shows it. */
async function record(run: Run, found: Outcome): Promise<Outcome> {
  const { intent } = run;
  const { intents, owner } = intent.ledger;
  let ended = conclude({ ...intent.entry, outcome: intent.outcome }, found, run);
  try {
    const { journaled } = intent;
    const saved = await intent.save((entry) => {
      ended = conclude(entry, found, run);
      const { outcome, slot, skewMs = owner.settings.skewMs } = ended;
      const seen = entry.seen || (intent.awaited && isSettled(outcome)) || undefined;
      if (seen && (slot === undefined || outcome.status === 'rejected')) return undefined;
      return { ...ended, seen, skewMs, outcome: storedOutcome(outcome, intent.target.sensitive) };
    });
    if (journaled && !saved) ended = conclude(intent.entry, found, run);
  } catch (error) {
    owner.settings.onError(error);
    // The entry is still there and will be resumed, so the intent is not over.
    if (ended.outcome.status === 'rejected') return { ...ended.outcome, status: 'unknown' };
  }
  if (!intent.journaled) {
    intent.entry = ended;
    if (intents.get(placeOf(ended)) === intent) intents.delete(placeOf(ended));
  }
  return ended.outcome;
}

/** Takes an intent as far as it can go now. Never throws. */
export async function perform(run: Run): Promise<Outcome> {
  const { intent } = run;
  if (intent.refused) return intent.outcome as Outcome;
  const outcome = await record(run, await pursue(run));
  // The app has its answer for this key, so an earlier intent with the same key and payload has nothing to add.
  for (const other of isFinal(outcome) && intent.awaited ? namesakes(intent) : []) {
    if (other.status !== 'sending' && mayBeEqual(other, intent)) {
      await other.dismiss().catch(intent.ledger.owner.settings.onError);
    }
  }
  return outcome;
}
