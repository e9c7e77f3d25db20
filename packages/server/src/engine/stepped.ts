import { randomUUID } from 'node:crypto';
import { encodeValue, type Mutation, type SchemaOutput } from '@semel/contract';
import type { Returned } from '../effects/define.js';
import type { Operation } from '../model/address.js';
import { keyTooOld, refuseInput, throwAfterCommitting } from '../model/refusals.js';
import { currentTrace } from '../observe/telemetry.js';
import { writeLedger } from '../store/ledger-write.js';
import { insertRun, type Run, readRunState, takeOverRun } from '../store/runs.js';
import { claim } from './claim.js';
import type { Core } from './core.js';
import { answerFromRecord } from './duplicate.js';
import type { Busy } from './execute.js';
import { type Answer, encodeResult, type Fail } from './outcome.js';
import { type Admitted, storedDigests } from './request.js';
import { driveRun, type Program, waitingFor } from './run.js';
import type { Step } from './steps.js';
import { fromApp } from './workspace.js';

export interface SteppedHandlerOptions<M extends Mutation, Caller, Tx> {
  readonly input: SchemaOutput<M['input']>;
  readonly caller: Caller;
  readonly operation: Operation;
  readonly step: Step<Tx>;
  /** Steps that have committed stay committed. */
  readonly fail: Fail<M>;
}

export interface SteppedDefinition<M extends Mutation, Context, Caller, Tx> {
  /** Raise it when the steps change. An operation that another version started waits for a person. */
  readonly version: number;
  /** Earlier versions whose operations this handler can carry on. */
  readonly resumes?: readonly number[];
  /** What the handler needs from `ctx`. It is stored, since a worker has no `ctx`. */
  readonly caller: (ctx: Context) => Caller;
  /** Runs from its start on every resumption, so all that it does to the world belongs in a step. */
  readonly handler: (options: SteppedHandlerOptions<M, Caller, Tx>) => Promise<Returned<M['output']>>;
}

function newRun(core: Core, program: Program, { mutation, address, input }: Admitted, caller: () => unknown): Run {
  const store = (text: string) => core.keyring.store(text, mutation.policy.sensitive, address.id);
  let inputText: string;
  let callerValue: unknown;
  try {
    inputText = encodeValue(input, undefined, 'The parsed input');
  } catch (error) {
    throw refuseInput(error);
  }
  try {
    callerValue = caller();
  } catch (error) {
    throw fromApp(error);
  }
  return {
    key: address.key,
    scope: address.scope,
    mutation: address.mutation,
    fence: randomUUID(),
    version: program.version,
    failures: 0,
    restored: false,
    input: store(inputText),
    caller: store(encodeResult(core, callerValue, `The caller of ${mutation.path}`)),
    trace: currentTrace(),
  };
}

async function resume(core: Core, program: Program, { address }: Admitted): Promise<Answer | Busy> {
  const [[state]] = await core.database.read(readRunState(address));
  const leaseLeftMs = state?.leaseLeftMs ?? null;
  if (leaseLeftMs === null) return { busy: true };
  if (leaseLeftMs > 0) return state?.running ? { busy: true } : waitingFor(leaseLeftMs);
  const [[run]] = await writeLedger(core.database, takeOverRun(address, core.leaseMs));
  if (run) return driveRun(core, program, run, false);
  await core.reaper.reap();
  return { busy: true };
}

/** Commits a claim with a lease and runs the steps, or resumes an operation whose holder has gone. */
export async function runStepped(
  core: Core,
  admitted: Admitted,
  program: Program,
  caller: () => unknown,
): Promise<Answer | Busy> {
  const { mutation, address, digests, supersedes } = admitted;
  const claimed = await claim(core, mutation, address, {
    isolation: 'read committed',
    complete() {
      const run = newRun(core, program, admitted, caller);
      const acceptance = {
        state: 'processing',
        digests: storedDigests(core, admitted),
        supersedes,
        reference: null,
        result: null,
      } as const;
      return { statements: [insertRun(run, core.leaseMs)], acceptance, value: run };
    },
  });
  switch (claimed.kind) {
    case 'committed':
      return driveRun(core, program, claimed.value, true);
    case 'recorded':
      return (
        (await answerFromRecord(core, mutation, address, digests, claimed.record)) ??
        resume(core, program, admitted).catch(throwAfterCommitting)
      );
    case 'too_old':
      throw keyTooOld(address, Math.floor(claimed.now));
    case 'busy':
      return { busy: true };
  }
}
