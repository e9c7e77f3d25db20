import type { EffectState } from '@semel/contract';
import type { OperationKey } from '../model/address.js';
import type { EffectProgress } from '../model/recovery.js';
import { ON_KNOWN_TIMELINE } from './horizons.js';
import {
  about,
  bornAt,
  epochMs,
  interval,
  NOW_MS,
  type Statement,
  sameOperation,
  statement,
  THE_OPERATION,
} from './statement.js';

export interface NewEffect {
  readonly providerKey: string;
  readonly name: string;
  readonly instance: string;
  /** The position of its step; `null` in the outbox. */
  readonly step: number | null;
  readonly delayMs: number;
  readonly sensitive: boolean;
  readonly payload: string;
  readonly trace: string | null;
}

export interface StoredEffect extends OperationKey, EffectProgress {
  readonly providerKey: string;
  readonly name: string;
  readonly instance: string;
  readonly step: number | null;
  readonly state: EffectState;
  /** Rises with every change, and fences whoever saw an earlier one. */
  readonly revision: number;
  readonly attempts: number;
  readonly sensitive: boolean;
  readonly dueAt: number | null;
  readonly payload: string | null;
  readonly outcome: string | null;
  readonly providerReference: string | null;
  readonly trace: string | null;
}

/** An effect that this process alone may act on. In state `sending`, its attempt is already recorded. */
export interface LeasedEffect extends StoredEffect {
  readonly lagMs: number;
}

/** A new state for an effect. What is left out stays as it is. */
export interface EffectChange {
  readonly providerKey: string;
  readonly scope: string;
  readonly revision: number;
  readonly state: EffectState;
  readonly dueInMs?: number;
  readonly certain?: boolean;
  readonly callEnded?: boolean;
  /** Starts the cap on attempts afresh. */
  readonly excuseAttempts?: boolean;
  readonly checks?: number;
  readonly resendBarred?: boolean;
  readonly outcome?: string | null;
  readonly providerReference?: string | null;
  readonly reviewReason?: string;
  readonly error?: string;
}

export const STORED: string = `e.provider_key::text as "providerKey", e.key, e.scope, e.mutation, e.name, e.instance, e.step, e.state,
  e.revision, e.attempts, e.attempts - e.attempts_excused as tries, e.checks, e.resend_barred as "resendBarred",
  e.sensitive, e.payload, e.outcome, e.provider_reference as "providerReference", e.trace, ${NOW_MS} as now,
  ${epochMs('e.due_at')} as "dueAt", ${epochMs('e.doubt_since')} as "doubtSince", ${epochMs('e.call_ends_at')} as "callEndsAt"`;

/** The earliest that the operation of an `about` statement can have sent anything, even in history that was lost. */
export const OPERATION_BEGAN: string = `(select least(accepted_at, ${bornAt('key')}) from semel.operations where ${THE_OPERATION})`;

const INSERT = `insert into semel.effects (key, scope, mutation, provider_key, name, instance, step, sensitive, payload,
    trace, created_at, due_at, state, doubt_since, call_ends_at)
  select $1::text, $2::text, $3::text, n."providerKey", n.name, n.instance, n.step, n.sensitive, n.payload,
    n.trace, semel.now(), semel.now() + ${interval('n."delayMs"')}, `;
const NEW_EFFECTS = `from json_to_recordset($4::text::json) as n ("providerKey" uuid, name text, instance text,
    step integer, "delayMs" float8, sensitive boolean, payload text, trace text)`;
const INSERT_PENDING = `${INSERT} 'pending', null, null ${NEW_EFFECTS}`;
const INSERT_IN_DOUBT = `${INSERT} 'unknown', ${OPERATION_BEGAN}, semel.now() ${NEW_EFFECTS}`;

/** After a restore, an effect that a resumed operation makes may have been made and sent before: it starts in doubt. */
export function insertEffects(operation: OperationKey, effects: readonly NewEffect[], inDoubt: boolean): Statement {
  return about(operation, inDoubt ? INSERT_IN_DOUBT : INSERT_PENDING, JSON.stringify(effects));
}

/** Whether an insert failed because its operation already has an effect of that name and instance. */
export function isEffectTwin(error: unknown): boolean {
  const { constraint, constraint_name } = (error ?? {}) as { constraint?: string; constraint_name?: string };
  return (constraint ?? constraint_name) === 'effects_pkey';
}

/** Leases the effects that `due` selects. For a pending one, the same statement records the attempt. */
export function leaseText(due: string, timeLimit: string, margin: string): string {
  const ifPending = (then: string, otherwise: string) =>
    `case when e.state = 'pending' then ${then} else ${otherwise} end`;
  return `with due as materialized (${due})
    update semel.effects e set revision = e.revision + 1,
      state = ${ifPending("'sending'", "'unknown'")},
      attempts = e.attempts + ${ifPending('1', '0')},
      doubt_since = ${ifPending('semel.now()', 'e.doubt_since')},
      call_ends_at = ${ifPending(`semel.now() + ${interval(timeLimit)}`, 'e.call_ends_at')},
      due_at = semel.now() + ${interval(timeLimit)} + ${interval(margin)}
    from due where e.ctid = any(array(select ctid from due)) and e.ctid = due.ctid
    returning ${STORED}, ${NOW_MS} - ${epochMs('due.due_at')} as "lagMs"`;
}

const LEASE_OUTBOX = leaseText(
  `select ctid, due_at from semel.effects
  where settled_at is null and due_at <= semel.now() and step is null and $1::text::jsonb ->> name is not null and ${ON_KNOWN_TIMELINE}
  order by due_at limit $3::integer for update skip locked`,
  '$1::text::jsonb ->> e.name',
  '$2',
);

/** `timeLimits` is JSON: milliseconds by the name of each effect that this process can send. */
export function leaseOutbox(timeLimits: string, marginMs: number, limit: number): Statement<LeasedEffect> {
  return statement(LEASE_OUTBOX, timeLimits, marginMs, limit);
}

/** Records a resend before it leaves. It gives no row if the lease is lost. */
export function recordResend(effect: StoredEffect, timeLimitMs: number, marginMs: number): Statement<StoredEffect> {
  return statement(
    `update semel.effects e set state = 'sending', revision = revision + 1, attempts = attempts + 1,
      call_ends_at = semel.now() + ${interval('$4')}, due_at = semel.now() + ${interval('$4')} + ${interval('$5')}
    where provider_key = $1::uuid and scope = $2 and revision = $3::integer and ${ON_KNOWN_TIMELINE} returning ${STORED}`,
    effect.providerKey,
    effect.scope,
    effect.revision,
    timeLimitMs,
    marginMs,
  );
}

const SETTLED = "('succeeded', 'refused', 'replaced')";
const SETTLES = `c.state in ${SETTLED}`;
/** The details of a refusal are kept no longer than their operation's result. */
const KEEPS_RESULT = `(select o.result is not null or o.settled_at is null from semel.operations o where ${sameOperation('o', 'e')})`;
const CHANGE = `update semel.effects e set state = c.state, revision = e.revision + 1,
    due_at = semel.now() + ${interval('c."dueInMs"')},
    doubt_since = case when c.certain then null else e.doubt_since end,
    call_ends_at = case when c."callEnded" then semel.now() else e.call_ends_at end,
    attempts_excused = case when c."excuseAttempts" then e.attempts else e.attempts_excused end,
    checks = coalesce(c.checks, e.checks), resend_barred = coalesce(c."resendBarred", e.resend_barred),
    outcome = case when c.outcome is null or e.step is not null or ${KEEPS_RESULT} then c.outcome end,
    provider_reference = coalesce(c."providerReference", e.provider_reference),
    review_reason = c."reviewReason",
    settled_at = case when ${SETTLES} then semel.now() end,
    payload = case when ${SETTLES} then null else e.payload end,
    trace = case when ${SETTLES} then null else e.trace end,
    error = case when ${SETTLES} then null else coalesce(c.error, e.error) end
  from json_to_recordset($1::text::json) as c ("providerKey" uuid, scope text, revision integer, state text,
    "dueInMs" float8, certain boolean, "callEnded" boolean, "excuseAttempts" boolean, checks integer,
    "resendBarred" boolean, outcome text, "providerReference" text, "reviewReason" text, error text)
  where e.provider_key = any($2::text::uuid[]) and e.provider_key = c."providerKey" and e.scope = c.scope and e.revision = c.revision
  returning e.provider_key::text as "providerKey", c.revision`;

/** Applies each change whose revision is still current, and names those. */
export function changeEffects(changes: readonly EffectChange[]): Statement<{ providerKey: string; revision: number }> {
  // The keys are given again as an array, which lets any kind of join use the index.
  return statement(CHANGE, JSON.stringify(changes), `{${changes.map((change) => change.providerKey).join()}}`);
}

const READ_ALL = `select ${STORED} from semel.effects e where ${THE_OPERATION} order by e.created_at, e.name, e.instance`;

export function readEffects(operation: OperationKey): Statement<StoredEffect> {
  return about(operation, READ_ALL);
}

export function findEffect(providerKey: string, lock: boolean): Statement<StoredEffect> {
  return statement(
    `select ${STORED} from semel.effects e where provider_key = $1::uuid${lock ? ' for update' : ''}`,
    providerKey,
  );
}

export function findOpenEffect(operation: OperationKey): Statement<object> {
  // By state, since a test of `settled_at` can lead the planner through the whole backlog.
  return about(operation, `select 1 from semel.effects where ${THE_OPERATION} and state not in ${SETTLED} limit 1`);
}

export interface Backlog {
  readonly name: string;
  readonly state: EffectState;
  readonly count: number;
  /** How long the oldest has been due or, in review, has existed. */
  readonly oldestMs: number;
}

export const READ_BACKLOG: Statement<Backlog> = statement(`
  select name, state, count(*)::integer as count,
    greatest(0, ${NOW_MS} - ${epochMs('min(coalesce(due_at, created_at))')}) as "oldestMs"
  from semel.effects where settled_at is null group by name, state order by name, state`);
