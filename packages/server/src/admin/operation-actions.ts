import type { KeyReport } from '@semel/contract';
import { type Core, wakeWorkers } from '../engine/core.js';
import { isOpen, seal } from '../engine/lookup.js';
import { addressOf, type OperationKey, requireKey, requireScope } from '../model/address.js';
import { isEncrypted } from '../model/keyring.js';
import { insertAudit, type Signature } from '../store/audit.js';
import { readEffects } from '../store/effects.js';
import { type RunState, readRunState, reopenRun, settleRun } from '../store/runs.js';
import { inTransaction } from '../store/transaction.js';
import { ActionRefused, requireSignature } from './action-error.js';

export type OperationActionRequest = OperationKey &
  Signature & {
    /** The run's fence as the operator saw it. */
    readonly revision: string;
  } & (
    | { readonly action: 'resume' }
    /** Ends it without running any more of it. Duplicates then get `RESULT_EXPIRED` with this state. */
    | { readonly action: 'close'; readonly state: 'succeeded' | 'failed'; readonly reference?: string }
  );

/** An operation that is held for an effect goes on when that effect is resolved, and in no other way. */
export function operationActions({ reviewReason }: Pick<RunState, 'reviewReason'>): OperationActionRequest['action'][] {
  return reviewReason && reviewReason !== 'effect' ? ['resume', 'close'] : [];
}

/** For a stepped operation that its handler cannot carry on. */
export async function actOnOperation(core: Core, request: OperationActionRequest): Promise<void> {
  const signature = requireSignature(request);
  await inTransaction(core.database, async (transaction) => {
    const [[run], effects] = await transaction.send(readRunState(request, true), readEffects(request));
    if (!run || run.fence !== request.revision) {
      throw new ActionRefused('stale', 'The operation has changed since you looked. Look again before you act.');
    }
    if (!operationActions(run).includes(request.action)) {
      throw new ActionRefused(
        'not_allowed',
        'Only an operation that is held because of its handler can be resumed or closed.',
      );
    }
    const audit = insertAudit(request, request.action, signature, null);
    if (request.action === 'resume') return void (await transaction.send(reopenRun(request), audit));
    if (request.state !== 'succeeded' && request.state !== 'failed') {
      throw new ActionRefused('invalid', 'An operation is closed as "succeeded" or as "failed".');
    }
    const open = effects.find((effect) => effect.step !== null && isOpen(effect));
    if (open) throw new ActionRefused('not_allowed', `First record what became of its effect ${open.name}.`);
    const reference = core.keyring.storeReference(request.reference, isEncrypted(run.inputStart));
    await transaction.send(
      settleRun({ ...request, fence: run.fence }, { state: request.state, reference, result: null }),
      audit,
    );
  });
  wakeWorkers(core, 'resume');
}

/** Seals a key on its owner's behalf. The audit entry commits with the seal, and only if the seal wins. */
export async function sealFor(core: Core, request: OperationKey & Signature): Promise<KeyReport> {
  const signature = requireSignature(request);
  const mutation = core.registry.find(request.mutation);
  if (!mutation)
    throw new ActionRefused('not_found', `The contract has no mutation ${JSON.stringify(request.mutation)}.`);
  const address = addressOf({
    scope: requireScope(request.scope),
    mutation: mutation.id,
    key: requireKey(request.key),
  });
  return seal(core, mutation, address, [insertAudit(address, 'seal', signature, null)]);
}
