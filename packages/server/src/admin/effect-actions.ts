import { type EffectState, SemelError } from '@semel/contract';
import type { Effect, Resolution } from '../effects/define.js';
import type { Ledger } from '../effects/ledger.js';
import { type Core, wakeWorkers } from '../engine/core.js';
import { isOpen } from '../engine/lookup.js';
import { addressOf, providerKeyOf } from '../model/address.js';
import { isResendSafe } from '../model/recovery.js';
import { type AuditAction, insertAudit, type Signature } from '../store/audit.js';
import {
  changeEffects,
  type EffectChange,
  findEffect,
  insertEffects,
  readEffects,
  type StoredEffect,
} from '../store/effects.js';
import { transactionBehind } from '../store/handler-tx.js';
import { inOwnRole, type Sender } from '../store/own-role.js';
import { readRunState, reopenRun } from '../store/runs.js';
import type { Statement } from '../store/statement.js';
import { inTransaction } from '../store/transaction.js';
import { ActionRefused, requireSignature } from './action-error.js';
import { UUID } from './input.js';

export type EffectAction = Exclude<AuditAction, 'resume' | 'close' | 'seal'>;

export interface EffectActionRequest extends Signature {
  readonly action: EffectAction;
  readonly providerKey: string;
  /** The revision that the operator was looking at. */
  readonly revision: number;
  /** The provider's answer for `record_happened`; the refusal's details for `record_refused` and `record_did_not_happen`. */
  readonly value?: unknown;
}

/** What can be done to an effect as it stands. Without its definition, nothing can. */
export function effectActions(effect: StoredEffect, definition: Effect | undefined): EffectAction[] {
  if (!definition || !isOpen(effect)) return [];
  const actions: EffectAction[] = ['record_happened', 'record_refused'];
  // While a call is under way, nobody can know that it will not happen. It may outlive its holder's lease.
  if (effect.state === 'sending' || (effect.callEndsAt ?? 0) > effect.now) return actions;
  actions.push('record_did_not_happen');
  if (effect.state !== 'needs_review') return actions;
  if (definition.ask && effect.doubtSince !== null) actions.push('ask_provider');
  actions.push(isResendSafe(effect, definition.rules) ? 'retry' : 'send_as_new_effect');
  return actions;
}

async function changeFor(
  ledger: Ledger,
  effect: StoredEffect,
  action: EffectAction,
  value: unknown,
): Promise<Omit<EffectChange, 'providerKey' | 'scope' | 'revision'>> {
  // Only a step reads what is recorded, so in the outbox a person need not supply it.
  const isUnread = (given: unknown) => effect.step === null && given === undefined;
  switch (action) {
    case 'record_happened':
      return isUnread(value) ? { state: 'succeeded' } : ledger.succeeded(effect, value);
    case 'record_refused':
    case 'record_did_not_happen': {
      const details =
        value ?? (action === 'record_did_not_happen' ? ledger.definition(effect.name).whenNotHappened : undefined);
      return isUnread(details) ? { state: 'refused' } : ledger.refused(effect, details);
    }
    case 'ask_provider':
      return { state: 'unknown', dueInMs: 0, checks: 0, resendBarred: true };
    case 'retry':
      return {
        state: effect.doubtSince === null ? 'pending' : 'unknown',
        dueInMs: 0,
        resendBarred: false,
        excuseAttempts: true,
      };
    case 'send_as_new_effect':
      return { state: 'replaced' };
  }
}

/** The app may have named its own instances `a#1` and `a#2`, so the next free number is looked for. */
async function replacementOf(transaction: Sender, effect: StoredEffect): Promise<Statement> {
  const { name, step, sensitive, trace } = effect;
  const [siblings] = await transaction.send(readEffects(effect));
  const taken = new Set(siblings.map((sibling) => sibling.name === name && sibling.instance));
  const base = effect.instance.replace(/#\d+$/, '');
  let number = 2;
  while (taken.has(`${base}#${number}`)) number++;
  const instance = `${base}#${number}`;
  const providerKey = providerKeyOf(addressOf(effect).id, name, instance);
  return insertEffects(
    effect,
    [{ providerKey, name, instance, step, sensitive, trace, delayMs: 0, payload: effect.payload as string }],
    false,
  );
}

async function lockEffect(transaction: Sender, providerKey: string): Promise<StoredEffect | undefined> {
  if (!UUID.test(providerKey)) return undefined;
  const [[found]] = await transaction.send(findEffect(providerKey, false));
  if (!found) return undefined;
  const [, [locked]] = await transaction.send(readRunState(found, true), findEffect(providerKey, true));
  return locked;
}

async function apply(
  core: Core,
  transaction: Sender,
  effect: StoredEffect,
  action: EffectAction,
  value: unknown,
  signature: Signature,
): Promise<EffectState> {
  const allowed = effectActions(effect, core.ledger.definition(effect.name));
  if (!allowed.includes(action)) {
    throw new ActionRefused(
      'not_allowed',
      `${effect.name} is ${effect.state}, and allows ${allowed.join(', ') || 'no action'}.`,
    );
  }
  const change = await changeFor(core.ledger, effect, action, value).catch((error) => {
    if (!(error instanceof SemelError) || error.code !== 'RESULT_INVALID') throw error;
    throw new ActionRefused('invalid', `${error.message} ${error.cause instanceof Error ? error.cause.message : ''}`);
  });
  const { providerKey, scope, revision } = effect;
  await transaction.send(
    changeEffects([{ ...change, providerKey, scope, revision }]),
    insertAudit(effect, action, signature, providerKey),
    ...(action === 'send_as_new_effect' ? [await replacementOf(transaction, effect)] : []),
    ...(effect.step === null ? [] : [reopenRun(effect)]),
  );
  return change.state;
}

async function inOwnTransaction<T>(core: Core, work: (transaction: Sender) => Promise<T>): Promise<T> {
  const result = await inTransaction(core.database, work);
  wakeWorkers(core, 'deliver', 'resume');
  return result;
}

/** Carries out an operator's decision. Of two who saw the same revision, only the first acts. */
export async function actOnEffect(core: Core, request: EffectActionRequest): Promise<{ state: EffectState }> {
  const signature = requireSignature(request);
  return inOwnTransaction(core, async (transaction) => {
    const effect = await lockEffect(transaction, request.providerKey);
    if (!effect) throw new ActionRefused('not_found', 'No effect has that provider key.');
    if (effect.revision !== request.revision) {
      throw new ActionRefused(
        'stale',
        `${effect.name} has changed since you looked, and is now ${effect.state}. Look again before you act.`,
      );
    }
    return { state: await apply(core, transaction, effect, request.action, request.value, signature) };
  });
}

export type ResolveOptions<E extends Effect> = Resolution<E['output'], E['refusal']> &
  Signature & {
    readonly providerKey: string;
    /** The `tx` of a Semel handler, such as a webhook's. The resolution then commits with it. */
    readonly tx?: unknown;
  };

export type ResolveResult =
  /** `contradicted`: it was settled the other way, or sent again as a new effect. Someone should look. */
  | { readonly status: 'resolved' | 'already_settled' | 'contradicted'; readonly state: EffectState }
  | { readonly status: 'not_found' };

/** Settles an effect from outside knowledge, and lets an operation that was held for it go on. It sends nothing. */
export async function resolveEffect(
  core: Core,
  { name }: Effect,
  options: ResolveOptions<Effect>,
): Promise<ResolveResult> {
  const signature = requireSignature(options);
  const { outcome, value, details } = options as { outcome: Resolution['outcome']; value?: unknown; details?: unknown };
  const work = async (transaction: Sender): Promise<ResolveResult> => {
    const effect = await lockEffect(transaction, options.providerKey);
    if (effect?.name !== name) return { status: 'not_found' };
    if (isOpen(effect)) {
      return {
        status: 'resolved',
        state: await apply(
          core,
          transaction,
          effect,
          `record_${outcome}`,
          outcome === 'happened' ? value : details,
          signature,
        ),
      };
    }
    const agrees = (outcome === 'happened') === (effect.state === 'succeeded');
    return { status: agrees ? 'already_settled' : 'contradicted', state: effect.state };
  };
  if (options.tx !== undefined) return work(inOwnRole(transactionBehind(options.tx)));
  await core.registry.ready();
  return inOwnTransaction(core, work);
}
