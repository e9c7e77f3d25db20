import type { KeyStatus } from '@semel/contract';
import type { ReviewReason } from '../model/recovery.js';
import type { AuditAction } from '../store/audit.js';
import type { RunReviewReason } from '../store/runs.js';

// The command line and the console say the same things in the same words.

export interface ActionWording {
  readonly title: string;
  /** What follows from it, to be read before deciding. */
  readonly consequence: string;
}

export const ACTION_WORDING: Readonly<Record<AuditAction, ActionWording>> = {
  ask_provider: {
    title: 'Ask the provider again',
    consequence:
      'Records what the provider says. The effect is sent only if the provider is certain that it never got it.',
  },
  retry: {
    title: 'Retry under the same provider key',
    consequence: 'Sends the same effect again. By its declared recovery, that cannot do harm twice.',
  },
  record_happened: {
    title: 'Record that it happened',
    consequence: 'Sends nothing. An operation that waits for it goes on as if the provider had answered.',
  },
  record_did_not_happen: {
    title: 'Record that it did not happen',
    consequence: 'Sends nothing, now or later. An operation that waits for it goes on as if it had been refused.',
  },
  record_refused: {
    title: 'Record that it was refused',
    consequence: "Sends nothing, now or later. An operation that waits for it goes on with the provider's refusal.",
  },
  send_as_new_effect: {
    title: 'Send it again as a new effect',
    consequence: 'Makes a second effect under a new provider key. If the first one happened, it happens twice.',
  },
  resume: {
    title: 'Resume the operation',
    consequence: 'Runs the deployed handler from its last recorded step. No recorded step is repeated.',
  },
  close: {
    title: 'Close the operation',
    consequence:
      'Ends it without running any more of it, and undoes nothing. Its caller learns the state that you give.',
  },
  seal: {
    title: 'Seal the key',
    consequence: 'If the key has not run, it never will. If it has run or is running, nothing changes.',
  },
};

export const STATUS_MEANING: Readonly<Record<KeyStatus, string>> = {
  succeeded: 'It went through. The same key cannot run again.',
  failed: 'It ended in a failure, and the same key cannot run again. Steps that it had committed stay committed.',
  in_progress: 'It is under way, and its outcome is not known yet. Do not start another.',
  needs_review: 'It is held until a person decides. Do not start another.',
  sealed: 'It never ran and never will. It is safe to start a new intent.',
  not_seen: 'There is no record of it, but it may still arrive. Seal the key before anyone starts a new intent.',
  too_old:
    "Its record is gone or past its window, so Semel cannot say whether it ran. It cannot run now. Ask the app's own tables.",
};

const REVIEW_WORDING: Readonly<Record<ReviewReason | RunReviewReason, string>> = {
  outcome_unknown: 'A call may have reached the provider, and recovery could not tell.',
  attempts_exhausted: 'No call reached the provider, and its attempts are used up.',
  answer_unreadable: 'The provider answered, but the answer does not fit its schema.',
  effect: 'It waits for one of its effects.',
  history_unrecognised: 'The deployed handler does not recognise its recorded steps.',
  keeps_failing: 'Its handler keeps failing at the same step.',
};

export function explainReview(reason: string): string {
  return REVIEW_WORDING[reason as ReviewReason] ?? reason;
}
