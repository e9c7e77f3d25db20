import type { OperationKey } from '../model/address.js';
import type { OperationState, RecordAge, Windows } from '../model/record.js';
import { epochMs, interval, NOW_MS, type Statement, sameOperation, statement } from './statement.js';

/** An operation with all that decides how much of it may still be shown. */
export interface ListedOperation extends OperationKey, RecordAge, Windows {
  readonly reference: string | null;
  readonly supersedes: string | null;
  readonly acceptedAt: number | null;
  readonly hasOpenEffects: boolean;
  /** When it was accepted, to the microsecond. */
  readonly position: string;
}

/** Met by an operation that has any of these values. */
export interface Match {
  readonly keys?: readonly string[];
  readonly scopes?: readonly string[];
  readonly references?: readonly string[];
  readonly supersedes?: readonly string[];
  readonly mutations?: readonly string[];
  readonly operations?: readonly OperationKey[];
}

export interface Search {
  /** All must be met. */
  readonly matches: readonly Match[];
  readonly state?: OperationState;
  readonly sinceMs?: number;
  readonly untilMs?: number;
  /** The position, key, scope and mutation of the last row of the page before. */
  readonly after?: readonly string[];
}

export const HAS_OPEN_EFFECTS: string = `exists (select from semel.effects e where ${sameOperation('e', 'o')} and e.settled_at is null offset 0)`;

/** Agrees with `stageOf`: windows hold by the clock, whether or not a purge has run. */
const IS_REMEMBERED = `(o.accepted_at is not null and (
  coalesce(o.settled_at > semel.now() - ${interval('(select h.summary_ms from semel.horizons h where h.mutation = o.mutation)')}, true)
  or ${HAS_OPEN_EFFECTS}))`;

/** A time as text that sorts, and that every session reads back as the same instant. */
export function exactTime(timestamp: string): string {
  return `to_char(${timestamp} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"')`;
}

/** Numbers the parameters of a statement whose conditions vary. */
class Parameters {
  readonly values: (string | number)[] = [];

  readonly add = (value: string | number): string => `$${this.values.push(value)}`;

  list(values: readonly string[], wrap = (parameter: string) => parameter): string {
    return values.map((value) => wrap(this.add(value))).join(', ');
  }
}

function matching(match: Match, parameters: Parameters): string {
  const { keys, scopes, references, supersedes, mutations, operations = [] } = match;
  const among = (column: string, values: readonly string[]) => `o.${column} in (${parameters.list(values)})`;
  const alternatives = [
    keys && among('key', keys),
    scopes && among('scope', scopes),
    supersedes && among('supersedes', supersedes),
    references &&
      `(${among('reference', references)} and hashtext(o.reference) in (${parameters.list(references, (text) => `hashtext(${text})`)}))`,
    // The second half is always true. It lets a rare mutation be found through two partial indexes.
    mutations &&
      `(${among('mutation', mutations)} and (o.settled_at is not null or o.state in ('processing', 'needs_review')))`,
    ...operations.map(
      ({ key, scope, mutation }) => `(o.key, o.scope, o.mutation) = (${parameters.list([key, scope, mutation])})`,
    ),
  ];
  return `(${alternatives.filter(Boolean).join(' or ') || 'false'})`;
}

function select(conditions: readonly string[], order: string, limit: number, parameters: Parameters) {
  const text = `select o.key, o.scope, o.mutation, o.state, o.reference, o.supersedes, o.result is not null as "hasResult",
      ${epochMs('o.accepted_at')} as "acceptedAt", ${epochMs('o.settled_at')} as "settledAt", ${NOW_MS} as now,
      ${exactTime('o.accepted_at')} as position, ${HAS_OPEN_EFFECTS} as "hasOpenEffects",
      coalesce(h.result_ms, 0)::float8 as "resultMs", h.summary_ms::float8 as "summaryMs"
    from (
      select * from semel.operations o where ${conditions.join(' and ')} order by ${order} limit ${parameters.add(limit)}::integer
    ) o left join semel.horizons h on h.mutation = o.mutation order by ${order}`;
  return statement<ListedOperation>(text, ...parameters.values);
}

/** The operations that are still remembered, newest first. */
export function searchOperations(search: Search, limit: number): Statement<ListedOperation> {
  const parameters = new Parameters();
  const { add } = parameters;
  const conditions = [IS_REMEMBERED, ...search.matches.map((match) => matching(match, parameters))];
  if (search.state) conditions.push(`o.state = ${add(search.state)}`);
  if (search.sinceMs !== undefined)
    conditions.push(`o.accepted_at >= to_timestamp(${add(search.sinceMs)}::float8 / 1000)`);
  if (search.untilMs !== undefined)
    conditions.push(`o.accepted_at < to_timestamp(${add(search.untilMs)}::float8 / 1000)`);
  if (search.after) {
    const [position = '', ...identity] = search.after;
    const time = `${add(position)}::text::timestamptz`;
    conditions.push(
      `o.accepted_at <= ${time} and (o.accepted_at, o.key, o.scope, o.mutation) < (${time}, ${parameters.list(identity)})`,
    );
  }
  return select(conditions, 'o.accepted_at desc, o.key desc, o.scope desc, o.mutation desc', limit, parameters);
}

/** The records of which only the key may be told. `matches` must name keys, since no other index holds tombstones. */
export function searchTombstones(matches: readonly Match[], limit: number): Statement<ListedOperation> {
  const parameters = new Parameters();
  const conditions = matches.map(({ mutations, ...match }) =>
    mutations ? `o.mutation in (${parameters.list(mutations)})` : matching(match, parameters),
  );
  return select([...conditions, `not ${IS_REMEMBERED}`], 'o.key, o.scope, o.mutation', limit, parameters);
}

export function readOperation(operation: OperationKey): Statement<ListedOperation> {
  const parameters = new Parameters();
  return select([matching({ operations: [operation] }, parameters)], 'o.key', 1, parameters);
}

/** How far back one mutation's records reach. */
export interface Memory extends Windows {
  readonly mutation: string;
  readonly horizon: number | null;
  readonly restoredAt: number | null;
  readonly now: number;
}

export const READ_MEMORY: Statement<Memory> = statement(`
  select mutation, result_ms::float8 as "resultMs", summary_ms::float8 as "summaryMs", ${epochMs('horizon')} as horizon,
    ${epochMs('restored_at')} as "restoredAt", ${NOW_MS} as now
  from semel.horizons, semel.installation order by mutation`);
