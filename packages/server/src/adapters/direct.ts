import {
  mutation as declare,
  type InputOf,
  type Mutation,
  nameMutation,
  type OutputOf,
  refuseUnknownOptions,
  type Schema,
  SemelError,
} from '@semel/contract';
import { type AnyHandler, type Handler, runAtomic } from '../engine/atomic.js';
import type { Core } from '../engine/core.js';
import { execute } from '../engine/execute.js';
import type { Answer } from '../engine/outcome.js';
import { takePayload } from '../engine/request.js';
import type { TransactionTools } from '../engine/workspace.js';

export interface RunKey {
  readonly scope: string;
  readonly key: string;
  readonly supersedes?: string;
}

/** The engine without tRPC, for webhooks and queue consumers. It throws `SemelError`, or what the handler threw. */
export interface RunDirectly<Tx> {
  <M extends Mutation>(
    mutation: M,
    call: RunKey & (M['input'] extends undefined ? { readonly input?: undefined } : { readonly input: InputOf<M> }),
    handler: NoInfer<Handler<M, undefined, Tx>>,
  ): Promise<Answer<OutputOf<M>>>;
  /** Without a contract entry, the default policy applies and nothing is validated. */
  <Value, Input = undefined>(
    name: string,
    call: RunKey & { readonly input?: Input },
    handler: (options: TransactionTools<Tx> & { readonly input: Input }) => Value | Promise<Value>,
  ): Promise<Answer<Value>>;
}

const CALL_OPTIONS = ['scope', 'key', 'input', 'supersedes'];

const ANYTHING: Schema<object, unknown> = {
  '~standard': { version: 1, vendor: 'semel', validate: (value) => ({ value }) },
};

function named(core: Core, name: string): Mutation {
  const known = core.registry.find(name);
  if (known && known.input !== ANYTHING) {
    throw new SemelError('MISCONFIGURED', `"${name}" is in the contract. Give semel.run that entry, not its name.`);
  }
  return known ?? nameMutation(name, declare({ input: ANYTHING, output: ANYTHING }));
}

/** What the handler threw. Another operation's answer stays wrapped, so that it cannot pass for this one's. */
function unwrapped(error: unknown): unknown {
  const cause = error instanceof SemelError && error.code === 'APP_ERROR' ? error.cause : undefined;
  return cause === undefined || cause instanceof SemelError ? error : cause;
}

export function createRun<Tx>(core: Core): RunDirectly<Tx> {
  async function run(target: Mutation | string, call: RunKey & { input?: unknown }, handler: AnyHandler) {
    const mutation = typeof target === 'string' ? named(core, target) : target;
    core.registry.add(mutation);
    refuseUnknownOptions(call, CALL_OPTIONS, 'semel.run');
    const { scope, key, supersedes, input } = call;
    try {
      const request = { mutation, scope, key, supersedes, payload: takePayload(core, input) };
      return await execute(core, request, (admitted) => runAtomic(core, admitted, handler));
    } catch (error) {
      throw unwrapped(error);
    }
  }
  return run as RunDirectly<Tx>;
}
