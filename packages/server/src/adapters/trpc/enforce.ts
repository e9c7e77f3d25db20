import { type CallOptions, type Envelope, isPlainObject, type Mutation, SemelError } from '@semel/contract';
import { type AnyTRPCMutationProcedure, initTRPC, type TRPCError } from '@trpc/server';
import { PgTransaction } from 'drizzle-orm/pg-core';
import type { Core } from '../../engine/core.js';
import { execute, type Strategy } from '../../engine/execute.js';
import type { Answer } from '../../engine/outcome.js';
import { type Payload, takePayload } from '../../engine/request.js';
import { requireScope } from '../../model/address.js';
import { describeAppError, errorInfoOf, toTRPCError } from './errors.js';

const CALL = Symbol('semel.call');

/** Semel's own middleware goes on this builder, and the app's is concatenated after it. */
export const own = initTRPC.context<object>().create({ allowOutsideOfServer: true }).procedure;
export type AnyBuilder = typeof own;
export type ScopeOf = (ctx: object) => unknown;

/** What the outer middleware and the resolver of one call share. */
interface Call {
  readonly key: unknown;
  readonly options: CallOptions | undefined;
  readonly payload: Payload;
  /** Runs of the engine that are under way, or that found or made something under the key. */
  mayHaveCommitted: number;
  /** The app's middleware may answer without waiting for the resolver, as a time-out does. */
  isAnswered: boolean;
  answer?: Answer;
  error?: TRPCError;
}

const mutations = new WeakMap<object, Mutation>();

/** The mutation that a procedure enforces, if Semel made it. */
export function mutationOf(procedure: unknown): Mutation | undefined {
  return mutations.get(procedure as object);
}

/** The caller's scope. One who expects to be someone else is told so before anything is read or run. */
export function scopeOfCall(scopeOf: ScopeOf, ctx: object, expected: unknown): string {
  const scope = requireScope(scopeOf(ctx));
  if (expected === undefined || expected === scope) return scope;
  throw new SemelError(
    'SCOPE_CHANGED',
    'You are signed in as someone other than the owner of this intent. Nothing ran.',
  );
}

/** The app's transformer reads the input before Semel can measure it. */
function overflowedStack(error: unknown): boolean {
  const { cause } = error as Error;
  return cause instanceof RangeError && cause.message.includes('call stack');
}

function tooDeepToRead({ inputLimits }: Core): SemelError {
  return new SemelError('INPUT_TOO_DEEP', `The input is more than ${inputLimits.maxDepth} levels deep. Nothing ran.`);
}

function openCall(core: Core, raw: unknown): Call {
  if (raw !== undefined && raw !== null && !isPlainObject(raw)) {
    throw new SemelError(
      'INPUT_INVALID',
      'The input must be an object, with the key in `idempotencyKey`. Nothing ran.',
    );
  }
  const { idempotencyKey, $semel, ...input } = raw ?? {};
  if ($semel !== undefined && !isPlainObject($semel))
    throw new SemelError('INPUT_INVALID', '`$semel` must be an object. Nothing ran.');
  return {
    key: idempotencyKey,
    options: $semel,
    payload: takePayload(core, input),
    mayHaveCommitted: 0,
    isAnswered: false,
  };
}

function errorOfCall(call: Call, error: TRPCError): TRPCError {
  const nothingCommitted = call.mayHaveCommitted === 0;
  // Middleware that retries may pass on a later run's error, which knows nothing of the runs before it.
  const isWholeStory = error === call.error && (nothingCommitted || !errorInfoOf(error)?.nothingCommitted);
  return isWholeStory ? error : describeAppError(error, nothingCommitted);
}

function envelope({ replayed, operationId, serverTime }: Answer, value: unknown): Envelope {
  return { $semel: { replayed, operationId, serverTime }, value };
}

function refuseOpenTransaction(ctx: object): void {
  if (!Object.values(ctx).some((value) => value instanceof PgTransaction)) return;
  throw new SemelError(
    'MISCONFIGURED',
    'ctx holds an open transaction, and Semel must own the one that commits. Nothing ran. Move its set-up to `onTransaction` in createSemel.',
  );
}

export interface Enforcement {
  readonly mutation: Mutation;
  readonly authorize: ((call: { ctx: object; input: unknown }) => unknown) | undefined;
  readonly strategy: Strategy;
}

/** Builds the procedure: strip the reserved fields, then the app's middleware, then the engine. */
export function enforce(
  core: Core,
  scopeOf: ScopeOf,
  builder: AnyBuilder,
  { mutation, authorize, strategy }: Enforcement,
): AnyTRPCMutationProcedure {
  const procedure = own
    .use(async ({ getRawInput, next }) => {
      let call: Call;
      try {
        call = openCall(core, await getRawInput());
      } catch (error) {
        throw toTRPCError(overflowedStack(error) ? tooDeepToRead(core) : error);
      }
      // `next` takes both at once, though each of its overloads names only one.
      const inner = { ctx: { [CALL]: call }, getRawInput: async () => call.payload.input };
      const result = await next<{ [CALL]: Call }>(inner);
      call.isAnswered = true;
      if (!result.ok) throw errorOfCall(call, result.error);
      return call.options && call.answer ? { ...result, data: envelope(call.answer, result.data) } : result;
    })
    .concat(builder)
    .mutation(async ({ ctx, input: appInput }) => {
      const call = ctx[CALL];
      const { key, payload, options = {} } = call;
      if (call.isAnswered) throw new Error('This call was answered before it reached its handler. Nothing ran.');
      call.mayHaveCommitted++;
      try {
        if (options.mutation !== undefined && options.mutation !== mutation.id) {
          throw new SemelError(
            'NOT_ENFORCED',
            `This procedure enforces ${mutation.id}, and the client meant another. Nothing ran.`,
          );
        }
        refuseOpenTransaction(ctx);
        const scope = scopeOfCall(scopeOf, ctx, options.scope);
        const authorizeInput = authorize && ((input: unknown) => authorize({ ctx, input }));
        const request = {
          mutation,
          scope,
          key,
          payload,
          ctx,
          appInput,
          supersedes: options.supersedes,
          authorize: authorizeInput,
        };
        call.answer = await execute(core, request, strategy);
        return call.answer.value;
      } catch (error) {
        call.error = toTRPCError(error);
        if (errorInfoOf(call.error)?.nothingCommitted) call.mayHaveCommitted--;
        throw call.error;
      }
    });
  mutations.set(procedure, mutation);
  return procedure;
}
