import { KEYLESS_PREFIX } from '../model/address.js';
import type { Windows } from '../model/record.js';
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
  readonly cutoffMs: number;
  /** Where the last batch ended, as PostgreSQL wrote it. */
  readonly cursor: string;
}

export interface SweepCounts {
  readonly results: number;
  readonly deleted: number;
  readonly tombstones: number;
}

const HAS_OPEN_EFFECT = `exists (select from semel.effects e where ${sameOperation('e', 'o')} and e.settled_at is null offset 0)`;
const CUTOFF = 'to_timestamp($3::float8 / 1000)';
const BORN = bornAt('o.key');
const IS_KEYLESS = `starts_with(o.key, '${KEYLESS_PREFIX}')`;
const IS_TRUSTED = `coalesce(o.born <= coalesce(o.accepted_at, o.settled_at) + ${CLOCK_SKEW}, false)`;
// A trusted key whose birth is not yet past the window is neither: it waits, for the skew at most.
const IS_DELETABLE = `(${IS_KEYLESS} or (${IS_TRUSTED} and o.born <= ${CUTOFF}))`;
const NEEDS_TOMBSTONE = `not (${IS_KEYLESS} or ${IS_TRUSTED})`;
const EXPIRED = `o.mutation = $1 and num_nonnulls(o.result) = $2::integer and o.settled_at <= ${CUTOFF}
  and o.settled_at >= $4::text::timestamptz and not ${HAS_OPEN_EFFECT}`;

const TOMBSTONE = `state = case when state = 'sealed' then state else 'forgotten' end,
  accepted_at = null, digests = null, reference = null, supersedes = null, result = null`;

/** Changes the rows of `table` that belong to the operations in `owners`, through the table's index. */
function belongingTo(table: string, owners: string, condition = 'true'): string {
  return `ctid = any(array(select c.ctid from ${owners} o, lateral (
    select ctid from semel.${table} c where ${sameOperation('c', 'o')} and ${condition} offset 0) c))`;
}

function dropDetails(owners: string): string {
  return ['effects', 'steps', 'audit']
    .map((table) => `dropped_${table} as (delete from semel.${table} where ${belongingTo(table, owners)})`)
    .join(', ');
}

function batch(columns: string): string {
  return `batch as materialized (select o.ctid as place, o.key, o.scope, o.mutation, o.accepted_at, o.settled_at${columns}
    from semel.operations o where ${EXPIRED} order by o.settled_at limit $5::integer for update of o skip locked)`;
}

const PROGRESS = '(select count(*)::integer from batch) as seen, (select max(settled_at)::text from batch) as cursor';

const PURGE_RESULTS = `with ${batch('')},
  cleared as (update semel.operations set result = null where ctid = any(array(select place from batch))),
  refusals as (update semel.effects set outcome = null where ${belongingTo('effects', 'batch', 'c.outcome is not null')})
  select ${PROGRESS}, (select count(*)::integer from batch) as results, 0 as deleted, 0 as tombstones`;

// The horizon moves in the commit that deletes the keys, so a claim sees one or the other.
const PURGE_SUMMARIES = `with ${batch(`, ${BORN} as born`)},
  doomed as materialized (select * from batch o where ${IS_DELETABLE}),
  marked as materialized (select * from batch o where ${NEEDS_TOMBSTONE}),
  deleted as (delete from semel.operations where ctid = any(array(select place from doomed))),
  tombstones as (update semel.operations set ${TOMBSTONE}, settled_at = null where ctid = any(array(select place from marked))),
  ${dropDetails('(select * from doomed union all select * from marked)')},
  moved as (
    update semel.horizons set horizon = (select max(born) from doomed)
    where mutation = $1 and (select max(born) from doomed) > coalesce(horizon, '-infinity')
  )
  select ${PROGRESS}, 0 as results, (select count(*)::integer from doomed) as deleted, (select count(*)::integer from marked) as tombstones`;

export function purgeBatch(
  sweep: Sweep,
  size: number,
): Statement<SweepCounts & { seen: number; cursor: string | null }> {
  const text = sweep.stage === 'result' ? PURGE_RESULTS : PURGE_SUMMARIES;
  return statement(text, sweep.mutation, Number(sweep.withResult), sweep.cutoffMs, sweep.cursor, size);
}

/** Counts what the sweep would do, for up to `size` operations, with the same cursor as `purgeBatch`. */
export function countBatch(sweep: Sweep, size: number): ReturnType<typeof purgeBatch> {
  const count = (stage: Sweep['stage'], condition: string) =>
    stage === sweep.stage ? `(select count(*)::integer from batch o where ${condition})` : '0';
  // Nothing leaves the index here, so the cursor has to step past the last time, and the batch takes all its ties.
  const text = `with batch as materialized (
      select o.key, o.accepted_at, o.settled_at, ${sweep.stage === 'summary' ? BORN : 'null'} as born from semel.operations o
      where ${EXPIRED} order by o.settled_at fetch first ($5::integer) rows with ties)
    select (select count(*)::integer from batch) as seen, (select (max(settled_at) + interval '1 microsecond')::text from batch) as cursor,
      ${count('result', 'true')} as results, ${count('summary', IS_DELETABLE)} as deleted, ${count('summary', NEEDS_TOMBSTONE)} as tombstones`;
  return statement(text, sweep.mutation, Number(sweep.withResult), sweep.cutoffMs, sweep.cursor, size);
}

const OF_SCOPE = 'o.scope = $1 and o.accepted_at is not null';
const IS_FINISHED = `(o.settled_at is not null and not ${HAS_OPEN_EFFECT})`;

/** A tombstone of a minted key keeps its settling time, so that a later purge can fold it into the horizon. */
export function eraseBatch(scope: string, size: number): Statement<{ erased: number }> {
  return statement(
    `with batch as materialized (
      select o.ctid as place, o.key, o.scope, o.mutation from semel.operations o where ${OF_SCOPE} and ${IS_FINISHED}
      limit $2::integer for update of o
    ), tombstones as (
      update semel.operations o set ${TOMBSTONE}, settled_at = case when ${IS_KEYLESS} or ${BORN} is not null then settled_at end
      where ctid = any(array(select place from batch))
    ), ${dropDetails('batch')}
    select count(*)::integer as erased from batch`,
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
