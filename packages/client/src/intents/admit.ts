import { placeOf } from '../model/entry.js';
import type { Rejected } from '../model/intent.js';
import { hasMintedKey } from '../model/transitions.js';
import { isSettled, rejected, tookEffect } from '../model/verdict.js';
import type { TrackedIntent } from './tracked-intent.js';

/** The other intents of the same mutation that have had an outcome and pass the test. */
function earlier(intent: TrackedIntent, test: (other: TrackedIntent) => boolean): TrackedIntent[] {
  const others = [...intent.ledger.intents.values()];
  return others.filter((other) => other !== intent && other.target === intent.target && other.outcome && test(other));
}

/** Earlier intents to which the app gave the same key. */
export function namesakes(intent: TrackedIntent): TrackedIntent[] {
  const { entry, key, ledger } = intent;
  return hasMintedKey(entry) || !ledger.intents.mayHave(key) ? [] : earlier(intent, (other) => other.key === key);
}

/** A sensitive input is not kept, so after a restart nothing shows that it was another. */
export function mayBeEqual(earlier: TrackedIntent, { meaning }: TrackedIntent): boolean {
  return (earlier.meaning ?? meaning) === meaning;
}

/** A success that nobody has been told of is as easy to repeat by mistake as an unknown intent. */
function mayBeRepeated({ outcome, entry }: TrackedIntent): boolean {
  return !isSettled(outcome) || (tookEffect(outcome) && !entry.seen);
}

/** An earlier intent that this one may repeat by mistake. */
function twinOf(intent: TrackedIntent): TrackedIntent | undefined {
  const { intents } = intent.ledger;
  // In this order, the meaning of the input is taken only if there is another to compare it with.
  if (!intents.mayHave(intent.target) || !(intents.mayHave(undefined) || intents.mayHave(intent.meaning))) return;
  return earlier(intent, (other) => mayBeRepeated(other) && mayBeEqual(other, intent))[0];
}

/** Decides whether a new intent may enter the journal, and keeps a place for it if so. */
export async function admit(intent: TrackedIntent): Promise<Rejected | undefined> {
  const { ledger, supersedes } = intent;
  const { intents } = ledger;
  await ledger.load();

  if (supersedes === undefined && hasMintedKey(intent.entry) && intent.entry.doubts === 0) {
    const twin = twinOf(intent);
    if (twin) {
      intent.refused = true;
      // This refusal tells the app of the success, so the next equal call is a deliberate one.
      if (isSettled(twin.outcome)) await twin.send();
      return { ...rejected('POSSIBLE_DUPLICATE'), blockedBy: twin };
    }
  }

  if (intents.size >= ledger.owner.settings.maxEntries) {
    const spare = ledger.inOrder().find((other) => other.status !== 'sending' && isSettled(other.outcome));
    if (!spare) return rejected('JOURNAL_FULL');
    intents.delete(placeOf(spare.entry));
    spare.dismiss().catch(ledger.owner.settings.onError);
  }

  const doubts = intent.entry.doubts + namesakes(intent).filter(mayBeRepeated).length;
  intent.entry = { ...intent.entry, doubts, order: ledger.nextOrder() };
  if (!intents.has(placeOf(intent.entry))) intents.set(placeOf(intent.entry), intent);
  if (supersedes !== undefined) {
    for (const old of [...intents.values()]) if (old !== intent && old.key === supersedes) await old.giveWay();
  }
  return undefined;
}
