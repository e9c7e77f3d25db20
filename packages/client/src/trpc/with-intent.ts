import { mintKey } from '@semel/contract';

/** The inputs that `withIntent` made. To `semelLink` each is one keyless call, however often it arrives. */
export const retriedInputs: WeakSet<object> = new WeakSet();

/** The parts of TanStack Query's mutation options and context that are used here. */
interface QueryOptions {
  mutationFn?: (variables: unknown, call: Call) => Promise<unknown>;
  onMutate?: (variables: unknown, call: Call) => unknown;
}
interface Call {
  client?: { getMutationCache(): { getAll(): { options: QueryOptions; state: { variables: unknown } }[] } };
}

// TanStack Query hands the same object to `onMutate` and to every retry of one `mutate()`.
const inputs = new WeakMap<Call, object>();
const markers = new WeakSet<object>();

function withKey(variables: unknown): object {
  const input = { ...(variables as { idempotencyKey?: string } | undefined) };
  if (input.idempotencyKey !== undefined) return input;
  input.idempotencyKey = mintKey();
  retriedInputs.add(input);
  return input;
}

/** A mutation restored from a persisted cache skips `onMutate`, and the key that it may have been sent with is lost. */
function wasRestored(variables: unknown, call: Call): boolean {
  const mutations = call.client?.getMutationCache().getAll() ?? [];
  return mutations.some(({ options, state }) => state.variables === variables && markers.has(options.onMutate ?? {}));
}

/** Gives each `mutate()` one key, and keeps it across TanStack Query's retries. */
export function withIntent<Options extends { mutationFn?: (variables: never, call: never) => Promise<unknown> }>(
  options: Options,
): Options {
  const { mutationFn, onMutate } = options as QueryOptions;
  if (!mutationFn) throw new TypeError('withIntent needs options with a mutationFn, as mutationOptions() gives them.');
  const wrapped = {
    onMutate(variables, call) {
      inputs.set(call, withKey(variables));
      return onMutate?.(variables, call);
    },
    async mutationFn(variables, call) {
      const known = inputs.get(call);
      const input = known ?? withKey(variables);
      if (!known && retriedInputs.has(input) && wasRestored(variables, call)) {
        throw new Error(
          'This mutation was restored without its key and may have run already, so it was not sent. Put an idempotencyKey in the variables of mutations that you persist.',
        );
      }
      inputs.set(call, input);
      return mutationFn(input, call);
    },
  } satisfies QueryOptions;
  markers.add(wrapped.onMutate);
  return { ...options, ...wrapped };
}
