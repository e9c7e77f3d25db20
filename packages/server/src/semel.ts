import {
  type Contract,
  type Duration,
  type KeyReport,
  listMutations,
  type Mutation,
  parseWait,
  refuseUnknownOptions,
} from '@semel/contract';
import { createRun, type RunDirectly } from './adapters/direct.js';
import { createTrpcAdapter } from './adapters/trpc/adapter.js';
import type { TrpcAdapter } from './adapters/trpc/types.js';
import { type Admin, createAdmin } from './admin/admin.js';
import { type ResolveOptions, type ResolveResult, resolveEffect } from './admin/effect-actions.js';
import type { Effect } from './effects/define.js';
import { Ledger } from './effects/ledger.js';
import type { Core, TransactionInfo } from './engine/core.js';
import { lookup, seal } from './engine/lookup.js';
import { Reaper } from './engine/reaper.js';
import { Records } from './engine/records.js';
import { Registry } from './engine/registry.js';
import { addressOf, requireKey, requireScope } from './model/address.js';
import { Keyring } from './model/keyring.js';
import { type ErrorHook, reporter } from './observe/report.js';
import { type EraseReport, erase } from './retention/erase.js';
import { type PurgeOptions, type PurgeReport, purge } from './retention/purge.js';
import { confirmNothingLost, markRestored, type RestoreReport } from './retention/restore.js';
import { Database, DEFAULT_MAX_WAITING, type DrizzleDatabase } from './store/database.js';
import type { TransactionOf } from './store/handler-tx.js';
import { type DrainOptions, type DrainReport, drain } from './worker/drain.js';
import { startWorker, type Worker, type WorkerOptions } from './worker/worker.js';

export interface Limits {
  /** The size of an input in its canonical form. Defaults to 1 MiB. */
  readonly inputBytes: number;
  /** The size of a result, a step's result or an effect's payload, as stored. Defaults to 1 MiB. */
  readonly resultBytes: number;
  /** The nesting of any of those. Defaults to 64, and can be at most 500. */
  readonly depth: number;
  /** Calls that may wait for a connection. One more gets `UNAVAILABLE` at once. Defaults to 2000. */
  readonly waitingCalls: number;
}

export interface SemelOptions<Db extends DrizzleDatabase, ScopeContext> {
  readonly db: Db;
  readonly contract: Contract;
  /** Whose keys these are, from the authenticated context. Include the tenant where it selects the target. */
  readonly scope: (ctx: ScopeContext) => string;
  /** Every effect that handlers use. */
  readonly effects?: readonly Effect[];
  /** For sensitive mutations. The first protects new records; keep an old one until its last summary has gone. */
  readonly secrets?: readonly string[];
  /** How long a stepped operation waits for a holder that has died. Defaults to `'30s'`. */
  readonly lease?: Duration;
  readonly limits?: Partial<Limits>;
  /** Runs before the app's code in every transaction, to set a role or the settings of row-level security. */
  readonly onTransaction?: NoInfer<(tx: TransactionOf<Db>, info: TransactionInfo<ScopeContext>) => unknown>;
  /** Gets the errors that no caller is waiting for. By default their kind is printed. */
  readonly onError?: ErrorHook;
}

export interface ScopedKey {
  readonly scope: string;
  readonly key: string;
}

/** What works without knowing the app's context or schema. Tools such as the CLI and the console take this. */
export interface SemelRuntime {
  readonly contract: Contract;
  readonly limits: Limits;
  readonly admin: Admin;
  /** Checks that the tables fit this release. The first call does so too; await this to fail at start-up instead. */
  ready(): Promise<void>;
  lookup(mutation: Mutation, of: ScopedKey): Promise<KeyReport>;
  seal(mutation: Mutation, of: ScopedKey): Promise<KeyReport>;
  /** Settles an effect from outside knowledge, and lets an operation that was held for it go on. It sends nothing. */
  resolveEffect<E extends Effect>(effect: E, resolution: NoInfer<ResolveOptions<E>>): Promise<ResolveResult>;
  /** Starts a worker in this process. Build the router first, so that it knows the stepped handlers. */
  worker(options?: WorkerOptions): Worker;
  drain(options: DrainOptions): Promise<DrainReport>;
  purge(options?: PurgeOptions): Promise<PurgeReport>;
  erase(scope: string, options?: { readonly dryRun?: boolean }): Promise<EraseReport>;
  /** Run it after a restore or a failover that may have lost commits. */
  markRestored(): Promise<RestoreReport>;
  /** Run it after a move or a failover that cannot have lost any. */
  confirmNothingLost(): Promise<void>;
}

export interface Semel<ScopeContext, Tx> extends SemelRuntime, TrpcAdapter<ScopeContext, Tx> {
  readonly run: RunDirectly<Tx>;
}

const OPTIONS = ['db', 'contract', 'scope', 'effects', 'secrets', 'lease', 'limits', 'onTransaction', 'onError'];
const DEFAULT_LIMITS: Limits = {
  inputBytes: 1 << 20,
  resultBytes: 1 << 20,
  depth: 64,
  waitingCalls: DEFAULT_MAX_WAITING,
};
const MAX_DEPTH = 500;

function resolveLimits(given: Partial<Limits> = {}): Limits {
  refuseUnknownOptions(given, Object.keys(DEFAULT_LIMITS), 'limits');
  const limits = { ...DEFAULT_LIMITS, ...given };
  for (const [name, value] of Object.entries(limits)) {
    if (!Number.isSafeInteger(value) || value < 1)
      throw new RangeError(`limits.${name} must be a whole number from 1.`);
  }
  if (limits.depth > MAX_DEPTH) throw new RangeError(`limits.depth can be at most ${MAX_DEPTH}.`);
  return limits;
}

function createCore(options: SemelOptions<DrizzleDatabase, never>, limits: Limits): Core {
  const { effects = [] } = options;
  const database = new Database(options.db, limits.waitingCalls);
  const keyring = new Keyring(options.secrets);
  const report = reporter(options.onError);
  const mutations = listMutations(options.contract);
  if (mutations.some(({ policy }) => policy.sensitive)) keyring.current();
  const registry = new Registry(database, mutations, effects.length > 0);
  const resultLimits = { maxBytes: limits.resultBytes, maxDepth: limits.depth };
  return {
    database,
    keyring,
    report,
    registry,
    resultLimits,
    inputLimits: { maxBytes: limits.inputBytes, maxDepth: limits.depth },
    ledger: new Ledger(database, keyring, resultLimits, report, effects),
    attempts: new Map(),
    records: new Records(database),
    reaper: new Reaper(database, registry, report),
    leaseMs: parseWait(options.lease ?? '30s', 'lease'),
    enforced: new Map(),
    programs: new Map(),
    wakers: { deliver: new Set(), resume: new Set() },
    onTransaction: options.onTransaction,
  };
}

/** Makes the engine for one database and one contract. It touches the database only when first used. */
export function createSemel<Db extends DrizzleDatabase, ScopeContext>(
  options: SemelOptions<Db, ScopeContext>,
): Semel<ScopeContext, TransactionOf<Db>> {
  refuseUnknownOptions(options, OPTIONS, 'createSemel');
  if (typeof options.scope !== 'function')
    throw new TypeError('createSemel needs `scope`: a function from ctx to the caller.');
  const limits = resolveLimits(options.limits);
  const core = createCore(options as unknown as SemelOptions<DrizzleDatabase, never>, limits);
  const { database } = core;
  const ready = () => core.registry.ready();
  const address = ({ id }: Mutation, { scope, key }: ScopedKey) =>
    addressOf({ scope: requireScope(scope), mutation: id, key: requireKey(key) });
  return {
    ...createTrpcAdapter<ScopeContext, TransactionOf<Db>>(core, options.scope as (ctx: object) => string),
    contract: options.contract,
    limits,
    admin: createAdmin(core),
    run: createRun(core),
    ready,
    lookup: async (mutation, of) => lookup(core, mutation, address(mutation, of)),
    seal: async (mutation, of) => seal(core, mutation, address(mutation, of)),
    resolveEffect: (effect, resolution) => resolveEffect(core, effect, resolution as ResolveOptions<Effect>),
    worker: (workerOptions) => startWorker(core, workerOptions),
    drain: (drainOptions) => drain(core, drainOptions),
    purge: (purgeOptions) => ready().then(() => purge(database, purgeOptions, core.registry)),
    erase: (scope, eraseOptions) => ready().then(() => erase(database, scope, eraseOptions)),
    markRestored: () => ready().then(() => markRestored(database)),
    confirmNothingLost: () => ready().then(() => confirmNothingLost(database)),
  };
}
