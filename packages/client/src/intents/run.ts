import { keyBirthMs, keyProblem, mintKey } from '@semel/contract';
import { backoffMs, within } from '../delivery/retry.js';
import { type Entry, isLate, placeOf, storedOutcome } from '../model/entry.js';
import type { Outcome, Rejected, SendOptions, StopCode } from '../model/intent.js';
import { codeOf, isFinal, isSettled, rejected, unknown, type Verdict } from '../model/verdict.js';
import { admit, hasMintedKey, namesakes } from './admit.js';
import { exchange } from './exchange.js';
import type { Attempt } from './settings.js';
import type { TrackedIntent } from './tracked-intent.js';

/** `resume` is a send that nobody asked for just now, so it holds wherever a decision is due. */
export type Mode = Attempt['kind'] | 'resume';

/** How young an intent must be for its key to be replaced. */
const MOMENTS_MS = 60_000;

function journalFailed(cause: unknown): Rejected {
  const message = `The journal cannot be used: ${(cause as Error | undefined)?.message}`;
  return { ...rejected('JOURNAL_FAILED', cause), message };
}

/** Takes an intent as far as it can go now, and records where it ended. Never throws. */
export async function run(
  intent: TrackedIntent,
  mode: Mode,
  signal: AbortSignal,
  context: SendOptions['context'],
): Promise<Outcome> {
  const { ledger } = intent;
  const { settings } = ledger.owner;
  const endsAt = Date.now() + settings.retry.deadlineMs;
  const ask = (kind: Attempt['kind']) => exchange(intent, kind, endsAt - Date.now(), signal, context);
  const stopped = (): StopCode | undefined => ledger.owner.barred(ledger.scope) ?? signal.reason;
  /** Whether this run has added itself to the entry's `doubts`. */
  let counted = false;
  /** Whether every attempt of this run is known to have committed nothing. */
  let clean = true;
  /** Set once something that is not Semel has answered for the mutation, and so may have run it. */
  let unenforced = false;
  /** What the server's record says, for when the answer itself cannot be had. */
  let recorded: Outcome | undefined;

  /** Why a key that has not settled may not be sent now, if so. */
  function hold(found: Outcome): Outcome | undefined {
    const unseen = codeOf(found) === 'NOT_SEEN';
    if (!unseen && codeOf(found) !== 'IN_PROGRESS') return found;
    const because = (code: StopCode) => (unseen ? unknown(code) : found);
    if (unenforced) return because('NOT_ENFORCED');
    if (!intent.payload) return because('INPUT_NOT_KEPT');
    if (mode === 'send') return undefined;
    if (isLate(intent.entry, Date.now(), settings.skewMs, settings.windowMs)) return because('WINDOW_PASSED');
    return mode === 'resume' ? undefined : found;
  }

  /** Writes the journal ahead of an attempt. Gives an outcome if the attempt must not leave. */
  async function writeAhead(): Promise<Outcome | undefined> {
    const decides = mode === 'send' && !counted;
    let instead: Outcome | undefined;
    const mark = (entry: Entry): Entry => {
      if (decides ? isFinal(entry.outcome) : isSettled(entry.outcome)) instead = entry.outcome;
      else if (entry.paused && !decides) instead = unknown('ABORTED');
      if (instead) return entry;
      return { ...entry, doubts: entry.doubts + (counted ? 0 : 1), paused: undefined, outcome: undefined };
    };
    const wasJournaled = intent.journaled;
    if (await intent.save(mark, mode === 'send')) {
      counted ||= !instead;
      return instead;
    }
    if (mode !== 'send') return unknown('INTERRUPTED');
    if (wasJournaled) return writeAhead();
    intent.refused = true;
    return { ...rejected('SLOT_TAKEN'), blockedBy: ledger.intents.get(placeOf(intent.entry)) };
  }

  /** The one case in which a key is replaced: a slow clock made it look old, and its only attempt did not run. */
  async function replaceKey(serverTime = 0): Promise<boolean> {
    const ageMs = Date.now() - intent.createdAt;
    const wasSlow = (keyBirthMs(intent.key) ?? serverTime) + ageMs < serverTime;
    if (!hasMintedKey(intent) || !wasSlow || Math.abs(ageMs) > MOMENTS_MS) return false;
    const key = mintKey(serverTime);
    await intent.save((entry) => (entry.doubts === 1 ? { ...entry, key, skewMs: settings.skewMs } : entry));
    return intent.key === key;
  }

  async function attempt(first: boolean): Promise<Verdict> {
    const doubted = mode !== 'send' || !clean || intent.entry.doubts > (counted ? 1 : 0);
    if (doubted && !recorded) {
      // Only a server that enforces the mutation answers this. Any other would drop the key and run it again.
      const found = await ask(mode === 'seal' ? mode : 'lookup');
      if (found.outcome.status === 'result_expired' && intent.payload) {
        recorded = found.outcome;
      } else {
        const outcome = hold(found.outcome);
        const awaitsWinner = mode === 'seal' && codeOf(outcome) === 'IN_PROGRESS';
        if (outcome) return { ...found, outcome, retry: found.retry || awaitsWinner };
      }
    }
    const instead = recorded ? undefined : await writeAhead();
    if (instead) return { outcome: instead };
    const stop = stopped();
    if (stop) return { outcome: rejected(stop) };

    const verdict = await ask('send');
    const code = codeOf(verdict.outcome);
    if (code === 'KEY_TOO_OLD' && first && !doubted && (await replaceKey(verdict.serverTime))) return attempt(false);
    clean &&= verdict.outcome.status === 'rejected';
    unenforced ||= code === 'NOT_ENFORCED' && !clean;
    // The record may be of another payload, and a retry has to ask again whether the server still enforces keys.
    if (verdict.retry || code === 'PAYLOAD_MISMATCH') recorded = undefined;
    return code && recorded ? { outcome: recorded } : verdict;
  }

  async function deliver(): Promise<Outcome> {
    if (mode === 'seal') await intent.save((entry) => ({ ...entry, paused: true })).catch(settings.onError);
    const problem = keyProblem(intent.key);
    if (problem) return rejected('KEY_INVALID', new TypeError(`The key cannot be used: ${problem}.`));
    const refusal = mode === 'send' && !intent.journaled && !stopped() && (await admit(intent));
    if (refusal) return refusal;
    for (let round = 1; !stopped(); round++) {
      const { outcome, retry, retryAfterMs = 0 } = await attempt(round === 1);
      if (!retry) return outcome;
      const waitMs = backoffMs(settings.retry, round, retryAfterMs, Math.random());
      // Offline there is nothing to wait for: on reconnect the intents are resumed, in their order.
      const spent = round >= settings.retry.maxAttempts || globalThis.navigator?.onLine === false;
      if (!spent && Date.now() + waitMs < endsAt) await within(waitMs, signal);
      else if (!stopped()) return outcome;
      // The device may have slept through the wait.
      if (Date.now() >= endsAt && !stopped()) return outcome;
    }
    return rejected(stopped() as StopCode);
  }

  /** Turns what this run saw into what holds for the intent, given what every other sender has recorded. */
  function conclude(entry: Entry, found: Outcome): Entry {
    const doubts = entry.doubts - (counted && clean ? 1 : 0);
    const code = codeOf(found);
    let outcome = found;
    if (code && isSettled(entry.outcome) && (mode !== 'send' || isFinal(entry.outcome))) {
      outcome = entry.outcome as Outcome;
    } else if (found.status === 'rejected') {
      // Where the app chose the key, a record of another payload proves that this one never ran.
      const disproved = code === 'PAYLOAD_MISMATCH' && !hasMintedKey(intent);
      if (!disproved && (doubts > 0 || !clean || mode !== 'send')) outcome = { ...found, status: 'unknown' };
    }
    const paused = entry.paused || unenforced || code === 'ABORTED' || undefined;
    return { ...entry, doubts, outcome, paused, skewMs: entry.skewMs ?? settings.skewMs };
  }

  async function record(found: Outcome): Promise<Outcome> {
    let ended = conclude({ ...intent.entry, outcome: intent.outcome }, found);
    try {
      const wasJournaled = intent.journaled;
      const saved = await intent.save((entry) => {
        ended = conclude(entry, found);
        const outcome = ended.outcome as Outcome;
        const seen = entry.seen || (intent.awaited && isSettled(outcome)) || undefined;
        if (seen && (entry.slot === undefined || outcome.status === 'rejected')) return undefined;
        return { ...ended, seen, outcome: storedOutcome(outcome, intent.target.sensitive) };
      });
      if (wasJournaled && !saved) ended = conclude(intent.entry, found);
    } catch (error) {
      settings.onError(error);
      // The entry is still there and will be resumed, so the intent is not over.
      if (ended.outcome?.status === 'rejected') return { ...ended.outcome, status: 'unknown' };
    }
    if (!intent.journaled) {
      intent.entry = { ...intent.entry, doubts: ended.doubts };
      if (ledger.intents.get(placeOf(intent.entry)) === intent) ledger.intents.delete(placeOf(intent.entry));
    }
    return ended.outcome as Outcome;
  }

  if (intent.refused) return intent.outcome as Outcome;
  if (isFinal(intent.outcome)) {
    if (mode === 'lookup' && !stopped()) await ask(mode);
    return record(intent.outcome as Outcome);
  }
  const outcome = await record(await deliver().catch(journalFailed));
  if (isFinal(outcome) && intent.awaited) {
    for (const other of namesakes(intent)) {
      if (other.status !== 'sending' && (other.meaning ?? intent.meaning) === intent.meaning) {
        await other.dismiss().catch(settings.onError);
      }
    }
  }
  return outcome;
}
