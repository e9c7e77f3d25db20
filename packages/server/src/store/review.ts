import type { OperationKey } from '../model/address.js';
import { exactTime } from './search.js';
import { epochMs, NOW_MS, type Statement, sameOperation, statement } from './statement.js';

/** An effect that waits for a person, or an operation that is held because of its handler. */
export interface HeldWork extends OperationKey {
  readonly effect: string | null;
  readonly providerKey: string | null;
  readonly reason: string;
  /** Whether the caller is still waiting for an answer, as opposed to an effect in the outbox. */
  readonly holdsCaller: boolean;
  readonly since: number;
  readonly now: number;
  readonly position: string;
  readonly id: string;
}

const HELD = `(
  select key, scope, mutation, name as effect, provider_key::text, review_reason, step is not null as holds_caller,
    created_at as since, provider_key::text as id
  from semel.effects where settled_at is null and due_at is null and state = 'needs_review'
  union all
  select r.key, r.scope, r.mutation, null, null, r.review_reason, true,
    (select accepted_at from semel.operations o where ${sameOperation('o', 'r')}), r.fence::text
  from semel.runs r where r.review_reason <> 'effect'
) held`;

export const COUNT_HELD: Statement<{ count: number }> = statement(`select count(*)::integer as count from ${HELD}`);

/** Oldest first. `after` is the position and the id of the last row of the page before. */
export function readHeld([position = '-infinity', id = '']: readonly string[], limit: number): Statement<HeldWork> {
  return statement(
    `select key, scope, mutation, effect, provider_key as "providerKey", review_reason as reason, holds_caller as "holdsCaller",
      ${epochMs('since')} as since, ${NOW_MS} as now, ${exactTime('since')} as position, id
    from (select * from ${HELD} where (since, id) > ($1::text::timestamptz, $2) order by since, id limit $3::integer) page
    order by page.since, id`,
    position,
    id,
    limit,
  );
}
