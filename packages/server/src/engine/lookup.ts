import type { KeyReport, KeyStatus, Mutation, StepReport } from '@semel/contract';
import type { Address } from '../model/address.js';
import { isTooOld, stageOf, statusOf } from '../model/record.js';
import { readEffects, type StoredEffect } from '../store/effects.js';
import { findHolder } from '../store/holders.js';
import { readHorizon } from '../store/horizons.js';
import { readSummary, type StoredSummary } from '../store/operations.js';
import { readSteps, type StoredStep } from '../store/runs.js';
import type { Statement } from '../store/statement.js';
import { claim } from './claim.js';
import type { Core } from './core.js';

function bare({ id }: Address, status: KeyStatus, now: number): KeyReport {
  return {
    status,
    operationId: id,
    reference: null,
    supersedes: null,
    replayable: false,
    acceptedAt: null,
    settledAt: null,
    serverTime: Math.floor(now),
    steps: [],
    effects: [],
  };
}

export function isOpen({ state }: Pick<StoredEffect, 'state'>): boolean {
  return state !== 'succeeded' && state !== 'refused' && state !== 'replaced';
}

function reportSteps(steps: readonly StoredStep[], effects: readonly StoredEffect[]): StepReport[] {
  const states = new Map(effects.filter(({ state }) => state !== 'replaced').map(({ step, state }) => [step, state]));
  return steps.map(({ name, kind }, position) => ({
    name,
    kind,
    state: kind === 'transaction' ? 'committed' : (states.get(position) ?? 'unknown'),
  }));
}

function report(
  core: Core,
  { policy }: Mutation,
  address: Address,
  summary: StoredSummary,
  steps: StoredStep[],
  effects: StoredEffect[],
): KeyReport {
  const stage = stageOf(summary, policy, effects.some(isOpen));
  const base = bare(address, statusOf(summary.state, stage), summary.now);
  if (stage === 'tombstone') return base;
  return {
    ...base,
    reference: core.keyring.openReference(summary.reference),
    supersedes: summary.supersedes,
    replayable: stage === 'result',
    acceptedAt: summary.acceptedAt && Math.floor(summary.acceptedAt),
    settledAt: summary.settledAt && Math.floor(summary.settledAt),
    steps: reportSteps(steps, effects),
    effects: effects.map(({ name, instance, state, providerKey, providerReference }) => ({
      name,
      instance,
      state,
      providerKey,
      providerReference: core.keyring.openReference(providerReference),
    })),
  };
}

/** Says what became of a key. It takes no lock, so it can neither block an attempt nor make one lose. */
export async function lookup(core: Core, mutation: Mutation, address: Address): Promise<KeyReport> {
  await core.registry.prepare(mutation);
  // The embedded database is busy for as long as an attempt runs, so it cannot be asked.
  if (core.database.driver.embedded && core.attempts.get(address.id)?.phase === 'held') {
    return bare(address, 'in_progress', Date.now());
  }
  let isHeld = false;
  for (let looks = 1; ; looks++) {
    // The order leaves no gap: a claim's lock outlasts its commit, and a purge moves the horizon as it deletes.
    const [[summary], steps, effects, clocks] = await core.database.read(
      readSummary(address),
      readSteps(address, false),
      readEffects(address),
      readHorizon(mutation.id),
    );
    if (summary) return report(core, mutation, address, summary, steps, effects);
    if (looks === 2) {
      const clock = core.registry.requireClock(clocks);
      const status = isHeld ? 'in_progress' : isTooOld(address.bornMs, clock, mutation.policy) ? 'too_old' : 'not_seen';
      return bare(address, status, clock.now);
    }
    isHeld = core.attempts.has(address.id) || (await core.database.read(findHolder(address)))[0].length > 0;
    if (isHeld) await core.reaper.reap();
  }
}

const SEALED = { state: 'sealed', digests: null, supersedes: null, reference: null, result: null } as const;

/** Closes a key that has not run. It is a claim like any other, so it loses cleanly to an attempt that won. */
export async function seal(
  core: Core,
  mutation: Mutation,
  address: Address,
  alongside: readonly Statement[] = [],
): Promise<KeyReport> {
  const claimed = await claim(core, mutation, address, {
    isolation: 'read committed',
    complete: () => ({ statements: alongside, acceptance: SEALED, value: undefined }),
  });
  if (claimed.kind === 'too_old') return bare(address, 'too_old', claimed.now);
  if (claimed.kind === 'committed') {
    const now = Math.floor(claimed.now);
    return { ...bare(address, 'sealed', now), acceptedAt: now, settledAt: now };
  }
  const found = await lookup(core, mutation, address);
  // The attempt that it lost to may have rolled back since. The key is not sealed, and asking again will seal it.
  return found.status === 'not_seen' ? { ...found, status: 'in_progress' } : found;
}
