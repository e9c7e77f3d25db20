import {
  type Duration,
  type Envelope,
  type ErrorCode,
  type InputOf,
  isPlainObject,
  type Mutation,
  mintKey,
  type WireInput,
} from '@semel/contract';
import { type DrizzleDatabase, type SemelRuntime, withSemel } from '@semel/server';
import { isTRPCClientError } from '@trpc/client';
import { advanceTime, databaseTime, drainEffects } from '../time.js';

type Awaitable<T> = T | PromiseLike<T>;

export interface CheckOptions<M extends Mutation> {
  readonly semel: Pick<SemelRuntime, 'drain' | 'purge'>;
  /** The database that `semel` uses. Its clock is moved, and stays ahead. */
  readonly db: DrizzleDatabase;
  readonly mutation: M;
  /** Sends one attempt, with no retry, such as `router.createCaller(ctx).orders.create`. */
  readonly send: NoInfer<(input: WireInput<M>) => Promise<unknown>>;
  /** The same for a caller in another scope. */
  readonly sendAsOther: NoInfer<(input: WireInput<M>) => Promise<unknown>>;
  /** An input that succeeds. A function is asked before each case, and can set up what the case will use. */
  readonly input?: NoInfer<InputOf<M> | (() => Awaitable<InputOf<M>>)>;
  /** Makes a valid input that means something else. Leave it out only where the mutation has no input. */
  readonly change?: NoInfer<(input: InputOf<M>) => InputOf<M>>;
  /** Counts, by name, what must happen once for an intent: rows, units of stock, calls that a provider got. */
  readonly effects: Readonly<Record<string, () => Awaitable<number>>>;
}

/** What one attempt was told. */
export type Told =
  | { readonly code: 'first answer' | 'replay'; readonly value: unknown; readonly operationId: string }
  | {
      readonly code: ErrorCode | 'unknown error';
      readonly error: unknown;
      readonly operationId?: string | undefined;
      readonly status: number | undefined;
    };

function toldByError(error: unknown): Told {
  const data = isTRPCClientError(error) ? error.data : withSemel({ code: -32603, message: '', data: {} }, error).data;
  return {
    code: data?.semel?.code ?? 'unknown error',
    operationId: data?.semel?.operationId,
    status: data?.semel?.status,
    error,
  };
}

/** Each is longer than the last, so that leases end and retries fall due in few steps. */
export const RECOVERY_WAITS: readonly Duration[] = ['1m', '5m', '30m'];

/** One intent: its key, its input, and the counts from before it was sent. */
export class Trial {
  readonly options: CheckOptions<Mutation>;
  readonly key: string;
  readonly input: InputOf<Mutation>;
  readonly #before: Map<string, number>;

  private constructor(options: CheckOptions<Mutation>, key: string, input: unknown, before: Map<string, number>) {
    this.options = options;
    this.key = key;
    this.input = input;
    this.#before = before;
  }

  static async start(options: CheckOptions<Mutation>): Promise<Trial> {
    const input = typeof options.input === 'function' ? await options.input() : options.input;
    await drainEffects(options.semel);
    return new Trial(options, mintKey(await databaseTime(options.db)), input, await count(options));
  }

  async attempt(input = this.input, send = this.options.send): Promise<Told> {
    let answer: unknown;
    try {
      answer = await send({ ...(input as object), idempotencyKey: this.key, $semel: {} });
    } catch (error) {
      return toldByError(error);
    }
    if (!isPlainObject(answer) || !isPlainObject(answer.$semel)) {
      throw new TypeError(`send does not reach a procedure that Semel made for ${this.options.mutation.path}.`);
    }
    const { $semel, value } = answer as unknown as Envelope;
    return { code: $semel.replayed ? 'replay' : 'first answer', operationId: $semel.operationId, value };
  }

  /** Lets time pass, and does a worker's work. */
  async wait(duration: Duration): Promise<void> {
    await advanceTime(this.options.db, duration);
    await drainEffects(this.options.semel);
  }

  /** How far each count has moved, up or down, once the effects that are due have been sent. */
  async effects(): Promise<Map<string, number>> {
    await drainEffects(this.options.semel);
    const after = await count(this.options);
    return new Map(Array.from(after, ([name, now]) => [name, Math.abs(now - (this.#before.get(name) ?? 0))]));
  }
}

async function count({ effects }: CheckOptions<Mutation>): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for (const [name, read] of Object.entries(effects)) {
    const counted = await read();
    if (!Number.isFinite(counted))
      throw new TypeError(`effects.${name} must give a number, and gave ${typeof counted} ${counted}.`);
    counts.set(name, counted);
  }
  return counts;
}
