import { type Backoff, backoffMs } from './backoff.js';

/** How often a provider that cannot tell is asked before a person is. */
const MAX_CHECKS = 3;

/** An effect's recovery and limits, in milliseconds. */
export interface RecoveryRules {
  readonly repeatable: boolean;
  readonly deduplicatedForMs: number | null;
  /** How long after a call has ended the provider can be asked; `null` if it cannot. */
  readonly reconcileAfterMs: number | null;
  readonly timeLimitMs: number;
  readonly maxAttempts: number;
  readonly backoff: Backoff;
}

/** What the ledger knows about an unsettled effect. Times are epoch milliseconds by the database's clock. */
export interface EffectProgress {
  readonly now: number;
  /** Calls since it was queued, or since a person last asked for a retry. */
  readonly tries: number;
  readonly checks: number;
  /** When the first call that may have been received was recorded. */
  readonly doubtSince: number | null;
  readonly callEndsAt: number | null;
  /** Set once another resend could teach nothing. */
  readonly resendBarred: boolean;
}

export type ReviewReason = 'outcome_unknown' | 'attempts_exhausted' | 'answer_unreadable';

/** The next state of an effect that has not settled. */
export interface Unsettled {
  readonly state: 'pending' | 'unknown' | 'needs_review';
  readonly dueInMs?: number;
  readonly reviewReason?: ReviewReason;
  /** It is proven that no call so far was received. */
  readonly certain?: true;
  readonly checks?: number;
  readonly resendBarred?: boolean;
}

/** Whether a call that leaves now cannot double an earlier one. The margin is as long again as the call may take. */
export function isResendSafe(effect: Pick<EffectProgress, 'now' | 'doubtSince'>, rules: RecoveryRules): boolean {
  if (effect.doubtSince === null || rules.repeatable) return true;
  if (rules.deduplicatedForMs === null) return false;
  return effect.now + 2 * rules.timeLimitMs <= effect.doubtSince + rules.deduplicatedForMs;
}

function mayResend(effect: EffectProgress, rules: RecoveryRules): boolean {
  return !effect.resendBarred && effect.tries < rules.maxAttempts && isResendSafe(effect, rules);
}

/** What to do about an effect whose outcome is unknown. */
export function recover(effect: EffectProgress, rules: RecoveryRules): 'resend' | 'ask' | Unsettled {
  if (mayResend(effect, rules)) return 'resend';
  if (rules.reconcileAfterMs === null || effect.checks >= MAX_CHECKS) {
    return { state: 'needs_review', reviewReason: 'outcome_unknown' };
  }
  const dueInMs = (effect.callEndsAt ?? 0) + rules.reconcileAfterMs - effect.now;
  return dueInMs > 0 ? { state: 'unknown', dueInMs: Math.ceil(dueInMs) } : 'ask';
}

/** No call so far was received: try again, up to the cap. */
export function afterProvenUnsent(effect: EffectProgress, rules: RecoveryRules): Unsettled {
  const cleared = { certain: true, checks: 0, resendBarred: false } as const;
  return effect.tries < rules.maxAttempts
    ? { ...cleared, state: 'pending', dueInMs: backoffMs(rules.backoff, effect.tries) }
    : { ...cleared, state: 'needs_review', reviewReason: 'attempts_exhausted' };
}

/** A call has just ended, and it or an earlier one may have been received. */
export function afterDoubt(effect: EffectProgress, rules: RecoveryRules): Unsettled {
  const move = recover({ ...effect, callEndsAt: effect.now }, rules);
  const next: Unsettled =
    typeof move === 'string' ? { state: 'unknown', dueInMs: backoffMs(rules.backoff, effect.tries) } : move;
  return { ...next, resendBarred: effect.resendBarred };
}

export function afterCannotTell(effect: EffectProgress, rules: RecoveryRules): Unsettled {
  const checks = effect.checks + 1;
  return checks < MAX_CHECKS
    ? { state: 'unknown', checks, dueInMs: Math.max(rules.reconcileAfterMs ?? 0, backoffMs(rules.backoff, checks)) }
    : { state: 'needs_review', checks, reviewReason: 'outcome_unknown' };
}
