import { setTimeout as sleep } from 'node:timers/promises';
import type { SchemaOutput } from '@semel/contract';
import { attemptEffect } from '../effects/attempt.js';
import { startTurn, type Turn } from '../effects/call.js';
import type { Effect } from '../effects/define.js';
import type { EffectChange, LeasedEffect, StoredEffect } from '../store/effects.js';
import { writeLedger } from '../store/ledger-write.js';
import { renewLease } from '../store/runs.js';
import { leaseStepEffect, readStepEffect, startStepEffect } from '../store/step-effects.js';
import type { Holding } from './holding.js';

/** How long a step waits for a recovery before it lets go of the run, for a retry or a worker to take up. */
const PATIENCE_MS = 2000;
/** An effect that is due and cannot be leased is paused. */
const PAUSED_RECHECK_MS = 1000;

export type EffectResult<E extends Effect> =
  | { readonly refused: false; readonly value: SchemaOutput<E['output']> }
  | { readonly refused: true; readonly details: SchemaOutput<E['refusal']> };

export interface EffectStep {
  readonly position: number;
  readonly name: string;
  readonly effect: Effect;
  readonly input: unknown;
  /** A resumed step uses the input that was stored. */
  readonly isRecorded: boolean;
}

/** The step's effect as the ledger has it, and the turn if this process may act on it now. */
type Found =
  { readonly effect: LeasedEffect; readonly turn: Turn } | { readonly effect: StoredEffect; readonly turn?: undefined };

async function start(holding: Holding, step: EffectStep): Promise<Found> {
  const { core, run, address, mutation } = holding;
  const { timeLimitMs } = core.ledger.definition(step.effect.name).rules;
  const place = { instance: step.name, step: step.position, delayMs: 0, sensitive: mutation.policy.sensitive };
  const draft = await core.ledger.draft(address, step.effect, step.input, place);
  holding.requireLive();
  const turn = startTurn(holding.signal);
  const [[effect]] = await writeLedger(core.database, startStepEffect(run, core.leaseMs, draft, timeLimitMs));
  if (!effect) throw holding.halt({ kind: 'lease_lost' });
  return effect.state === 'sending' ? { effect, turn } : find(holding, step);
}

async function find(holding: Holding, step: EffectStep): Promise<Found> {
  const { core, run } = holding;
  const { name, rules } = core.ledger.definition(step.effect.name);
  holding.requireLive();
  const turn = startTurn(holding.signal);
  const [held, [stored], [leased]] = await writeLedger(
    core.database,
    renewLease(run, core.leaseMs),
    readStepEffect(run, step.position),
    leaseStepEffect(run, step.position, name, rules.timeLimitMs),
  );
  if (held.length === 0) throw holding.halt({ kind: 'lease_lost' });
  if (stored?.name !== name) {
    const detail = `Step "${step.name}" was not a call of ${name}.`;
    throw holding.halt({ kind: 'review', reason: 'history_unrecognised', detail });
  }
  return leased ? { effect: leased, turn } : { effect: stored };
}

/** Takes the effect one move further if it is due. It gives nothing if someone else changed it meanwhile. */
async function advance(
  { core }: Holding,
  found: Found,
): Promise<Pick<EffectChange, 'state' | 'outcome' | 'dueInMs'> | undefined> {
  if (found.turn) return attemptEffect(core.ledger, found.effect, found.turn, 0);
  const { state, outcome, dueAt, now } = found.effect;
  return { state, outcome, dueInMs: dueAt !== null && dueAt > now ? Math.ceil(dueAt - now) : PAUSED_RECHECK_MS };
}

/** Brings a step's effect to an answer, or halts the run. No transaction is open while the provider is called. */
export async function runEffectStep(holding: Holding, step: EffectStep): Promise<EffectResult<Effect>> {
  const { core, address } = holding;
  const patienceEndsAt = performance.now() + PATIENCE_MS;
  for (let found = await (step.isRecorded ? find : start)(holding, step); ; found = await find(holding, step)) {
    const known = await advance(holding, found);
    if (!known) continue;
    const { state, outcome = null, dueInMs = 0 } = known;
    if (state === 'succeeded') return { refused: false, value: core.ledger.open(address, outcome) };
    if (state === 'refused') return { refused: true, details: core.ledger.open(address, outcome) };
    if (state === 'needs_review') throw holding.halt({ kind: 'review', reason: 'effect' });
    if (performance.now() + dueInMs > patienceEndsAt) throw holding.halt({ kind: 'waiting', forMs: dueInMs });
    await sleep(dueInMs + 1, undefined, { signal: holding.signal });
  }
}
