import type { EffectState, KeyReport } from '@semel/contract';
import type { Core } from '../engine/core.js';
import type { OperationKey } from '../model/address.js';
import type { Signature } from '../store/audit.js';
import { actOnEffect, type EffectActionRequest } from './effect-actions.js';
import { actOnOperation, type OperationActionRequest, sealFor } from './operation-actions.js';

/** What operators can see and do, across all scopes. Whoever exposes it must authorise them. */
export interface Admin {
  actOnEffect(request: EffectActionRequest): Promise<{ state: EffectState }>;
  actOnOperation(request: OperationActionRequest): Promise<void>;
  seal(request: OperationKey & Signature): Promise<KeyReport>;
}

export function createAdmin(core: Core): Admin {
  return {
    actOnEffect: (request) => actOnEffect(core, request),
    actOnOperation: (request) => actOnOperation(core, request),
    seal: (request) => sealFor(core, request),
  };
}
