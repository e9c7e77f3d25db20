import type { OperationKey } from '../model/address.js';
import {
  about,
  epochMs,
  interval,
  NOW_MS,
  type Statement,
  sameOperation,
  statement,
  THE_OPERATION,
} from './statement.js';

// Every transaction that locks both takes the run's row before its effects' rows, so none can deadlock.

/** A stepped operation whose lease this process holds. */
export interface Run extends OperationKey {
  /** Random rather than counted, so that it cannot come round again after a restore. */
  readonly fence: string;
  readonly version: number;
  /** Resumptions since it last made progress. */
  readonly failures: number;
  readonly restored: boolean;
  readonly input: string;
  readonly caller: string;
  readonly trace: string | null;
}

export interface StoredStep {
  readonly name: string;
  readonly kind: 'transaction' | 'effect';
  readonly result: string | null;
}

export type RunReviewReason = 'effect' | 'history_unrecognised' | 'keeps_failing';

/** How an operation ended. */
export interface Settlement {
  readonly state: 'succeeded' | 'failed';
  readonly reference: string | null;
  readonly result: string | null;
}

export type Holder = OperationKey & { readonly fence: string };

export const HELD: string = `${THE_OPERATION} and fence = $4::uuid`;
const LEASE = `semel.now() + ${interval('$5')}`;

const INSERT = `insert into semel.runs (key, scope, mutation, fence, lease_until, running, version, input, caller, trace)
  values ($1, $2, $3, $4::uuid, ${LEASE}, true, $6::integer, $7, $8, $9)`;

export function insertRun(run: Run, leaseMs: number): Statement {
  return about(run, INSERT, run.fence, leaseMs, run.version, run.input, run.caller, run.trace);
}

/** Takes over the runs that `which` selects among those whose lease has ended, and fences their last holders. */
function takeOver(which: string, limit: string, leaseMs: string): string {
  return `with free as materialized (
      select key, scope, mutation from semel.runs where ${which} and lease_until <= semel.now()
      order by lease_until limit ${limit} for update skip locked
    ), taken as (
      update semel.runs r set fence = gen_random_uuid(), running = true, failures = r.failures + 1,
        lease_until = semel.now() + ${interval(leaseMs)}
      from free where ${sameOperation('r', 'free')} returning r.*
    ), fenced as (
      update semel.effects e set revision = e.revision + 1, due_at = case when e.state = 'sending' then semel.now() else e.due_at end
      from taken where ${sameOperation('e', 'taken')} and e.step is not null and e.due_at is not null
    )
    select key, scope, mutation, fence::text, version, failures, restored, input, caller, trace from taken`;
}

export function takeOverRun(operation: OperationKey, leaseMs: number): Statement<Run> {
  return about(operation, takeOver(THE_OPERATION, '1', '$4'), leaseMs);
}

export function takeOverAbandoned(mutations: readonly string[], limit: number, leaseMs: number): Statement<Run> {
  const text = takeOver('mutation in (select json_array_elements_text($1::text::json))', '$2::integer', '$3');
  return statement(text, JSON.stringify(mutations), limit, leaseMs);
}

export interface RunState {
  readonly fence: string;
  readonly running: boolean;
  readonly leaseLeftMs: number | null;
  readonly reviewReason: RunReviewReason | null;
  /** Enough of the stored input to tell whether it is encrypted. */
  readonly inputStart: string;
}

export function readRunState(operation: OperationKey, lock = false): Statement<RunState> {
  return about(
    operation,
    `select fence::text, running, ${epochMs('lease_until')} - ${NOW_MS} as "leaseLeftMs", review_reason as "reviewReason",
      left(input, 4) as "inputStart"
    from semel.runs where ${THE_OPERATION}${lock ? ' for update' : ''}`,
  );
}

export function readSteps(operation: OperationKey, withResults: boolean): Statement<StoredStep> {
  const result = withResults ? 'result' : 'null::text as result';
  return about(operation, `select name, kind, ${result} from semel.steps where ${THE_OPERATION} order by position`);
}

/** Gives no row to a holder that lost its lease. Until the transaction ends, nobody can take the run over. */
export function lockRun(run: Holder, limit: string): Statement<object> {
  return about(run, `select 1 from semel.runs where ${HELD} and ${limit} for update`, run.fence);
}

export function renewLease(run: Holder, leaseMs: number): Statement<object> {
  return about(run, `update semel.runs set lease_until = ${LEASE} where ${HELD} returning 1`, run.fence, leaseMs);
}

/** Opens a statement that records a step (`$6` to `$9`) and renews the lease. `held` is empty if the lease is lost. */
export const CHECKPOINT: string = `with held as (
    update semel.runs set lease_until = ${LEASE}, failures = 0 where ${HELD} returning key, scope, mutation, restored
  ), step as (
    insert into semel.steps (key, scope, mutation, position, name, kind, result, recorded_at)
    select key, scope, mutation, $6::integer, $7::text, $8::text, $9::text, semel.now() from held
  )`;

const RECORD_STEP = `${CHECKPOINT} select from held`;

/** Must follow `lockRun`. */
export function recordStep(run: Holder, leaseMs: number, position: number, step: StoredStep): Statement {
  return about(run, RECORD_STEP, run.fence, leaseMs, position, step.name, step.kind, step.result);
}

const LET_GO = 'running = false, fence = gen_random_uuid()';

/** Lets go of a run that met an error, for anyone to resume after `delayMs`. */
export function releaseFailedRun(run: Holder, delayMs: number, error: string): Statement {
  const text = `update semel.runs set ${LET_GO}, lease_until = ${LEASE}, error = $6 where ${HELD}`;
  return about(run, text, run.fence, delayMs, error);
}

/** Must follow `lockRun`. It lets go of a run for `delayMs`, unless the effect that it waits for has just been resolved. */
export function releaseWaitingRun(run: Holder, delayMs: number): Statement {
  const text = `update semel.runs set ${LET_GO}, error = null, failures = 0, lease_until = case
      when exists (select from semel.effects where ${THE_OPERATION} and step is not null and due_at is not null)
      then ${LEASE} else semel.now() end
    where ${HELD}`;
  return about(run, text, run.fence, delayMs);
}

/** Must follow `lockRun`. It gives no row if the effect that it is held for was resolved in the meantime. */
export function holdRun(run: Holder, reason: RunReviewReason, error: string | null): Statement<object> {
  const text = `with held as (
      update semel.runs set ${LET_GO}, lease_until = null, review_reason = $5::text,
        error = coalesce($6::text, error)
      where ${HELD} and ($5::text <> 'effect' or exists (
        select from semel.effects where ${THE_OPERATION} and step is not null and state = 'needs_review'))
      returning 1
    )
    update semel.operations set state = 'needs_review' where ${THE_OPERATION} and exists (select from held) returning 1`;
  return about(run, text, run.fence, reason, error);
}

/** Lets a held or waiting run be resumed at once. One that is running will see the change by itself. */
export function reopenRun(operation: OperationKey): Statement {
  return about(
    operation,
    `with reopened as (
      update semel.runs set lease_until = semel.now(), fence = gen_random_uuid(), review_reason = null, failures = 0
      where ${THE_OPERATION} and not running returning 1
    )
    update semel.operations set state = 'processing' where ${THE_OPERATION} and state = 'needs_review' and exists (select from reopened)`,
  );
}

const SETTLE = `with ended as (delete from semel.runs where ${HELD} returning 1),
  steps as (update semel.steps set result = null where ${THE_OPERATION} and result is not null and exists (select from ended)),
  effects as (update semel.effects set outcome = null
    where ${THE_OPERATION} and (step is not null or $7::text is null) and exists (select from ended))
  update semel.operations set state = $5, settled_at = semel.now(), reference = $6, result = $7
  where ${THE_OPERATION} and exists (select from ended) returning ${NOW_MS} as now`;

/** Stores the outcome and drops all that only a resumption needed. It gives no row to a holder that lost its lease. */
export function settleRun(run: Holder, { state, reference, result }: Settlement): Statement<{ now: number }> {
  return about(run, SETTLE, run.fence, state, reference, result);
}
