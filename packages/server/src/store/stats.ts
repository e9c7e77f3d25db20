import { epochMs, interval, NOW_MS, type Statement, statement } from './statement.js';

/** The operations that were accepted in one stretch of time, by their state now. */
export interface OutcomeCounts {
  readonly start: number;
  readonly succeeded: number;
  readonly failed: number;
  readonly sealed: number;
  readonly in_progress: number;
  readonly needs_review: number;
}

const IN_BUCKET = `accepted_at >= b.start and accepted_at < b.start + ${interval('$1')}`;
const inState = (state: string) =>
  `(select count(*)::integer from semel.operations where state = '${state}' and ${IN_BUCKET})`;

/** Reads indexes only. No index holds the successes, so they are what the other states leave over. */
export function countOutcomes(bucketMs: number, buckets: number): Statement<OutcomeCounts> {
  return statement(
    `with counted as materialized (
      select b.start, (select count(*)::integer from semel.operations where ${IN_BUCKET}) as total,
        ${inState('failed')} as failed, ${inState('sealed')} as sealed,
        ${inState('processing')} as in_progress, ${inState('needs_review')} as needs_review
      from (select to_timestamp((floor(${NOW_MS} / $1::float8) - back) * $1::float8 / 1000) as start
        from generate_series(0, $2::integer - 1) back) b
    )
    select ${epochMs('start')} as start, total - failed - sealed - in_progress - needs_review as succeeded,
      failed, sealed, in_progress, needs_review
    from counted order by counted.start`,
    bucketMs,
    buckets,
  );
}

/** Counts unsettled effects by how many of the ascending `boundsMs` their wait has reached. */
export function countBacklogByAge(boundsMs: readonly number[]): Statement<{ band: number; count: number }> {
  return statement(
    `select width_bucket(${NOW_MS} - ${epochMs('coalesce(due_at, created_at)')}, $1::text::float8[]) as band, count(*)::integer as count
    from semel.effects where settled_at is null group by 1`,
    `{${boundsMs.join()}}`,
  );
}

export const READ_SIZE: Statement<{ records: number; bytes: number }> = statement(`
  select greatest(0, max(reltuples) filter (where relname = 'operations'))::float8 as records,
    sum(pg_total_relation_size(oid))::float8 as bytes
  from pg_class where relnamespace = 'semel'::regnamespace and relkind = 'r'`);
