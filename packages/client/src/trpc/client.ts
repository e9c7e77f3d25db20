import type { Contract, SchemaInput, SchemaOutput } from '@semel/contract';
import type { Transport } from '../delivery/transport.js';
import { createIntent } from '../intents/create.js';
import { type ClientControls, createHub, type Hub } from '../intents/hub.js';
import { IntentError } from '../intents/intent-error.js';
import { type ClientOptions, resolveSettings, type Target } from '../intents/settings.js';
import type { Declared, Intent, IntentOptions, SendOptions } from '../model/intent.js';
import { type PolicyTable, policyTable } from '../model/policy.js';
import type { EnforcingClient } from './enforcing.js';

export type CallArguments<M extends Declared, Options> = M['input'] extends undefined
  ? [input?: undefined, options?: Options]
  : [input: SchemaInput<M['input']>, options?: Options];

export interface MutationClient<M extends Declared> {
  /** Makes a new intent and sends it. Resolves with the output; any other outcome is thrown as an `IntentError`. */
  (...call: CallArguments<M, IntentOptions & SendOptions>): Promise<SchemaOutput<M['output']>>;
  /** Makes a new intent from a copy of the input, without sending it. */
  intent(...call: CallArguments<M, IntentOptions>): Intent<M>;
  /** Whether an error came from this mutation, with its declared failures typed. */
  isError(error: unknown): error is IntentError<M>;
}

type Mutations<Group> = {
  readonly [Name in keyof Group]: Group[Name] extends Declared ? MutationClient<Group[Name]> : Mutations<Group[Name]>;
};

/** A contract's mutations as methods, with the client-wide controls under `semel`. */
export type Client<C> = Mutations<C> & { readonly semel: ClientControls };

/** Lets the hooks find the client that a method belongs to. */
export const bindings: WeakMap<object, readonly [Hub, Target]> = new WeakMap();

type Tree = { [name: string]: Tree };

function transportOver(trpc: unknown): Transport {
  return (type, path, input, options) => {
    const names = [...path.split('.'), type === 'query' ? type : 'mutate'];
    const call = names.reduce((node, name) => node[name] as Tree, trpc as Tree);
    return (call as unknown as (input: object, options: SendOptions) => Promise<unknown>)(input, options);
  };
}

function mutationClient(hub: Hub, target: Target): object {
  const intent = (input: unknown, options?: IntentOptions) => createIntent(hub.ledger(), target, input, options);
  const call = async (input: unknown, options?: IntentOptions & SendOptions) => {
    const made = intent(input, options);
    const outcome = await made.send(options);
    if (outcome.status === 'succeeded') return outcome.value;
    throw new IntentError<Declared>(made, outcome);
  };
  const isError = (error: unknown) => error instanceof IntentError && error.intent.mutation === target.path;
  bindings.set(call, [hub, target]);
  return Object.assign(call, { intent, isError });
}

/** Builds a client without loading any schema. Generated code calls this, and checks the types itself. */
export function createClientFromPolicy<Shape>(
  trpc: unknown,
  policy: PolicyTable,
  options: ClientOptions = {},
): Shape & { readonly semel: ClientControls } {
  if (Object.keys(policy).some((path) => /^semel(\.|$)/.test(path))) {
    throw new TypeError('A contract cannot have an entry named "semel" at its top.');
  }
  const hub = createHub(resolveSettings(transportOver(trpc), policy, options), options);
  // Without a prototype, a group may have any name, `constructor` included.
  const root: Tree = Object.create(null);
  for (const target of hub.settings.targets.values()) {
    const names = target.path.split('.');
    const last = names.pop() as string;
    const group = names.reduce((node, name) => (node[name] ??= Object.create(null) as Tree), root);
    group[last] = mutationClient(hub, target) as Tree;
  }
  return { ...root, semel: hub.controls } as Shape & { readonly semel: ClientControls };
}

/** Builds a client straight from a contract. It compiles only if the router behind `trpc` enforces that contract. */
export function createClient<C extends Contract, Trpc>(
  trpc: EnforcingClient<NoInfer<C>, Trpc>,
  contract: C,
  options?: ClientOptions,
): Client<C> {
  return createClientFromPolicy<Mutations<C>>(trpc, policyTable(contract), options);
}
