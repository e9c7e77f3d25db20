import { type EffectDetail, effectLabel, type OperationDetail, type OperationSummary } from '@semel/server';
import { facts, inline, table, time } from './output.js';

function section(title: string, body: string): string {
  return `${inline(title)}\n${body.replace(/^/gm, '  ')}`;
}

function listed<Item>(title: string, items: readonly Item[], cells: (item: Item) => (string | null | undefined)[]) {
  return items.length > 0 && section(title, table([], items.map(cells)));
}

function related(operations: readonly OperationSummary[]): string | null {
  return operations.map(({ key, mutation, status }) => `${key} (${mutation}, ${status})`).join(', ') || null;
}

export function describeEffect(effect: EffectDetail): string {
  const isHidden = !effect.defined && effect.settledAt === null;
  const offers = effect.actions.map(({ action, value }) =>
    value?.required ? `${action} --value '${value.template ?? '<json>'}'` : action,
  );
  const about = facts({
    'Provider key': effect.providerKey,
    "Provider's reference": effect.providerReference,
    Attempts: effect.attempts,
    'Next due': time(effect.dueAt),
    Held: effect.whyHeld,
    'Last error': effect.error,
    Payload: effect.payload,
    Revision: effect.settledAt === null ? effect.revision : null,
    Actions: isHidden ? 'pass --app to see them' : offers.join(' | ') || null,
  });
  return section(`Effect ${effectLabel(effect)}: ${effect.state}`, about);
}

export function describeIdentity(operation: OperationDetail): string {
  return facts({
    Status: `${operation.status}. ${operation.meaning}`,
    Mutation: operation.mutation,
    Scope: operation.scope,
    Key: operation.key,
    Operation: operation.operationId,
    Reference: operation.reference,
    Supersedes: related(operation.superseded) ?? operation.supersedes,
    'Superseded by': related(operation.supersededBy),
  });
}

export function describeOperation(operation: OperationDetail): (string | false | null | undefined)[] {
  const { run, result } = operation;
  return [
    describeIdentity(operation),
    run &&
      section(
        `Handler, version ${run.version}`,
        facts({
          Held: run.whyHeld,
          'Last error': run.error,
          Input: run.payload,
          Revision: run.revision,
          Actions: run.actions.join(' | ') || null,
        }),
      ),
    listed('Steps', operation.steps, ({ name, kind, state, payload }) => [name, kind, state, payload ?? '']),
    ...operation.effects.map(describeEffect),
    listed('History', operation.history, ({ at, event }) => [time(at), event]),
    listed('Audit trail', operation.audit, ({ at, actor, action, reason }) => [time(at), actor, action, reason]),
    result !== undefined && section('Result', result),
  ];
}
