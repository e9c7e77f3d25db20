import { mintKey } from '@semel/contract';
import { backoffMs, within } from '../delivery/retry.js';
import { isLate, placeOf } from '../model/entry.js';
import type { Outcome, SendOptions, StopCode } from '../model/intent.js';
import { beforeAttempt, hasMintedKey, hold, type Progress, preempted } from '../model/transitions.js';
import { codeOf, rejected, unknown, type Verdict } from '../model/verdict.js';
import { exchange } from './exchange.js';
import type { TrackedIntent } from './tracked-intent.js';

/** One `send`, `lookup`, `seal` or resumption of an intent. */
export interface Run extends Progress, Pick<SendOptions, 'context'> {
  readonly intent: TrackedIntent;
  /** Its reason is a `StopCode`. */
  readonly signal: AbortSignal;
  readonly endsAt: number;
}

/** How young an intent must be for its key to be replaced. */
const MOMENTS_MS = 60_000;
/** How far past the deadline the lookup that confirms a rejection may go. */
const LAST_CHECK_MS = 5000;

export function stopped({ intent: { ledger }, signal }: Run): StopCode | undefined {
  return ledger.owner.barred(ledger.scope) ?? signal.reason;
}

/** Writes the journal ahead of an attempt. Gives an outcome if the attempt must not leave. */
async function writeAhead(run: Run): Promise<Outcome | undefined> {
  const { intent, mode } = run;
  const { journaled } = intent;
  let instead: Outcome | undefined;
  const saved = await intent.save((entry) => {
    instead = preempted(entry, run);
    return instead ? entry : beforeAttempt(entry, run);
  }, mode === 'send');
  if (saved) {
    run.counted ||= !instead;
    return instead;
  }
  // Another tab has settled or dismissed it, or has filled the slot first.
  if (mode !== 'send') return unknown('INTERRUPTED');
  if (journaled) return writeAhead(run);
  intent.refused = true;
  return { ...rejected('SLOT_TAKEN'), blockedBy: intent.ledger.intents.get(placeOf(intent.entry)) };
}

/** The one case in which a key is replaced: a slow clock made it look old, and its only attempt did not run. */
async function replaceKey(intent: TrackedIntent, serverTime = 0): Promise<boolean> {
  const ageMs = Date.now() - intent.createdAt;
  // Minted keys start with their birth time, so they sort by it. That keeps `keyBirthMs` out of the browser's bundle.
  const wasSlow = hasMintedKey(intent.entry) && intent.key < mintKey(serverTime - ageMs).slice(0, 16);
  if (!wasSlow || Math.abs(ageMs) > MOMENTS_MS) return false;
  const key = mintKey(serverTime);
  await intent.save((entry) => (entry.doubts === 1 ? { ...entry, key } : entry));
  return intent.key === key;
}

async function attempt(run: Run, first: boolean): Promise<Verdict> {
  const { intent, mode } = run;
  const { settings } = intent.ledger.owner;
  const doubted = mode !== 'send' || run.doubtful || intent.entry.doubts > (run.counted ? 1 : 0);
  /** What the server's record says, for when the answer itself cannot be had. */
  let recorded: Outcome | undefined;
  if (doubted) {
    // Only a server that enforces the mutation answers this. Any other would drop the key and run it again.
    const found = await exchange(run, mode === 'seal' ? mode : 'lookup');
    if (found.outcome.status === 'result_expired' && intent.payload) {
      recorded = found.outcome;
      run.doubtful = true;
    } else {
      const late = isLate(intent.entry, Date.now(), settings.skewMs, settings.windowMs);
      const outcome = hold(found.outcome, run, !!intent.payload, late);
      const awaitsWinner = mode === 'seal' && codeOf(outcome) === 'IN_PROGRESS';
      if (outcome) return { ...found, outcome, retry: found.retry || awaitsWinner };
    }
  }
  const instead = !recorded && (await writeAhead(run));
  if (instead) return { outcome: instead };
  const stop = stopped(run);
  if (stop) return { outcome: rejected(stop) };

  const verdict = await exchange(run, 'send');
  const code = codeOf(verdict.outcome);
  if (code === 'KEY_TOO_OLD' && first && !doubted && (await replaceKey(intent, verdict.serverTime))) {
    return attempt(run, false);
  }
  if (verdict.outcome.status !== 'rejected') {
    run.doubtful = true;
    run.unenforced ||= code === 'NOT_ENFORCED';
  }
  // After a mismatch the record is of another payload.
  return recorded && code && code !== 'PAYLOAD_MISMATCH' && !verdict.retry ? { outcome: recorded } : verdict;
}

/** Makes attempts until one ends the matter or a bound is reached. Throws only if the journal does. */
export async function deliver(run: Run): Promise<Outcome> {
  const policy = run.intent.ledger.owner.settings.retry;
  for (let round = 1; !stopped(run); round++) {
    const { outcome, retry, retryAfterMs = 0 } = await attempt(run, round === 1);
    const waitMs = backoffMs(policy, round, retryAfterMs, Math.random());
    // Offline there is nothing to wait for: on reconnect the intents are resumed, in their order.
    const goesOn =
      retry && round < policy.maxAttempts && Date.now() + waitMs < run.endsAt && globalThis.navigator?.onLine !== false;
    if (goesOn) await within(waitMs, run.signal);
    // The device may have slept through the wait.
    if ((retry && stopped(run)) || (goesOn && Date.now() < run.endsAt)) continue;
    // A browser or a proxy may deliver one request twice. A passing error may have met only the second copy, and the
    // app's own checks may have refused it for what the first one did.
    if (outcome.status === 'rejected' && (retry || outcome.code === 'APP_ERROR' || outcome.code === 'FORBIDDEN')) {
      const found = await exchange({ ...run, endsAt: Date.now() + LAST_CHECK_MS }, 'lookup');
      // A caller who may not even ask, as when signed out, was refused for that.
      const isShutOut = !retry && !found.retry && !found.serverTime;
      run.doubtful ||= !isShutOut && codeOf(found.outcome) !== 'NOT_SEEN';
    }
    return outcome;
  }
  run.doubtful ||= run.counted;
  return rejected(stopped(run) as StopCode);
}
