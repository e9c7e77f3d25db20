import { type Mutation, SemelError, type ValueLimits } from '@semel/contract';
import type { Ledger } from '../effects/ledger.js';
import type { Operation } from '../model/address.js';
import type { Keyring } from '../model/keyring.js';
import type { Report } from '../observe/report.js';
import type { Database } from '../store/database.js';
import type { LocalAttempt } from './local-attempt.js';
import type { Reaper } from './reaper.js';
import type { Records } from './records.js';
import type { Registry } from './registry.js';
import type { Program } from './run.js';

/** What `onTransaction` learns. Steps have the stored `caller` and never a `ctx`, since a worker may be running them. */
export interface TransactionInfo<Context = unknown> extends Operation {
  readonly ctx: Context | undefined;
  readonly caller: unknown;
}

export type Chore = 'deliver' | 'resume';

/** The parts of one `createSemel`. */
export interface Core {
  readonly database: Database;
  readonly keyring: Keyring;
  readonly ledger: Ledger;
  readonly registry: Registry;
  /** The attempts under way in this process, by operation id. */
  readonly attempts: Map<string, LocalAttempt>;
  readonly records: Records;
  readonly reaper: Reaper;
  readonly report: Report;
  readonly inputLimits: ValueLimits;
  readonly resultLimits: ValueLimits;
  readonly leaseMs: number;
  /** The mutations that a handler here enforces, by id. */
  readonly enforced: Map<string, Mutation>;
  /** The stepped ones among them. */
  readonly programs: Map<string, Program>;
  /** Workers in this process, to be told when there is something to do. */
  readonly wakers: Record<Chore, Set<() => void>>;
  readonly onTransaction: ((tx: never, info: TransactionInfo<never>) => unknown) | undefined;
}

export function wakeWorkers(core: Core, ...chores: Chore[]): void {
  for (const chore of chores) for (const wake of core.wakers[chore]) wake();
}

export function requireEnforced(core: Core, id: unknown): Mutation {
  const mutation = core.enforced.get(id as string);
  if (mutation) return mutation;
  const name = typeof id === 'string' ? JSON.stringify(id.slice(0, 128)) : 'that mutation';
  throw new SemelError(
    'NOT_ENFORCED',
    `This server does not enforce keys for ${name}, so it cannot say what became of one.`,
  );
}
