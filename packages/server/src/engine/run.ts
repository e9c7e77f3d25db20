import { type Mutation, SemelError } from '@semel/contract';
import { operationOf } from '../model/address.js';
import { backoffMs } from '../model/backoff.js';
import { afterCommitting, asSemelError, needsReview } from '../model/refusals.js';
import { boundary } from '../observe/boundary.js';
import { errorText } from '../observe/report.js';
import { writeLedger } from '../store/ledger-write.js';
import {
  holdRun,
  lockRun,
  type Run,
  readSteps,
  releaseFailedRun,
  releaseWaitingRun,
  settleRun,
} from '../store/runs.js';
import { type Core, wakeWorkers } from './core.js';
import type { Busy } from './execute.js';
import { type Halt, Holding } from './holding.js';
import {
  type Answer,
  answerWith,
  DeclaredFailure,
  encodeResult,
  fail,
  failureOf,
  type Outcome,
  successOf,
} from './outcome.js';
import { Steps } from './steps.js';
import { fromApp, misuse } from './workspace.js';

/** Resumptions without progress before a person is asked. With the backoff below, that is about a quarter of an hour. */
const MAX_FAILURES = 25;
const FAILURE_BACKOFF = { firstMs: 200, longestMs: 60_000 };
const LONGEST_RETRY_HINT_MS = 5000;

/** A stepped handler as the engine runs it. */
export interface Program {
  readonly mutation: Mutation;
  readonly version: number;
  /** Earlier versions whose histories this handler can carry on. */
  readonly resumes: readonly number[];
  readonly handler: (options: never) => unknown;
}

type End = Exclude<Halt, { kind: 'failed' }> | { readonly kind: 'settled'; readonly outcome: Outcome };

/** The hint is capped, since a webhook or a person may end the wait early. */
export function waitingFor(ms: number): Busy {
  return { busy: true, retryAfterMs: Math.ceil(Math.min(ms, LONGEST_RETRY_HINT_MS)) };
}

function unrecognised(detail: string): End {
  return { kind: 'review', reason: 'history_unrecognised', detail };
}

async function play(holding: Holding, program: Program, isFirst: boolean): Promise<End> {
  const { core, run, address, mutation } = holding;
  if (run.version !== program.version && !program.resumes.includes(run.version)) {
    const detail = `It was started by version ${run.version} of the handler, and version ${program.version} does not resume that.`;
    // During a rolling deploy, a server that has the newer handler will come along.
    if (run.version > program.version && run.failures <= MAX_FAILURES) throw new SemelError('UNAVAILABLE', detail);
    return unrecognised(detail);
  }
  if (run.failures > MAX_FAILURES) return { kind: 'review', reason: 'keeps_failing' };
  if (isFirst) await boundary('claimed', address);

  const [history] = isFirst ? [[]] : await writeLedger(core.database, readSteps(address, true));
  const [input, caller] = [run.input, run.caller].map((stored) => core.ledger.open(address, stored));
  const steps = new Steps(holding, history, caller);
  const handled = (async () =>
    program.handler({ input, caller, step: steps.step, fail, operation: operationOf(address) } as never))().then(
    (value) => ({ kind: 'returned', value }) as const,
    (error): Halt =>
      error instanceof DeclaredFailure ? { kind: 'failed', failure: error } : { kind: 'error', error: fromApp(error) },
  );
  const end = await Promise.race([holding.halted, handled]);
  const isOver = end.kind === 'returned' || end.kind === 'failed';
  if (holding.activity) {
    // The step is cut short, and gets to roll back or to record its attempt before the run is let go.
    holding.end();
    await steps.idle;
    if (isOver) throw misuse(`${mutation.path} ended while a step was running. Await each step.`);
  }
  if (!isOver) return end;
  if (steps.skipped)
    return unrecognised(`The handler ended without asking for the recorded step "${steps.skipped.name}".`);
  const outcome =
    end.kind === 'failed'
      ? failureOf(core, mutation, address, end.failure)
      : successOf(core, mutation, address, end.value);
  return { kind: 'settled', outcome: await outcome };
}

async function conclude({ core, run, address, mutation }: Holding, end: End): Promise<Answer | Busy> {
  const { database } = core;
  const note = (text: string) =>
    core.keyring.store(encodeResult(core, text, 'The error'), mutation.policy.sensitive, address.id);
  switch (end.kind) {
    case 'settled': {
      await boundary('before_commit', address);
      const [[settled]] = await writeLedger(database, settleRun(run, end.outcome));
      if (!settled) return { busy: true };
      await boundary('after_commit', address);
      return answerWith(address, end.outcome, false, settled.now);
    }
    case 'review': {
      const [, held] = await writeLedger(
        database,
        lockRun(run, 'true'),
        holdRun(run, end.reason, end.detail ? note(end.detail) : null),
        releaseWaitingRun(run, 0),
      );
      if (held.length > 0) throw needsReview(address);
      wakeWorkers(core, 'resume');
      return { busy: true };
    }
    case 'waiting':
      await writeLedger(database, lockRun(run, 'true'), releaseWaitingRun(run, end.forMs));
      return waitingFor(end.forMs);
    case 'error': {
      const error = asSemelError(end.error);
      const text = note(errorText(error.cause ?? error));
      // If this fails too, the lease runs out by itself.
      await writeLedger(database, releaseFailedRun(run, backoffMs(FAILURE_BACKOFF, run.failures + 1), text)).catch(
        () => {},
      );
      if (error.code !== 'APP_ERROR') throw error;
      // The app's own error, a 400 perhaps, would read as the end of an operation that is going to be resumed.
      const message = `${mutation.path} met an error and will be resumed. Send the same key again.`;
      throw new SemelError('OUTCOME_UNKNOWN', message, {}, error.cause);
    }
    case 'lease_lost':
      return { busy: true };
  }
}

/** Takes a run whose lease this process holds as far as it will go. An error never frees its key. */
export async function driveRun(
  core: Core,
  program: Program,
  run: Run,
  isFirst: boolean,
  stop?: AbortSignal,
): Promise<Answer | Busy> {
  const holding = new Holding(core, program.mutation, run);
  const letGo = () => holding.halt({ kind: 'waiting', forMs: 0 });
  if (stop?.aborted) letGo();
  stop?.addEventListener('abort', letGo);
  try {
    const end = await play(holding, program, isFirst).catch((error): End => ({ kind: 'error', error }));
    holding.end();
    return await conclude(holding, end);
  } catch (error) {
    throw afterCommitting(error);
  } finally {
    stop?.removeEventListener('abort', letGo);
  }
}
