import type { Entry } from './entry.js';
import type { Outcome } from './intent.js';
import { codeOf, isFinal, isSettled, unknown } from './verdict.js';

/** `resume` is a send that nobody asked for just now, so it holds wherever a decision is due. */
export type Mode = 'send' | 'resume' | 'lookup' | 'seal';

/** What one run (a `send` with its retries, say) has done so far. */
export interface Progress {
  readonly mode: Mode;
  /** It has added itself to the entry's `doubts`. */
  counted?: boolean;
  /** One of its attempts may have committed. */
  doubtful?: boolean;
  /** Something other than Semel has answered for the mutation, and so may have run it. */
  unenforced?: boolean;
}

export function hasMintedKey(entry: Entry): boolean {
  return entry.key === entry.id;
}

/** Given what `lookup` found, the outcome to stop with; `undefined` if the key may be sent. */
export function hold(
  found: Outcome,
  { mode, unenforced }: Progress,
  hasInput: boolean,
  late: boolean,
): Outcome | undefined {
  const code = codeOf(found);
  if (code !== 'NOT_SEEN' && code !== 'IN_PROGRESS') return found;
  const obstacle = unenforced
    ? 'NOT_ENFORCED'
    : !hasInput
      ? 'INPUT_NOT_KEPT'
      : late && mode !== 'send' && 'WINDOW_PASSED';
  if (obstacle) return code === 'NOT_SEEN' ? unknown(obstacle) : found;
  return mode === 'send' || mode === 'resume' ? undefined : found;
}

/** What the journal says in place of an attempt, if it must not leave. Only a fresh `send` overrules a pause. */
export function preempted({ outcome, paused }: Entry, { mode, counted }: Progress): Outcome | undefined {
  if (mode === 'send' && !counted) return isFinal(outcome) ? outcome : undefined;
  return isSettled(outcome) ? outcome : paused ? unknown('ABORTED') : undefined;
}

/** The entry as it must be stored before an attempt leaves. */
export function beforeAttempt(entry: Entry, { counted }: Progress): Entry {
  return { ...entry, doubts: entry.doubts + (counted ? 0 : 1), paused: undefined, outcome: undefined };
}

/** Turns what one run found into what holds for the intent, given what every other sender has recorded. */
export function conclude(entry: Entry, found: Outcome, progress: Progress): Entry & { readonly outcome: Outcome } {
  const { mode, counted, doubtful, unenforced } = progress;
  const doubts = entry.doubts - (counted && !doubtful ? 1 : 0);
  const code = codeOf(found);
  // Where the app chose the key, a record of another payload proves that this one never ran.
  const disproved = code === 'PAYLOAD_MISMATCH' && !hasMintedKey(entry);
  let outcome = found;
  if (code && (mode === 'send' ? isFinal : isSettled)(entry.outcome)) {
    outcome = entry.outcome as Outcome;
  } else if (found.status === 'rejected' && !disproved && (doubts > 0 || doubtful || mode !== 'send')) {
    outcome = { ...found, status: 'unknown' };
  }
  return { ...entry, doubts, outcome, paused: entry.paused || unenforced || code === 'ABORTED' || undefined };
}
