import {
  type Duration,
  parseDuration,
  parseWait,
  refuseUnknownOptions,
  type Schema,
  type SchemaInput,
  type SchemaOutput,
} from '@semel/contract';
import type { Operation } from '../model/address.js';
import type { RecoveryRules } from '../model/recovery.js';

type Awaitable<T> = T | Promise<T>;

/** A function without a schema for its result returns nothing. */
// biome-ignore lint/suspicious/noConfusingVoidType: `void` is what lets a function end without `return`
export type Returned<S> = S extends undefined ? void : SchemaInput<S>;

/** The arguments that carry a value of schema `S`: none where there is no schema. */
export type Carried<S> = S extends undefined ? [] : [details: SchemaInput<S>];

export interface ProviderCall<Input> {
  readonly input: SchemaOutput<Input>;
  /** The same for every attempt, also after a crash or a restore. Give it to the provider as its idempotency key. */
  readonly providerKey: string;
  readonly operation: Operation;
  /** Aborts at the time limit, and when this process loses the right to act. */
  readonly signal: AbortSignal;
}

export interface SendCall<Input, Refusal> extends ProviderCall<Input> {
  /** 1 for the first call. */
  readonly attempt: number;
  /** Throw this when the provider has definitely said no. */
  refuse(...details: Carried<Refusal>): Error;
  /** Throw this only when the request certainly did not reach the provider. Any other error is an unknown outcome. */
  notSent(cause?: unknown): Error;
}

/** What is known about an effect that is settled by other means than its own call. */
export type Resolution<Output = Schema, Refusal = Schema> =
  | ({ readonly outcome: 'happened' } & (Output extends undefined ? unknown : { readonly value: SchemaInput<Output> }))
  | ({ readonly outcome: 'refused' } & (Refusal extends undefined
      ? unknown
      : { readonly details: SchemaInput<Refusal> }))
  | { readonly outcome: 'did_not_happen' };

/** What the provider says when asked. After `did_not_happen` the effect is sent again, so it must be certain. */
export type Finding<Output = Schema, Refusal = Schema> =
  Resolution<Output, Refusal> | { readonly outcome: 'cannot_tell' };

export interface Reconcile<Input, Output, Refusal> {
  /** How long after a call has ended the provider is sure to show it. */
  readonly after: Duration;
  ask(call: ProviderCall<Input>): Awaitable<Finding<Output, Refusal>>;
}

/** What may be done after an unknown outcome. Whatever it cannot settle waits for a person. */
export type Recovery<Input, Output, Refusal> =
  /** Resend: a repeat is harmless. */
  | 'repeatable'
  /** Never resend. */
  | 'manual'
  /** Resend with the same provider key while the provider remembers it; then, if given, ask. */
  | { readonly deduplicatedFor: Duration; readonly reconcile?: Reconcile<Input, Output, Refusal> }
  | { readonly deduplicatedFor?: undefined; readonly reconcile: Reconcile<Input, Output, Refusal> };

export interface EffectOptions<Input, Output, Refusal> {
  /** Stored in the ledger and part of each provider key: keep it while any such effect is unsettled. */
  readonly name: string;
  readonly input: Input;
  readonly output?: Output;
  /** The details of a refusal. */
  readonly refusal?: Refusal;
  readonly recovery: NoInfer<Recovery<Input, Output, Refusal>>;
  /** How long one call may take. Defaults to `'30s'`. */
  readonly timeLimit?: Duration;
  /** Calls before a person is asked. Defaults to 20. */
  readonly maxAttempts?: number;
  /** The wait between calls doubles from `first` (`'1s'`) to `longest` (`'1h'`). */
  readonly backoff?: { readonly first?: Duration; readonly longest?: Duration };
  /** The provider's own name for what it made, such as a payment's id. */
  readonly reference?: NoInfer<(output: SchemaOutput<Output>) => string | null | undefined>;
  /** The refusal that a step gets when someone records that the effect did not happen. */
  readonly whenNotHappened?: NoInfer<SchemaInput<Refusal>>;
  readonly send: NoInfer<(call: SendCall<Input, Refusal>) => Awaitable<Returned<Output>>>;
}

/** A call to a system outside the database. */
export interface Effect<Input = Schema, Output = Schema | undefined, Refusal = Schema | undefined> {
  readonly name: string;
  readonly input: Input;
  readonly output: Output;
  readonly refusal: Refusal;
  readonly rules: RecoveryRules;
  readonly whenNotHappened: unknown;
  readonly reference: ((output: unknown) => string | null | undefined) | undefined;
  readonly send: (call: SendCall<Schema, Schema>) => unknown;
  readonly ask: ((call: ProviderCall<Schema>) => Awaitable<Finding>) | undefined;
}

type AnyOptions = EffectOptions<Schema, Schema, Schema>;

const OPTIONS = [
  'name',
  'input',
  'output',
  'refusal',
  'recovery',
  'timeLimit',
  'maxAttempts',
  'backoff',
  'reference',
  'whenNotHappened',
  'send',
];

function resolveRules({
  name,
  recovery,
  timeLimit = '30s',
  maxAttempts = 20,
  backoff = {},
}: AnyOptions): RecoveryRules {
  const { deduplicatedFor, reconcile } = typeof recovery === 'object' && recovery !== null ? recovery : {};
  if (recovery !== 'repeatable' && recovery !== 'manual') {
    if (reconcile ? typeof reconcile.ask !== 'function' : !deduplicatedFor) {
      throw new TypeError(
        `${name} needs a recovery: 'repeatable', 'manual', { deduplicatedFor }, { reconcile: { after, ask } } or both of those.`,
      );
    }
    refuseUnknownOptions(recovery, ['deduplicatedFor', 'reconcile'], `${name}: recovery`);
    refuseUnknownOptions(reconcile ?? {}, ['after', 'ask'], `${name}: recovery.reconcile`);
  }
  refuseUnknownOptions(backoff, ['first', 'longest'], `${name}: backoff`);
  if (!Number.isInteger(maxAttempts) || maxAttempts < 1)
    throw new RangeError(`${name}: maxAttempts must be a whole number from 1.`);
  const timeLimitMs = parseWait(timeLimit, `${name}: timeLimit`);
  const deduplicatedForMs = deduplicatedFor
    ? parseDuration(deduplicatedFor, `${name}: recovery.deduplicatedFor`)
    : null;
  if (deduplicatedForMs !== null && deduplicatedForMs <= 2 * timeLimitMs) {
    throw new RangeError(
      `${name}: deduplicatedFor must be more than twice the timeLimit (${timeLimit}), or no resend could be safe.`,
    );
  }
  return {
    repeatable: recovery === 'repeatable',
    deduplicatedForMs,
    reconcileAfterMs: reconcile ? parseDuration(reconcile.after, `${name}: recovery.reconcile.after`) : null,
    timeLimitMs,
    maxAttempts,
    backoff: {
      firstMs: parseDuration(backoff.first ?? '1s', `${name}: backoff.first`),
      longestMs: parseDuration(backoff.longest ?? '1h', `${name}: backoff.longest`),
    },
  };
}

/** Declares an effect. List it in `createSemel({ effects })`, so that workers can send it. */
export function defineEffect<
  Input extends Schema,
  Output extends Schema | undefined = undefined,
  Refusal extends Schema | undefined = undefined,
>(declared: EffectOptions<Input, Output, Refusal>): Effect<NoInfer<Input>, NoInfer<Output>, NoInfer<Refusal>> {
  const options = declared as unknown as AnyOptions;
  const { name, recovery, reference, whenNotHappened, send } = options;
  if (!/^[\w.:/-]{1,128}$/.test(name ?? '')) {
    throw new TypeError(`${JSON.stringify(name)} cannot name an effect. Use up to 128 letters, digits and _ . : / -`);
  }
  refuseUnknownOptions(options, OPTIONS, name);
  if (typeof send !== 'function') throw new TypeError(`${name} needs \`send\`: the function that calls the provider.`);
  return {
    name,
    input: declared.input,
    output: declared.output as Output,
    refusal: declared.refusal as Refusal,
    rules: resolveRules(options),
    whenNotHappened,
    reference,
    send,
    ask: typeof recovery === 'object' ? recovery.reconcile?.ask : undefined,
  };
}
