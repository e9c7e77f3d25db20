import { setTimeout as sleep } from 'node:timers/promises';
import {
  createTRPCClient,
  httpBatchLink,
  httpBatchStreamLink,
  splitLink,
  type TRPCClient,
  type TRPCLink,
} from '@trpc/client';
import { observable } from '@trpc/server/observable';
import type { AppRouter } from '../app/router.js';

export const TENANTS: readonly string[] = ['acme', 'globex'];
export const BEAT_MS = 300;

export type Connections = (tenant: string) => TRPCClient<AppRouter>;

let beat: Promise<void> | undefined;

/** Holds each call until the next beat, so that batches fill up. A request costs more than the calls in it. */
const onTheBeat: TRPCLink<AppRouter> =
  () =>
  ({ op, next }) =>
    observable((observer) => {
      beat ??= sleep(BEAT_MS).then(() => {
        beat = undefined;
      });
      void beat.then(() => next(op).subscribe(observer));
    });

/** A tRPC client for each tenant. Each batch goes to the next server; a call with `apart` in its context is streamed. */
export function connectTenants(urls: readonly string[]): Connections {
  let batches = 0;
  const clients = TENANTS.map((tenant) => {
    const options = {
      url: '',
      headers: { tenant },
      methodOverride: 'POST',
      maxItems: 40,
      fetch: (path: unknown, init: unknown) => fetch(`${urls[batches++ % urls.length]}${path}`, init as RequestInit),
    } as const;
    const batching = splitLink<AppRouter>({
      condition: ({ context }) => context.apart === true,
      true: httpBatchStreamLink(options),
      false: httpBatchLink(options),
    });
    return createTRPCClient<AppRouter>({ links: [onTheBeat, batching] });
  });
  return (tenant) => clients[TENANTS.indexOf(tenant)] as TRPCClient<AppRouter>;
}
