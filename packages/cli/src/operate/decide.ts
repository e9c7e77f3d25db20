import { ACTION_WORDING, type Admin, type AuditAction, type OperationDetail, parseActionValue } from '@semel/server';
import { CommandFailure } from '../failure.js';
import { actorOf } from './arguments.js';
import { type ConfirmOptions, confirm } from './confirm.js';
import { describeEffect, describeIdentity } from './describe.js';

export interface DecideOptions extends ConfirmOptions {
  readonly reason: string;
  readonly actor?: string;
  readonly revision?: string;
  readonly value?: string;
  readonly as?: 'succeeded' | 'failed';
  readonly reference?: string;
}

/** One action on one operation, as the command line gave it. */
export interface Decision {
  readonly admin: Admin;
  readonly operation: OperationDetail;
  readonly target: string;
  readonly action: AuditAction;
  readonly options: DecideOptions;
}

function requireSeen({ options: { yes, revision } }: Decision, current: string | number): void {
  if (revision === undefined && yes) {
    throw new CommandFailure(
      'usage',
      'With --yes, give the --revision that `semel inspect` showed, so that a repeated command cannot act twice.',
    );
  }
  if (revision !== undefined && revision.trim() !== `${current}`) {
    throw new CommandFailure(
      'refused',
      'It has changed since that revision, so nothing was done. Look again with `semel inspect`.',
    );
  }
}

function notOffered({ action }: Decision, offered: readonly string[]): CommandFailure {
  return new CommandFailure(
    'refused',
    `It does not allow ${action} now. It allows ${offered.join(', ') || 'no action'}.`,
  );
}

/** Shows what the action is about and asks. Gives what every request needs. */
async function sign({ operation, action, options }: Decision, ...about: string[]) {
  const { title, consequence } = ACTION_WORDING[action];
  const plan = [describeIdentity(operation), ...about, `${title}. ${consequence}`].join('\n\n');
  await confirm(options, plan, action === 'send_as_new_effect' ? 'send twice' : 'yes');
  const { scope, mutation, key } = operation;
  return { scope, mutation, key, actor: actorOf(options), reason: options.reason };
}

async function decideEffect(decision: Decision): Promise<void> {
  const { admin, operation, target, action, options } = decision;
  const effect = operation.effects.find(({ providerKey }) => target.toLowerCase().includes(providerKey));
  if (!effect) {
    const open = operation.effects.filter(({ settledAt }) => settledAt === null).map(describeEffect);
    throw new CommandFailure(
      'usage',
      [...open, `${action} acts on one effect. Name it by its provider key.`].join('\n\n'),
    );
  }
  if (!effect.defined)
    throw new CommandFailure('usage', `The app does not list the effect ${effect.name} in createSemel({ effects }).`);
  requireSeen(decision, effect.revision);
  const offer = effect.actions.find((candidate) => candidate.action === action);
  if (!offer)
    throw notOffered(
      decision,
      effect.actions.map((other) => other.action),
    );
  const value = parseActionValue(offer, options.value);
  const { providerKey, revision } = effect;
  await admin.actOnEffect({
    ...(await sign(decision, describeEffect(effect))),
    action: offer.action,
    providerKey,
    revision,
    value,
  });
}

async function decideRun(decision: Decision, action: 'resume' | 'close'): Promise<void> {
  const { admin, operation, options } = decision;
  const { run } = operation;
  if (!run?.actions.includes(action)) throw notOffered(decision, run?.actions ?? []);
  requireSeen(decision, run.revision);
  const { revision } = run;
  if (action === 'resume') return admin.actOnOperation({ ...(await sign(decision)), revision, action });
  if (!options.as) throw new CommandFailure('usage', 'Say how it ended: --as succeeded or --as failed.');
  return admin.actOnOperation({
    ...(await sign(decision)),
    revision,
    action,
    state: options.as,
    reference: options.reference,
  });
}

async function decideSeal(decision: Decision): Promise<void> {
  const { status } = await decision.admin.seal(await sign(decision));
  if (status !== 'sealed') throw new CommandFailure('refused', `The key was not sealed: its status is ${status}.`);
}

export function decide(decision: Decision): Promise<void> {
  const { action } = decision;
  if (action === 'seal') return decideSeal(decision);
  return action === 'resume' || action === 'close' ? decideRun(decision, action) : decideEffect(decision);
}
