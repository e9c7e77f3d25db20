import type { Isolation, Mutation } from '@semel/contract';
import { epochMs, NOW_MS, type Statement, statement } from './statement.js';

export interface Clock {
  readonly now: number;
  readonly horizon: number | null;
}

/** Gives each mutation its horizon row, and publishes its windows for purges that have no contract at hand. */
export function registerMutations(mutations: readonly Mutation[]): Statement {
  const rows = mutations.map(({ id, policy }) => ({
    mutation: id,
    result_ms: policy.resultMs,
    summary_ms: policy.summaryMs,
  }));
  // A mutation that is new after a restore may have been in use in the part of history that was lost.
  return statement(
    `insert into semel.horizons as h (mutation, horizon, result_ms, summary_ms)
    select m.mutation, (select restored_at from semel.installation for share), m.result_ms, m.summary_ms
    from json_to_recordset($1::text::json) as m (mutation text, result_ms bigint, summary_ms bigint) order by m.mutation
    on conflict (mutation) do update set result_ms = excluded.result_ms, summary_ms = excluded.summary_ms
    where (h.result_ms, h.summary_ms) is distinct from (excluded.result_ms, excluded.summary_ms)`,
    JSON.stringify(rows),
  );
}

const READ = `select ${NOW_MS} as now, ${epochMs('horizon')} as horizon from semel.horizons where mutation = $1`;

// Above READ COMMITTED the snapshot may predate a purge. The insert never happens, but it fails with 40001 if the
// row has changed since the snapshot. FOR SHARE would do that too, and steady traffic would then starve the purge.
const READ_IF_CURRENT = `with current as (
  insert into semel.horizons select * from semel.horizons where mutation = $1 on conflict do nothing
) ${READ}`;

/** Must follow the claim or the read of the record: a purge moves the horizon in the commit that deletes the key. */
export function readHorizon(mutation: string, isolation: Isolation = 'read committed'): Statement<Clock> {
  return statement(isolation === 'read committed' ? READ : READ_IF_CURRENT, mutation);
}

export const ON_KNOWN_TIMELINE = '(select timeline = semel.timeline() from semel.installation)';

export const RECORD_FIRST_TIMELINE: Statement = statement(
  'update semel.installation set timeline = semel.timeline() where timeline is null',
);
export const ACCEPT_TIMELINE: Statement = statement(
  'update semel.installation set timeline = semel.timeline() where timeline is not null',
);

/** Whether effects are paused, because the database may have lost commits and nobody has said whether it did. */
export const READ_PAUSED: Statement<{ paused: boolean }> = statement(
  'select case when timeline is null then false else timeline <> semel.timeline() end as paused from semel.installation',
);
