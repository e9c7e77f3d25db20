import { SemelError } from '@semel/contract';
import { attemptEffect } from '../effects/attempt.js';
import { startTurn } from '../effects/call.js';
import type { Core } from '../engine/core.js';
import { driveRun, type Program } from '../engine/run.js';
import { addressOf } from '../model/address.js';
import { traced } from '../observe/telemetry.js';
import { leaseOutbox } from '../store/effects.js';
import { writeLedger } from '../store/ledger-write.js';
import { type Run, takeOverAbandoned } from '../store/runs.js';
import type { Source } from './pump.js';

/** How long an outbox lease outlasts its call, for recording the outcome. */
const LONGEST_MARGIN_MS = 5000;

/** Effects in the outbox that are due, among those that this process can send. */
export function dueEffects(core: Core, abort: AbortSignal | undefined): Source {
  const { ledger, database } = core;
  const timeLimits = JSON.stringify(
    Object.fromEntries([...ledger.effects].map(([name, { rules }]) => [name, rules.timeLimitMs])),
  );
  const marginMs = Math.min(core.leaseMs, LONGEST_MARGIN_MS);
  return {
    async take(limit) {
      if (ledger.effects.size === 0) return [];
      await core.registry.ready();
      const turn = startTurn(abort);
      const [effects] = await writeLedger(database, leaseOutbox(timeLimits, marginMs, limit));
      return Array.from(effects, (effect) => async () => {
        await attemptEffect(ledger, effect, turn, marginMs).catch((error) =>
          core.report(error, {
            task: 'deliver',
            mutation: effect.mutation,
            effect: effect.name,
            operationId: addressOf(effect).id,
          }),
        );
      });
    },
  };
}

async function resume(core: Core, run: Run, abort: AbortSignal | undefined): Promise<void> {
  const { mutation } = run;
  const operationId = addressOf(run).id;
  const attributes = { 'semel.mutation': mutation, 'semel.operation_id': operationId };
  try {
    await traced(
      `semel.resume ${mutation}`,
      attributes,
      () => driveRun(core, core.programs.get(mutation) as Program, run, false, abort),
      run.trace,
    );
  } catch (error) {
    // A declared failure is an answer, and waits in the record for the caller.
    if (!(error instanceof SemelError && error.code === 'FAILED'))
      core.report(error, { task: 'resume', mutation, operationId });
  }
}

/** Stepped operations whose lease has ended, among those that this process has a handler for. */
export function abandonedRuns(core: Core, abort: AbortSignal | undefined): Source {
  return {
    async take(limit) {
      if (core.programs.size === 0) return [];
      await core.registry.ready();
      const [runs] = await writeLedger(
        core.database,
        takeOverAbandoned([...core.programs.keys()], limit, core.leaseMs),
      );
      return Array.from(runs, (run) => () => resume(core, run, abort));
    },
  };
}

export function requireConcurrency(concurrency = 16): number {
  if (Number.isInteger(concurrency) && concurrency >= 1 && concurrency <= 1000) return concurrency;
  throw new RangeError('concurrency must be a whole number from 1 to 1000.');
}
