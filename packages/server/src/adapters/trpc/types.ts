import type { InputOf, KeyQuery, KeyReport, Mutation, OutputOf, SchemaOutput, WireInput } from '@semel/contract';
import type { TRPCMutationProcedure, TRPCProcedureBuilder, TRPCQueryProcedure, TRPCUnsetMarker } from '@trpc/server';
import type { Handler } from '../../engine/atomic.js';
import type { SteppedDefinition } from '../../engine/stepped.js';

// biome-ignore lint/suspicious/noExplicitAny: these parameters of tRPC's builder are invariant, and do not matter here
type Ignored = any;

type Builder<Context, Meta, Overrides, Input, ErrorShape> = TRPCProcedureBuilder<
  Context,
  Meta,
  Overrides,
  Input,
  Ignored,
  Ignored,
  Ignored,
  false,
  ErrorShape
>;

/** The `ctx` that a builder's resolvers get. */
type ContextOf<Context, Overrides> = Omit<Context, keyof Overrides> & Overrides;

/** `ctx` without any Drizzle database, so that a write around `tx` does not compile. */
export type WithoutDatabases<Context> = {
  [Name in keyof Context as NonNullable<Context[Name]> extends { $with: unknown; transaction: unknown }
    ? never
    : Name]: Context[Name];
};

type Authenticated<Context, ScopeContext> = [Context] extends [ScopeContext]
  ? unknown
  : 'This builder does not give the ctx that `scope` needs. Use one that authenticates the caller.';

type Undeclared<Input, M extends Mutation> = Exclude<keyof Input, keyof InputOf<M>>;

type Declaring<Input, M extends Mutation> = [Input] extends [TRPCUnsetMarker]
  ? unknown
  : [Undeclared<Input, M>] extends [never]
    ? unknown
    : `The builder's input has the field '${Undeclared<Input, M> & string}', which the mutation's input must declare too.`;

export interface Authorizing<M extends Mutation, Context> {
  /**
   * Runs before every attempt, replays included; anything but `true` refuses it. For an exact resend that a later
   * schema no longer accepts, `input` is the input as it was sent.
   */
  readonly authorize?: (call: { ctx: Context; input: SchemaOutput<M['input']> }) => boolean | Promise<boolean>;
}

export type SemelProcedure<M extends Mutation, Meta, ErrorShape> = TRPCMutationProcedure<{
  input: WireInput<M>;
  output: OutputOf<M>;
  meta: Meta;
  errorShape: ErrorShape;
}>;

export type KeyProcedures<Meta, ErrorShape> = {
  lookup: TRPCQueryProcedure<{ input: KeyQuery; output: KeyReport; meta: Meta; errorShape: ErrorShape }>;
  seal: TRPCMutationProcedure<{ input: KeyQuery; output: KeyReport; meta: Meta; errorShape: ErrorShape }>;
};

export interface TrpcAdapter<ScopeContext, Tx> {
  /** A procedure that runs `handler` in one transaction with the claim on its key. */
  mutation<Context, Meta, Overrides, Input, ErrorShape, M extends Mutation>(
    builder: Builder<Context, Meta, Overrides, Input, ErrorShape> &
      Authenticated<ContextOf<Context, Overrides>, ScopeContext>,
    mutation: M & Declaring<Input, M>,
    handler: NoInfer<
      | Handler<M, WithoutDatabases<ContextOf<Context, Overrides>>, Tx>
      | (Authorizing<M, ContextOf<Context, Overrides>> & {
          readonly handler: Handler<M, WithoutDatabases<ContextOf<Context, Overrides>>, Tx>;
        })
    >,
  ): SemelProcedure<M, Meta, ErrorShape>;

  /** A procedure whose handler commits step by step, so that it can wait for a provider's answer. */
  stepped<Context, Meta, Overrides, Input, ErrorShape, M extends Mutation, Caller>(
    builder: Builder<Context, Meta, Overrides, Input, ErrorShape> &
      Authenticated<ContextOf<Context, Overrides>, ScopeContext>,
    mutation: M & Declaring<Input, M>,
    definition: SteppedDefinition<NoInfer<M>, NoInfer<ContextOf<Context, Overrides>>, Caller, Tx> &
      NoInfer<Authorizing<M, ContextOf<Context, Overrides>>>,
  ): SemelProcedure<M, Meta, ErrorShape>;

  /** `lookup` and `seal`. Mount them as `semel`, beside the contract's procedures. */
  router<Context, Meta, Overrides, ErrorShape>(
    builder: Builder<Context, Meta, Overrides, TRPCUnsetMarker, ErrorShape> &
      Authenticated<ContextOf<Context, Overrides>, ScopeContext>,
  ): KeyProcedures<Meta, ErrorShape>;
}
