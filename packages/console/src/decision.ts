import {
  ActionRefused,
  type Admin,
  type AuditAction,
  type EffectDetail,
  type OfferedAction,
  type OperationDetail,
  parseActionValue,
} from '@semel/server';

/** What the operator typed. */
export type Form = Readonly<Record<string, string | undefined>>;

/** An action that the operation allows now, and that the operator chose while looking at this very revision. */
export interface Decision {
  readonly operation: OperationDetail;
  readonly action: AuditAction;
  readonly effect?: EffectDetail;
  readonly offer?: OfferedAction;
}

export function decisionOf(operation: OperationDetail, { action, effect: providerKey, revision }: Form): Decision {
  const { run, effects, status } = operation;
  const effect = effects.find((candidate) => candidate.providerKey === providerKey);
  const offer = effect?.actions.find((candidate) => candidate.action === action);
  if (effect && offer && `${effect.revision}` === revision) return { operation, action: offer.action, effect, offer };
  const runAction = run?.actions.find((candidate) => candidate === action);
  if (runAction && run?.revision === revision) return { operation, action: runAction };
  if (action === 'seal' && status === 'not_seen') return { operation, action };
  throw new ActionRefused(
    'stale',
    'This has changed since you looked, so nothing was done. Look again before you act.',
  );
}

export async function carryOut(admin: Admin, decision: Decision, actor: string, form: Form): Promise<void> {
  const { operation, action, effect, offer } = decision;
  const { scope, mutation, key } = operation;
  const signature = { actor, reason: form.reason ?? '' };
  const signed = { scope, mutation, key, ...signature };
  if (effect && offer) {
    if (action === 'send_as_new_effect' && form.confirmed !== 'yes') {
      throw new ActionRefused('invalid', 'Confirm that you accept a second effect.');
    }
    const { providerKey, revision } = effect;
    await admin.actOnEffect({
      ...signature,
      action: offer.action,
      providerKey,
      revision,
      value: parseActionValue(offer, form.value),
    });
  } else if (operation.run) {
    const { revision } = operation.run;
    const ending = { state: form.state as 'succeeded' | 'failed', reference: form.reference?.trim() || undefined };
    await admin.actOnOperation({
      ...signed,
      revision,
      ...(action === 'close' ? { action, ...ending } : { action: 'resume' }),
    });
  } else if ((await admin.seal(signed)).status !== 'sealed') {
    throw new ActionRefused('stale', 'The key was not sealed, because a request with it has arrived. Look again.');
  }
}
