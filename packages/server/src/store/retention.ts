import { KEYLESS_PREFIX } from '../model/address.js';
import type { Windows } from '../model/record.js';
import { HAS_OPEN_EFFECTS } from './search.js';
import { bornAt, NOW_MS, type Statement, sameOperation, statement } from './statement.js';

/** A key born later than this after it was accepted came from a wrong clock. It must never move the horizon. */
const CLOCK_SKEW = "interval '5 minutes'";

export interface PublishedWindows extends Windows {
  readonly mutation: string;
  readonly now: number;
}

export const READ_WINDOWS: Statement<PublishedWindows> = statement(
  `select mutation, result_ms::float8 as "resultMs", summary_ms::float8 as "summaryMs", ${NOW_MS} as now
  from semel.horizons order by mutation`,
);

/** One pass over the settled operations of a mutation, oldest first. */
export interface Sweep {
  readonly mutation: string;
  readonly stage: 'result' | 'summary';
  readonly withResult: boolean;
  /** Summaries that settled by this time have expired; `null` where they are kept for ever. */
  readonly summaryCutoffMs: number | null;
  readonly resultCutoffMs: number;
  /** Where the last batch ended, as PostgreSQL wrote it. */
  readonly cursor: string;
}

export interface SweptBatch {
  readonly seen: number;
  readonly cursor: string | null;
  readonly results: number;
  readonly deleted: number;
  readonly tombstones: number;
}

/**
 * Goes before a batch in its transaction. With stale statistics, which a first purge after a bulk load has, the
 * planner would otherwise sort every expired row for each batch.
 */
export const STAY_ON_INDEXES: Statement = statement(
  `select set_config(name, 'off', true) from unnest('{enable_seqscan,enable_bitmapscan,enable_sort,jit}'::text[]) as name`,
);

const BORN = bornAt('o.key');
const IS_KEYLESS = `starts_with(o.key, '${KEYLESS_PREFIX}')`;
/** The horizon can stand in for a trusted key, and nobody can present the key of a keyless call. */
const IS_DELETABLE = `coalesce(${IS_KEYLESS} or ${BORN} <= least(o.accepted_at, o.settled_at) + ${CLOCK_SKEW}, false)`;

const SUMMARY_CUTOFF = 'to_timestamp($3::float8 / 1000)';
const RESULT_CUTOFF = 'to_timestamp($6::float8 / 1000)';
const CURSOR = '$4::text::timestamptz';
/** A trusted key whose birth is not yet past the window waits, for the skew at most. */
const MUST_WAIT = `coalesce(${BORN} > ${SUMMARY_CUTOFF} and ${IS_DELETABLE}, false)`;

// No row is due in both stages, so a dry run counts each once. Of the expired summaries, only those that wait
// lose their results separately.
const DUE = {
  summary: `o.settled_at between ${CURSOR} and ${SUMMARY_CUTOFF} and not ${MUST_WAIT}`,
  result: `o.settled_at between greatest(${CURSOR}, ${SUMMARY_CUTOFF} - ${CLOCK_SKEW}) and ${RESULT_CUTOFF}
    and (${SUMMARY_CUTOFF} is null or o.settled_at > ${SUMMARY_CUTOFF} or ${MUST_WAIT})`,
};

const TOMBSTONE = `state = case when state = 'sealed' then state else 'forgotten' end,
  accepted_at = null, digests = null, reference = null, supersedes = null, result = null`;

/** Changes the rows of `table` that belong to the operations in the batch, through the table's index. */
function ofBatch(table: string, condition = 'true'): string {
  return `ctid = any(array(select c.ctid from batch o, lateral (
    select ctid from semel.${table} c where ${sameOperation('c', 'o')} and ${condition} offset 0) c))`;
}

function inBatch(condition = 'true'): string {
  return `ctid = any(array(select place from batch where ${condition}))`;
}

function count(rows: string): string {
  return `(select count(*)::integer from ${rows})`;
}

const DROP_DETAILS = ['effects', 'steps', 'audit']
  .map((table) => `dropped_${table} as (delete from semel.${table} where ${ofBatch(table)})`)
  .join(', ');

/** Rows that must stay are passed over before the limit, so that no number of them can hold up the rest. */
function batchOf(stage: Sweep['stage'], limit: string): string {
  const fate = stage === 'summary' ? `, ${BORN} as born, ${IS_DELETABLE} as deletable` : '';
  return `batch as materialized (select o.ctid as place, o.key, o.scope, o.mutation, o.settled_at${fate}
    from semel.operations o
    where o.mutation = $1 and num_nonnulls(o.result) = $2::integer and ${DUE[stage]} and not ${HAS_OPEN_EFFECTS}
    order by o.settled_at ${limit})`;
}

/** The cursor is written as JSON writes it, which no `DateStyle` can change. */
function report(cursor: string, { results = '0', deleted = '0', tombstones = '0' }): string {
  return `select count(*)::integer as seen, to_json(${cursor}) #>> '{}' as cursor,
    ${results} as results, ${deleted} as deleted, ${tombstones} as tombstones from batch`;
}

const LOCKED = 'limit $5::integer for update of o skip locked';
const LAST = 'max(settled_at)';
const NEWEST_DELETED = '(select max(born) from batch where deletable)';

const PURGE = {
  result: `with ${batchOf('result', LOCKED)},
    cleared as (update semel.operations set result = null where ${inBatch()} returning 1),
    refusals as (update semel.effects set outcome = null where ${ofBatch('effects', 'c.outcome is not null')})
    ${report(LAST, { results: count('cleared') })}`,
  // The horizon moves in the commit that deletes the keys, so a claim sees one or the other.
  summary: `with ${batchOf('summary', LOCKED)},
    deleted as (delete from semel.operations where ${inBatch('deletable')} returning 1),
    marked as (update semel.operations set ${TOMBSTONE}, settled_at = null where ${inBatch('not deletable')} returning 1),
    moved as (update semel.horizons set horizon = ${NEWEST_DELETED}
      where mutation = $1 and ${NEWEST_DELETED} > coalesce(horizon, '-infinity')),
    ${DROP_DETAILS}
    ${report(LAST, { deleted: count('deleted'), tombstones: count('marked') })}`,
};

// Nothing leaves the index in a dry run, so a batch takes all its ties, and the cursor steps past them.
const WITH_TIES = 'fetch first ($5::integer) rows with ties';
const PAST_LAST = `${LAST} + interval '1 microsecond'`;

const DRY_RUN = {
  result: `with ${batchOf('result', WITH_TIES)} ${report(PAST_LAST, { results: count('batch') })}`,
  summary: `with ${batchOf('summary', WITH_TIES)}
    ${report(PAST_LAST, { deleted: count('batch where deletable'), tombstones: count('batch where not deletable') })}`,
};

export function sweepBatch(sweep: Sweep, size: number, dryRun: boolean): Statement<SweptBatch> {
  const { mutation, stage, withResult, summaryCutoffMs, resultCutoffMs, cursor } = sweep;
  const values = [mutation, Number(withResult), summaryCutoffMs, cursor, size];
  return statement((dryRun ? DRY_RUN : PURGE)[stage], ...values, ...(stage === 'result' ? [resultCutoffMs] : []));
}

const OF_SCOPE = 'o.scope = $1 and o.accepted_at is not null';
const IS_FINISHED = `(o.settled_at is not null and not ${HAS_OPEN_EFFECTS})`;

/**
 * The tombstone of a deletable key keeps its settling time, so that a later purge can fold it into the horizon.
 * A row that a purge changed while this waited for it is seen but not erased; the next batch takes it.
 */
export function eraseBatch(scope: string, size: number): Statement<{ seen: number; erased: number }> {
  return statement(
    `with batch as materialized (
      select o.ctid as place, o.key, o.scope, o.mutation from semel.operations o where ${OF_SCOPE} and ${IS_FINISHED}
      limit $2::integer for update of o
    ), marked as (
      update semel.operations o set ${TOMBSTONE}, settled_at = case when ${IS_DELETABLE} then settled_at end
      where ${inBatch()} returning 1
    ), ${DROP_DETAILS}
    select ${count('batch')} as seen, ${count('marked')} as erased`,
    scope,
    size,
  );
}

export function countScope(scope: string): Statement<{ finished: number; unsettled: number }> {
  return statement(
    `select count(*) filter (where finished)::integer as finished, count(*) filter (where not finished)::integer as unsettled
    from (select ${IS_FINISHED} as finished from semel.operations o where ${OF_SCOPE} offset 0) o`,
    scope,
  );
}

export function listUnsettled(
  scope: string,
  limit: number,
): Statement<{ mutation: string; key: string; state: string }> {
  return statement(
    `select mutation, key, state from semel.operations o where ${OF_SCOPE} and not ${IS_FINISHED} limit $2::integer`,
    scope,
    limit,
  );
}

/** An open claim has read the old horizon, and may be about to commit effects that nobody doubts. */
export const WAIT_FOR_CLAIMS: Statement = statement('lock table semel.operations in share mode');

/** Far more than a lost stretch of history can have added, so that no holder from that stretch matches again. */
const REVISION_LEAP = 1_000_000;

export const MARK_RESTORED: readonly [Statement, Statement<Counted>, Statement<Counted>, Statement<Counted>] = [
  statement('update semel.installation set restored_at = greatest(restored_at, semel.now())'),
  counted('update semel.horizons set horizon = greatest(horizon, semel.now())'),
  counted(`update semel.runs set restored = true, running = false, fence = gen_random_uuid(),
    lease_until = case when lease_until is not null then semel.now() end`),
  // The operation itself may be a second acceptance of a lost one, so doubt goes back to the birth of its key.
  counted(`update semel.effects e set revision = revision + ${REVISION_LEAP}, checks = 0, call_ends_at = semel.now(),
    doubt_since = least(doubt_since, created_at, ${bornAt('e.key')}),
    state = case when state = 'needs_review' then state else 'unknown' end,
    review_reason = case when state = 'needs_review' then 'outcome_unknown' end,
    due_at = case state when 'needs_review' then null when 'pending' then greatest(due_at, semel.now()) else semel.now() end
    where settled_at is null`),
];

interface Counted {
  readonly count: number;
}

function counted(update: string): Statement<Counted> {
  return statement(`with changed as (${update} returning 1) select count(*)::integer as count from changed`);
}
