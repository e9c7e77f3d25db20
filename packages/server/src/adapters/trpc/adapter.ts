import { isPlainObject, type KeyReport, type Mutation, refuseUnknownOptions, SemelError } from '@semel/contract';
import { type AnyHandler, runAtomic } from '../../engine/atomic.js';
import { type Core, requireEnforced } from '../../engine/core.js';
import { lookup, seal } from '../../engine/lookup.js';
import type { Program } from '../../engine/run.js';
import { runStepped } from '../../engine/stepped.js';
import { addressOf, requireKey } from '../../model/address.js';
import { type AnyBuilder, type Enforcement, enforce, own, type ScopeOf, scopeOfCall } from './enforce.js';
import { describeAppError, errorInfoOf, toTRPCError } from './errors.js';
import type { TrpcAdapter } from './types.js';

interface AtomicDefinition extends Partial<Pick<Enforcement, 'authorize'>> {
  readonly handler: AnyHandler;
}

interface AnySteppedDefinition extends Partial<Pick<Enforcement, 'authorize'>>, Pick<Program, 'version' | 'handler'> {
  readonly resumes?: readonly number[];
  readonly caller: (ctx: unknown) => unknown;
}

const keyProcedures = new WeakMap<object, 'lookup' | 'seal'>();

/** Which of `semel.router`'s procedures this is, if either. */
export function keyProcedureOf(procedure: unknown): 'lookup' | 'seal' | undefined {
  return keyProcedures.get(procedure as object);
}

export function createTrpcAdapter<ScopeContext, Tx>(core: Core, scopeOf: ScopeOf): TrpcAdapter<ScopeContext, Tx> {
  function register(mutation: Mutation, definition: { handler: unknown }, options: readonly string[]): void {
    core.registry.add(mutation);
    // A misspelt `authorize` would let everyone in.
    refuseUnknownOptions(definition, options, mutation.path);
    if (typeof definition.handler !== 'function') throw new TypeError(`${mutation.path} needs a handler.`);
    core.enforced.set(mutation.id, mutation);
  }

  function mutation(builder: AnyBuilder, entry: Mutation, given: AnyHandler | AtomicDefinition) {
    const definition: AtomicDefinition = typeof given === 'function' ? { handler: given } : given;
    register(entry, definition, ['handler', 'authorize']);
    const { handler, authorize } = definition;
    return enforce(core, scopeOf, builder, {
      mutation: entry,
      authorize,
      strategy: (admitted) => runAtomic(core, admitted, handler),
    });
  }

  function stepped(builder: AnyBuilder, entry: Mutation, definition: AnySteppedDefinition) {
    register(entry, definition, ['version', 'resumes', 'caller', 'handler', 'authorize']);
    const { version, resumes = [], caller, handler, authorize } = definition;
    if (typeof caller !== 'function') throw new TypeError(`${entry.path} needs \`caller\`: a function of ctx.`);
    if (!Number.isInteger(version) || version < 1)
      throw new TypeError(`${entry.path} needs a version: a whole number from 1.`);
    const program: Program = { mutation: entry, version, resumes, handler };
    core.programs.set(entry.id, program);
    const strategy: Enforcement['strategy'] = (admitted) =>
      runStepped(core, admitted, program, () => caller(admitted.ctx));
    return enforce(core, scopeOf, builder, { mutation: entry, authorize, strategy });
  }

  function router(builder: AnyBuilder) {
    const base = own
      .use(async ({ next }) => {
        const result = await next();
        // It is not known whether a seal committed before the app's middleware threw.
        if (!result.ok && !errorInfoOf(result.error)) throw describeAppError(result.error, false);
        return result;
      })
      .concat(builder)
      .input((query) => query);
    const answering =
      (ask: typeof lookup) =>
      async ({ ctx, input }: { ctx: object; input: unknown }): Promise<KeyReport> => {
        try {
          if (!isPlainObject(input) || typeof input.mutation !== 'string') {
            throw new SemelError(
              'INPUT_INVALID',
              'Send { mutation, key }: the name of a mutation, and one of your keys.',
            );
          }
          const scope = scopeOfCall(scopeOf, ctx, input.scope);
          const entry = requireEnforced(core, input.mutation);
          return await ask(core, entry, addressOf({ scope, mutation: entry.id, key: requireKey(input.key) }));
        } catch (error) {
          throw toTRPCError(error);
        }
      };
    const procedures = { lookup: base.query(answering(lookup)), seal: base.mutation(answering(seal)) };
    keyProcedures.set(procedures.lookup, 'lookup').set(procedures.seal, 'seal');
    return procedures;
  }

  return { mutation, stepped, router } as unknown as TrpcAdapter<ScopeContext, Tx>;
}
