import { decodeValue, type SchemaInput } from '@semel/contract';
import type { Effect } from '../effects/define.js';
import { requireName } from '../effects/ledger.js';
import { Deadline, DeadlinePassed } from '../model/deadline.js';
import { boundary } from '../observe/boundary.js';
import { traced } from '../observe/telemetry.js';
import { isEffectTwin } from '../store/effects.js';
import { lockRun, recordStep, type StoredStep } from '../store/runs.js';
import { type Ending, type Transaction, transact } from '../store/transaction.js';
import { type EffectResult, runEffectStep } from './effect-step.js';
import { Halted, type Holding } from './holding.js';
import { DeclaredFailure, encodeResult } from './outcome.js';
import { misuse, type TransactionTools, Workspace } from './workspace.js';

const MAX_STEPS = 1000;

/** Steps run one after another. On a resumption, one that has committed gives its stored result and does not run. */
export interface Step<Tx> {
  /** Commits `work`'s writes together with its result. */
  transaction<T>(name: string, work: (tools: TransactionTools<Tx>) => T | Promise<T>): Promise<T>;
  /** Calls a provider, and goes on only once the outcome is known. */
  effect<E extends Effect>(name: string, effect: E, input: SchemaInput<E['input']>): Promise<EffectResult<E>>;
}

type StepEnding = Ending & { readonly workspace?: Workspace; readonly text?: string };

function explained(step: string, error: unknown): unknown {
  if (!isEffectTwin(error)) return error;
  return misuse(`Step "${step}" uses an effect that an earlier step used. Give each use its own \`instance\`.`);
}

/** Plays a handler's steps against the history of its run. */
export class Steps {
  readonly #holding: Holding;
  readonly #history: readonly StoredStep[];
  readonly #caller: unknown;
  readonly #names = new Set<string>();
  /** Resolves when no step is under way. */
  idle: Promise<unknown> = Promise.resolve();
  #deadline: Deadline | undefined;

  constructor(holding: Holding, history: readonly StoredStep[], caller: unknown) {
    this.#holding = holding;
    this.#history = history;
    this.#caller = caller;
    holding.halted.then(() => this.#deadline?.expire(new DeadlinePassed('The operation has stopped here.')));
  }

  /** A recorded step that the handler has not asked for. */
  get skipped(): StoredStep | undefined {
    return this.#history[this.#names.size];
  }

  readonly step: Step<never> = {
    transaction: (name, work) =>
      this.#take(name, 'transaction', (position, recorded) => {
        const { core, address } = this.#holding;
        return recorded ? core.ledger.open(address, recorded.result) : this.#transaction(position, name, work);
      }),
    effect: (name, effect, input) =>
      this.#take(name, 'effect', (position, recorded) =>
        runEffectStep(this.#holding, { position, name, effect, input, isRecorded: recorded !== undefined }),
      ),
  };

  /** The run reports whatever goes wrong in a step, so a step that nobody awaits must not end the process. */
  #take<T>(
    name: string,
    kind: StoredStep['kind'],
    work: (position: number, recorded: StoredStep | undefined) => unknown,
  ): Promise<T> {
    const taken = this.#run(name, kind, work);
    this.idle = Promise.allSettled([this.idle, taken]);
    return taken as Promise<T>;
  }

  // Any error halts the run, even if the handler catches it: it could otherwise compensate for a step that did commit.
  async #run(
    name: string,
    kind: StoredStep['kind'],
    work: (position: number, recorded: StoredStep | undefined) => unknown,
  ): Promise<unknown> {
    const holding = this.#holding;
    holding.requireLive();
    try {
      const position = this.#place(name);
      const recorded = this.#history[position];
      if (recorded && (recorded.name !== name || recorded.kind !== kind)) {
        const detail = `Step ${position + 1} was the ${recorded.kind} "${recorded.name}", and the handler now asks for the ${kind} "${name}".`;
        throw holding.halt({ kind: 'review', reason: 'history_unrecognised', detail });
      }
      holding.activity = kind;
      const result = await work(position, recorded);
      holding.becomeIdle();
      return result;
    } catch (error) {
      if (error instanceof Halted) throw error;
      if (!(error instanceof DeclaredFailure)) throw holding.halt({ kind: 'error', error: explained(name, error) });
      holding.becomeIdle();
      throw holding.halt({ kind: 'failed', failure: error });
    }
  }

  #place(name: string): number {
    requireName(name, "A step's name");
    if (this.#holding.activity) throw misuse(`Step "${name}" was started while another was running. Await each step.`);
    if (this.#names.has(name)) throw misuse(`Two steps are named "${name}". In a loop, put the item in the name.`);
    if (this.#names.size >= MAX_STEPS) throw misuse(`An operation can have at most ${MAX_STEPS} steps.`);
    return this.#names.add(name).size - 1;
  }

  async #transaction(
    position: number,
    name: string,
    work: (tools: TransactionTools<never>) => unknown,
  ): Promise<unknown> {
    const holding = this.#holding;
    const { core, mutation, run, address } = holding;
    const { isolation, limit } = await core.registry.prepare(mutation);
    holding.requireLive();
    const deadline = new Deadline(mutation.policy.timeLimitMs);
    this.#deadline = deadline;
    const body = async (transaction: Transaction, [locked]: unknown[][]): Promise<StepEnding> => {
      if (!locked?.length) throw holding.halt({ kind: 'lease_lost' });
      const workspace = new Workspace(core, mutation, address, transaction);
      const value = await workspace.run(deadline, { ctx: undefined, caller: this.#caller }, {}, work);
      const text = encodeResult(core, value, `The result of step "${name}"`);
      const result = core.keyring.store(text, mutation.policy.sensitive, address.id);
      const checkpoint = recordStep(run, core.leaseMs, position, { name, kind: 'transaction', result });
      const statements = [...(await workspace.closing(run.restored)), checkpoint];
      await boundary('before_commit', address, { step: name });
      holding.requireLive();
      return { commit: true, statements, workspace, text };
    };
    try {
      const plan = { isolation, deadline, opening: [lockRun(run, limit)], body };
      const { ending } = await traced('semel.step', { 'semel.mutation': mutation.id, 'semel.step': position }, () =>
        transact(core.database, plan),
      );
      await boundary('after_commit', address, { step: name });
      ending.workspace?.committed();
      return decodeValue(ending.text as string);
    } finally {
      this.#deadline = undefined;
      deadline.clear();
    }
  }
}
