import type { StandardSchemaV1 } from '@standard-schema/spec';
import {
  checkEquivalence,
  compileEquivalence,
  type Equivalence,
  type EquivalenceRules,
  type Meaning,
} from './equivalence.js';
import { POLICY_OPTIONS, type Policy, type PolicyOptions, refuseUnknownOptions, resolvePolicy } from './policy.js';

/** A schema from Zod, Valibot, ArkType or any other Standard Schema library. */
export type Schema<Input = unknown, Output = Input> = StandardSchemaV1<Input, Output>;

/** What a schema accepts; `undefined` where there is no schema. */
export type SchemaInput<S> = S extends {
  readonly '~standard': { readonly types?: { readonly input: infer T } | undefined };
}
  ? T
  : undefined;

/** What a schema gives once it has parsed; `undefined` where there is no schema. */
export type SchemaOutput<S> = S extends {
  readonly '~standard': { readonly types?: { readonly output: infer T } | undefined };
}
  ? T
  : undefined;

/** The schema of a failure's details, or that with an HTTP status. `{}` declares a failure without details. */
export type FailureDeclaration = Schema | { readonly details?: Schema; readonly status?: number };
export type FailureDeclarations = Readonly<Record<string, FailureDeclaration>>;

/** The schema of one declared failure's details. */
export type DetailsSchema<Declaration> = Declaration extends { readonly '~standard': unknown }
  ? Declaration
  : Declaration extends { readonly details: infer Details }
    ? Details
    : undefined;

export interface MutationOptions<Input, Output, Errors> extends PolicyOptions {
  /** The name that keys are stored under. Set it to the old path when you rename the mutation. */
  readonly id?: string;
  /** Shown in the generated client and the published policy. */
  readonly description?: string;
  readonly input?: Input;
  readonly output?: Output;
  /** Failures that are an answer: they are stored and replayed. */
  readonly errors?: Errors;
  readonly equivalence?: NoInfer<Equivalence<SchemaOutput<Input>>>;
  /** Names what the operation made. It outlives the result, and support can search by it. */
  readonly reference?: (output: NoInfer<SchemaOutput<Output>>) => string | number | bigint | null | undefined;
}

/** A mutation that `defineContract` has not named yet. */
export interface MutationDraft<Input = Schema | undefined, Output = Schema | undefined, Errors = FailureDeclarations> {
  readonly '~semel': 'draft';
  readonly input: Input;
  readonly output: Output;
  readonly errors: Errors;
  readonly options: DraftOptions;
}

type DraftOptions = Omit<MutationOptions<unknown, unknown, unknown>, 'equivalence' | 'reference'> & {
  readonly equivalence?: EquivalenceRules;
  readonly reference?: (output: never) => string | number | bigint | null | undefined;
};

/** An entry of a contract. */
export interface Mutation<Input = Schema | undefined, Output = Schema | undefined, Errors = FailureDeclarations> {
  readonly '~semel': 'mutation';
  /** Where it stands in the contract, such as `orders.create`. */
  readonly path: string;
  /** The name that its keys are stored under: the path, unless the contract pins another. */
  readonly id: string;
  readonly description: string | undefined;
  readonly input: Input;
  readonly output: Output;
  readonly errors: Errors;
  readonly failures: ReadonlyMap<string, { readonly details: Schema | undefined; readonly status: number }>;
  readonly equivalence: EquivalenceRules;
  readonly meaning: Meaning;
  readonly reference: DraftOptions['reference'];
  readonly policy: Policy;
}

/** What a caller sends. */
export type InputOf<M extends Mutation> = SchemaInput<M['input']>;
/** What a caller gets back. */
export type OutputOf<M extends Mutation> = SchemaOutput<M['output']>;
/** The declared failures, as a union narrowed on `code`. */
export type FailureOf<M extends Mutation> = {
  [Code in keyof M['errors'] & string]: {
    readonly code: Code;
    readonly details: SchemaOutput<DetailsSchema<M['errors'][Code]>>;
  };
}[keyof M['errors'] & string];

/** The key travels beside the input's own fields, so an input has fields, and not the reserved ones. */
type UsableInput<Sent> = [Sent] extends [readonly unknown[]]
  ? { readonly input: 'An input is an object. Put the array in a field.' }
  : string extends keyof Sent
    ? unknown
    : keyof Sent & ('idempotencyKey' | '$semel') extends never
      ? unknown
      : { readonly input: 'The fields idempotencyKey and $semel are reserved. Semel adds and removes them.' };

/** Declares a mutation. Its input is an object, or absent. */
export function mutation<
  Input extends Schema<object, unknown> | undefined = undefined,
  Output extends Schema | undefined = undefined,
  Errors extends FailureDeclarations = Record<never, never>,
>(
  options: MutationOptions<Input, Output, Errors> & NoInfer<UsableInput<SchemaInput<Input>>>,
): MutationDraft<NoInfer<Input>, NoInfer<Output>, NoInfer<Errors>> {
  return {
    '~semel': 'draft',
    input: options.input as Input,
    output: options.output as Output,
    errors: (options.errors ?? {}) as Errors,
    options: options as DraftOptions,
  };
}

const MUTATION_OPTIONS = ['id', 'description', 'input', 'output', 'errors', 'equivalence', 'reference'];

export function isSchema(value: unknown): value is Schema {
  return typeof (value as Schema | undefined)?.['~standard']?.validate === 'function';
}

function requireSchema(value: unknown, what: string): void {
  if (value !== undefined && !isSchema(value)) {
    throw new TypeError(`${what} is not a Standard Schema. Use Zod, Valibot, ArkType or another library that is one.`);
  }
}

function resolveFailures(path: string, errors: FailureDeclarations): Mutation['failures'] {
  return new Map(
    Object.entries(errors).map(([code, declared]) => {
      const what = `${path}: errors.${code}`;
      if (isSchema(declared)) return [code, { details: declared, status: 422 }];
      refuseUnknownOptions(declared, ['details', 'status'], what);
      const { details, status = 422 } = declared;
      requireSchema(details, `${what}.details`);
      if (!Number.isInteger(status) || status < 400 || status > 499) {
        throw new RangeError(`${what}.status is ${status}. A declared failure has a status from 400 to 499.`);
      }
      return [code, { details, status }];
    }),
  );
}

/** Gives a draft its place in a contract and checks everything that it declares. */
export function nameMutation(path: string, { input, output, errors, options }: MutationDraft): Mutation {
  refuseUnknownOptions(options, [...MUTATION_OPTIONS, ...POLICY_OPTIONS], path);
  const { id = path, description, equivalence = {}, reference } = options;
  if (typeof id !== 'string' || !/^[\p{L}\p{N}_$][\p{L}\p{N}_$.:/-]{0,127}$/u.test(id)) {
    throw new TypeError(`${JSON.stringify(id)} cannot name a mutation. Use up to 128 letters, digits and _ $ . : / -`);
  }
  requireSchema(input, `${path}: input`);
  requireSchema(output, `${path}: output`);
  checkEquivalence(equivalence, `${path}: equivalence`);
  if (reference !== undefined && typeof reference !== 'function') {
    throw new TypeError(`${path}: reference must be a function, such as (order) => order.orderId.`);
  }
  return {
    '~semel': 'mutation',
    path,
    id,
    description,
    input,
    output,
    errors,
    failures: resolveFailures(path, errors),
    equivalence,
    meaning: compileEquivalence(equivalence),
    reference,
    policy: resolvePolicy(path, options),
  };
}
