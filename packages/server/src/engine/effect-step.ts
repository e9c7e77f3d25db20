import { setTimeout as sleep } from 'node:timers/promises';
import type { SchemaOutput } from '@semel/contract';
import { attemptEffect } from '../effects/attempt.js';
import { startTurn } from '../effects/call.js';
import type { Effect } from '../effects/define.js';
import {
  type EffectChange,
  insertEffects,
  leaseStepEffect,
  readStepEffect,
  type StoredEffect,
} from '../store/effects.js';
import { recordStep, renewLease, whileHeld } from '../store/runs.js';
import type { Statement } from '../store/statement.js';
import { write } from '../store/write.js';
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

function resultOf(
  { core, address }: Holding,
  { state, outcome }: Pick<EffectChange, 'state' | 'outcome'>,
): EffectResult<Effect> | undefined {
  if (state === 'succeeded') return { refused: false, value: core.ledger.open(address, outcome ?? null) };
  if (state === 'refused') return { refused: true, details: core.ledger.open(address, outcome ?? null) };
  return undefined;
}

async function firstRecord(
  { core, run, address, mutation }: Holding,
  step: EffectStep,
): Promise<[Statement<object>, Statement]> {
  const place = { instance: step.name, step: step.position, delayMs: 0, sensitive: mutation.policy.sensitive };
  const draft = await core.ledger.draft(address, step.effect, step.input, place);
  return [
    recordStep(run, core.leaseMs, step.position, { name: step.name, kind: 'effect', result: null }),
    insertEffects(address, [draft], run.restored, whileHeld(run)),
  ];
}

/** Brings a step's effect to an answer, or halts the run. No transaction is open while the provider is called. */
export async function runEffectStep(holding: Holding, step: EffectStep): Promise<EffectResult<Effect>> {
  const { core, run, address } = holding;
  const { name, rules } = core.ledger.definition(step.effect.name);
  const patienceEndsAt = performance.now() + PATIENCE_MS;
  const lease = leaseStepEffect(address, step.position, name, rules.timeLimitMs, whileHeld(run));
  for (let isNew = !step.isRecorded; ; isNew = false) {
    // One commit proves the hold on the run, records the step and records the attempt.
    const [hold, second] = isNew
      ? await firstRecord(holding, step)
      : [renewLease(run, core.leaseMs), readStepEffect(address, step.position)];
    holding.requireLive();
    const turn = startTurn(holding.signal);
    const [held, found, [leased]] = await write(core.database, hold, second, lease);
    if (held.length === 0) throw holding.halt({ kind: 'lease_lost' });

    const current = leased ? await attemptEffect(core.ledger, leased, turn, 0) : undefined;
    const stored = leased ? undefined : (found[0] as StoredEffect | undefined);
    if (!isNew && !leased && stored?.name !== name) {
      throw holding.halt({
        kind: 'review',
        reason: 'history_unrecognised',
        detail: `Step "${step.name}" was not a call of ${name}.`,
      });
    }
    const known = current ?? stored;
    const result = known && resultOf(holding, known);
    if (result) return result;
    if (known?.state === 'needs_review') throw holding.halt({ kind: 'review', reason: 'effect' });

    const dueInMs = stored ? Math.ceil((stored.dueAt ?? 0) - stored.now) : (current?.dueInMs ?? 0);
    const forMs = stored && dueInMs <= 0 ? PAUSED_RECHECK_MS : dueInMs;
    if (performance.now() + forMs > patienceEndsAt) throw holding.halt({ kind: 'waiting', forMs });
    await sleep(forMs + 1);
  }
}
