import { setTimeout as sleep } from 'node:timers/promises';
import { type Duration, parseWait } from '@semel/contract';
import { TRPCClientError, type TRPCLink } from '@trpc/client';
import type { AnyTRPCRouter } from '@trpc/server';
import { observable, observableToPromise } from '@trpc/server/observable';

export type Fault =
  /** The server gets nothing, and the caller a network error. */
  | 'lose-request'
  /** The server answers, and the caller gets a network error. */
  | 'lose-answer'
  /** The server gets the request twice, and the caller the second answer. */
  | 'repeat'
  /** The server answers, and the caller gets that after a time, or once a promise has resolved. */
  | { readonly delayAnswer: Duration | Promise<unknown> };

export interface FaultyNetwork {
  /** Queues one fault for each coming mutation, or POST. Everything else passes untouched. */
  inject(...faults: Fault[]): void;
  /** The mutations and POSTs that callers have sent, lost ones included. */
  readonly attempts: number;
  /** Goes directly before the link that ends a tRPC client's chain. */
  link<Router extends AnyTRPCRouter>(): TRPCLink<Router>;
  /** A `fetch` that reaches `server`: the real `fetch`, or a handler in this process. */
  fetchTo(server: (request: Request) => Promise<Response>): typeof fetch;
}

const NAMED_FAULTS: readonly unknown[] = ['lose-request', 'lose-answer', 'repeat'] satisfies Fault[];

async function suffer<Answer>(fault: Fault | undefined, send: () => Promise<Answer>): Promise<Answer> {
  if (fault === undefined) return send();
  if (typeof fault === 'object') {
    const answer = send();
    await answer.catch(() => {});
    const { delayAnswer: delay } = fault;
    await (typeof delay === 'object' ? delay : sleep(parseWait(delay, 'delayAnswer')));
    return answer;
  }
  if (fault !== 'lose-request') await send().catch(() => {});
  if (fault === 'repeat') return send();
  throw new TypeError(`fetch failed (simulated: ${fault})`);
}

/** A caller who gives up stops waiting, and the request goes on without them. */
function abandonable<Answer>(answer: Promise<Answer>, signal: AbortSignal | null | undefined): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(signal?.reason);
    signal?.addEventListener('abort', giveUp);
    answer.then(resolve, reject).finally(() => signal?.removeEventListener('abort', giveUp));
  });
}

/** A network that loses, delays and repeats on command. */
export function createFaultyNetwork(): FaultyNetwork {
  const queue: Fault[] = [];
  let attempts = 0;

  async function carry<Answer>(send: () => Promise<Answer>, signal: AbortSignal | null | undefined): Promise<Answer> {
    signal?.throwIfAborted();
    attempts++;
    return abandonable(suffer(queue.shift(), send), signal);
  }

  return {
    inject(...faults) {
      const unknown = faults.findIndex(
        (fault) => !NAMED_FAULTS.includes(fault) && !Object.hasOwn(Object(fault), 'delayAnswer'),
      );
      if (unknown >= 0)
        throw new TypeError(
          `${JSON.stringify(faults[unknown])} is no fault. Use ${NAMED_FAULTS.join(', ')} or { delayAnswer }.`,
        );
      queue.push(...faults);
    },
    get attempts() {
      return attempts;
    },
    link:
      () =>
      () =>
      ({ op, next }) => {
        if (op.type !== 'mutation') return next(op);
        return observable((observer) => {
          carry(() => observableToPromise(next(op)), op.signal).then(
            (answer) => {
              observer.next(answer);
              observer.complete();
            },
            (error) => observer.error(TRPCClientError.from(error)),
          );
        });
      },
    fetchTo: (server) => async (input, init) => {
      const request = new Request(input, init);
      return request.method === 'POST' ? carry(() => server(request.clone()), request.signal) : server(request);
    },
  };
}
