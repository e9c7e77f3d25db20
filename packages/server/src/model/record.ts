import type { KeyStatus, Policy } from '@semel/contract';

/** `forgotten` is a tombstone: it says only that the key was used. */
export type OperationState = 'processing' | 'needs_review' | 'succeeded' | 'failed' | 'sealed' | 'forgotten';

export type Windows = Pick<Policy, 'resultMs' | 'summaryMs'>;

/** What decides how much of a record may still be told. Times are epoch milliseconds by the database's clock. */
export interface RecordAge {
  readonly state: OperationState;
  readonly hasResult: boolean;
  readonly settledAt: number | null;
  readonly now: number;
}

export type Stage = 'unsettled' | 'result' | 'summary' | 'tombstone';

/** Windows hold by the clock, whether or not a purge has run. An unsettled effect keeps them open. */
export function stageOf(record: RecordAge, windows: Windows, hasOpenEffects: boolean): Stage {
  if (record.state === 'processing' || record.state === 'needs_review') return 'unsettled';
  if (record.state === 'forgotten' || record.settledAt === null) return 'tombstone';
  const ageMs = hasOpenEffects ? 0 : record.now - record.settledAt;
  if (windows.summaryMs !== null && ageMs >= windows.summaryMs) return 'tombstone';
  return record.hasResult && windows.resultMs > 0 && ageMs < windows.resultMs ? 'result' : 'summary';
}

/** Whether the server may have forgotten a key of which it has no record. */
export function isTooOld(
  bornMs: number | null,
  clock: { now: number; horizon: number | null },
  windows: Windows,
): boolean {
  if (bornMs === null) return false;
  // The horizon arrives as a float, which can fall just short of the birth time that set it.
  if (clock.horizon !== null && bornMs <= Math.round(clock.horizon)) return true;
  return windows.summaryMs !== null && bornMs <= clock.now - windows.summaryMs;
}

export type DuplicateAnswer =
  'sealed' | 'too_old' | 'mismatch' | 'in_progress' | 'needs_review' | 'replay' | 'result_expired';

/** What a duplicate is told. The payload is compared before the outcome, of which a mismatch learns nothing. */
export function answerDuplicate(state: OperationState, stage: Stage, isSamePayload: () => boolean): DuplicateAnswer {
  if (state === 'sealed') return 'sealed';
  if (stage === 'tombstone') return 'too_old';
  if (!isSamePayload()) return 'mismatch';
  if (stage === 'unsettled') return state === 'needs_review' ? 'needs_review' : 'in_progress';
  return stage === 'result' ? 'replay' : 'result_expired';
}

export function statusOf(state: OperationState, stage: Stage): KeyStatus {
  if (state === 'sealed') return 'sealed';
  if (state === 'forgotten' || stage === 'tombstone') return 'too_old';
  return state === 'processing' ? 'in_progress' : state;
}
