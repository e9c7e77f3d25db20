import type { AppRouter } from '@semel/shop-api';
import { type Operation, TRPCClientError, type TRPCLink } from '@trpc/client';
import { observable, observableToPromise } from '@trpc/server/observable';
import { createStore, type Store } from '../store.js';
import { describeAnswer, describeError, trackRequest } from './timeline.js';

export type Fault = 'working' | 'lose-next-answer' | 'lose-answers' | 'lose-requests' | 'delay' | 'offline';

export const DELAY_SECONDS = 5;

export const network: Store<Fault> = createStore<Fault>('working');

/** Only requests that carry a key meet a fault, unless the whole page is offline. */
async function carry(op: Operation, forward: () => Promise<unknown>): Promise<unknown> {
  const { idempotencyKey, key = idempotencyKey } = (op.input ?? {}) as { idempotencyKey?: string; key?: string };
  const fault = network.get();
  if (key === undefined && fault !== 'offline') return forward();
  const note = key === undefined ? undefined : trackRequest(op.path, key);

  if (fault === 'offline' || fault === 'lose-requests') {
    note?.({
      server: { text: 'Never received it', tone: 'quiet' },
      fault: fault === 'offline' ? 'offline' : 'request lost',
    });
    throw new Error('The request was lost.');
  }
  if (fault === 'lose-next-answer') network.set('working');

  const answer = forward();
  note?.({ server: await answer.then(describeAnswer, describeError) });
  if (fault === 'working') return answer;
  note?.({ fault: fault === 'delay' ? 'answer delayed' : 'answer lost' });
  if (fault !== 'delay') throw new Error('The answer was lost.');
  await new Promise((resolve) => setTimeout(resolve, DELAY_SECONDS * 1000));
  return answer;
}

/** Stands where the network would fail. It sees the answers that it drops, so the timeline can show them. */
export const faultyLink: TRPCLink<AppRouter> =
  () =>
  ({ op, next }) =>
    observable((observer) => {
      const forward = async () => {
        const { result } = await observableToPromise(next(op));
        return 'data' in result ? result.data : undefined;
      };
      carry(op, forward).then(
        (data) => {
          observer.next({ result: { data } });
          observer.complete();
        },
        (error) => observer.error(TRPCClientError.from(error)),
      );
    });
