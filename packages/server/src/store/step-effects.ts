import type { OperationKey } from '../model/address.js';
import { type LeasedEffect, leaseText, type NewEffect, OPERATION_BEGAN, STORED, type StoredEffect } from './effects.js';
import { ON_KNOWN_TIMELINE } from './horizons.js';
import { CHECKPOINT, HELD, type Holder } from './runs.js';
import { about, interval, type Statement, THE_OPERATION } from './statement.js';

const START = `${CHECKPOINT}, start as materialized (
    select case when restored then 'unknown' when ${ON_KNOWN_TIMELINE} then 'sending' else 'pending' end as state from held
  )
  insert into semel.effects as e (key, scope, mutation, step, instance, provider_key, name, sensitive, payload, trace,
    created_at, state, attempts, due_at, doubt_since, call_ends_at)
  select $1, $2, $3, $6::integer, $7::text, $10::uuid, $11::text, $12::boolean, $13::text, $14::text,
    semel.now(), state, (state = 'sending')::integer, due_at,
    case state when 'sending' then semel.now() when 'unknown' then ${OPERATION_BEGAN} end,
    case when state <> 'pending' then due_at end
  from start, lateral (select semel.now() + ${interval("case state when 'sending' then $15::float8 else 0 end")} as due_at) as due
  returning ${STORED}, 0 as "lagMs"`;

/**
 * Records a step with its effect, and the first attempt too: the effect is then `sending`. After a restore it starts
 * as `unknown`, and while effects are paused as `pending`. A holder that lost its lease gets no row.
 */
export function startStepEffect(
  run: Holder,
  leaseMs: number,
  { step, instance, providerKey, name, sensitive, payload, trace }: NewEffect,
  timeLimitMs: number,
): Statement<LeasedEffect> {
  const checkpoint = [run.fence, leaseMs, step, instance, 'effect', null];
  return about(run, START, ...checkpoint, providerKey, name, sensitive, payload, trace, timeLimitMs);
}

const READ = `select ${STORED} from semel.effects e where ${THE_OPERATION} and step = $4::integer and state <> 'replaced'`;

export function readStepEffect(operation: OperationKey, step: number): Statement<StoredEffect> {
  return about(operation, READ, step);
}

const LEASE = leaseText(
  `select ctid, due_at from semel.effects
  where ${THE_OPERATION} and step = $5::integer and name = $6 and due_at <= semel.now()
    and exists (select from semel.runs where ${HELD}) and ${ON_KNOWN_TIMELINE} for update`,
  '$7',
  '0',
);

/** Must follow `renewLease`, which has then locked the run. */
export function leaseStepEffect(run: Holder, step: number, name: string, timeLimitMs: number): Statement<LeasedEffect> {
  return about(run, LEASE, run.fence, step, name, timeLimitMs);
}
