import type { AnyTRPCRouter } from '@trpc/server';
import type { Call } from '../work/calls.js';

export interface Addresses {
  readonly database: string;
  readonly redis: string;
}

/** One way of placing an order. Each runs in a process of its own, so that none slows another's promises or heap. */
export interface Contender {
  /** Gets an input that is already parsed, unless `router` is given: then parsing is part of what is timed here. */
  order(call: Call): Promise<unknown>;
  checkout?(call: Call): Promise<unknown>;
  /** Its own tRPC integration. The others are called from a plain procedure. */
  readonly router?: AnyTRPCRouter;
  /** Drops what the process remembers, so that a replay arrives as it would at another server. */
  forget?(): Promise<void>;
}

export type StartContender = (addresses: Addresses) => Promise<Contender>;
