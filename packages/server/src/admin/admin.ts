import type { EffectState, KeyReport } from '@semel/contract';
import type { Core } from '../engine/core.js';
import type { OperationKey } from '../model/address.js';
import type { Signature } from '../store/audit.js';
import { requireCurrentSchema } from '../store/migrate.js';
import type { OperationDetail } from './detail.js';
import { type Check, runDoctor } from './doctor.js';
import { actOnEffect, type EffectActionRequest } from './effect-actions.js';
import { findOperations, type OperationFilter, type OperationPage } from './find.js';
import type { PageOptions } from './input.js';
import { type InspectOptions, inspectOperation } from './inspect.js';
import { actOnOperation, type OperationActionRequest, sealFor } from './operation-actions.js';
import { listForReview, type ReviewPage } from './review.js';
import { readStats, type Stats, type StatsOptions } from './stats.js';

/** What operators can see and do, across all scopes. Whoever exposes it must authorise them. */
export interface Admin {
  find(filter?: OperationFilter): Promise<OperationPage>;
  /** What waits for a person. */
  review(options?: PageOptions): Promise<ReviewPage>;
  /** Says what became of one key, also where there is no record of it. */
  inspect(operation: OperationKey, options?: InspectOptions): Promise<OperationDetail>;
  stats(options?: StatsOptions): Promise<Stats>;
  doctor(): Promise<Check[]>;
  actOnEffect(request: EffectActionRequest): Promise<{ state: EffectState }>;
  actOnOperation(request: OperationActionRequest): Promise<void>;
  /** Seals a key on its owner's behalf. The report's status says whether the seal won. */
  seal(request: OperationKey & Signature): Promise<KeyReport>;
}

export function createAdmin(core: Core): Admin {
  const { database } = core;
  // Not `registry.ready`, which publishes this process's retention windows: an operator's checkout may differ.
  const checked = () => requireCurrentSchema(database);
  return {
    find: (filter = {}) => checked().then(() => findOperations(core, filter)),
    review: (options = {}) => checked().then(() => listForReview(database, options)),
    inspect: (operation, options) => checked().then(() => inspectOperation(core, operation, options)),
    stats: (options = {}) => checked().then(() => readStats(database, options)),
    doctor: () => runDoctor(database),
    actOnEffect: (request) => checked().then(() => actOnEffect(core, request)),
    actOnOperation: (request) => checked().then(() => actOnOperation(core, request)),
    seal: (request) => sealFor(core, request),
  };
}
