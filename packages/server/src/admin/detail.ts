import type { EffectReport, StepReport } from '@semel/contract';
import type { AuditEntry } from '../store/history.js';
import type { OfferedAction } from './offers.js';
import type { OperationActionRequest } from './operation-actions.js';
import type { OperationSummary } from './summary.js';
import { ACTION_WORDING } from './wording.js';

// Times are epoch milliseconds. A payload is text for a person to read, and is absent unless it was asked for.

export interface EffectDetail extends EffectReport {
  /** Pass it back with an action, which is refused if the effect has changed since. */
  readonly revision: number;
  readonly attempts: number;
  readonly createdAt: number;
  readonly dueAt: number | null;
  readonly settledAt: number | null;
  readonly whyHeld: string | null;
  /** The last error. A sensitive mutation's is shown only with its payloads. */
  readonly error: string | null;
  /** Whether this process has its definition, without which it offers no action. */
  readonly defined: boolean;
  readonly actions: readonly OfferedAction[];
  readonly payload?: string;
}

export interface StepDetail extends StepReport {
  readonly recordedAt: number;
  readonly payload?: string;
}

/** A stepped operation that has not settled. */
export interface RunDetail {
  readonly revision: string;
  readonly version: number;
  readonly whyHeld: string | null;
  readonly error: string | null;
  readonly actions: readonly OperationActionRequest['action'][];
  readonly payload?: string;
}

export interface HistoryEntry {
  readonly at: number;
  readonly event: string;
}

export interface OperationDetail extends OperationSummary {
  /** What the status means for someone who asks whether it went through. */
  readonly meaning: string;
  readonly run: RunDetail | null;
  readonly steps: readonly StepDetail[];
  readonly effects: readonly EffectDetail[];
  readonly audit: readonly AuditEntry[];
  /** All of the above in the order of time. */
  readonly history: readonly HistoryEntry[];
  /** The operations of the intent that this one replaced. */
  readonly superseded: readonly OperationSummary[];
  /** The operations of later intents that replaced this one. */
  readonly supersededBy: readonly OperationSummary[];
  readonly result?: string;
}

export function effectLabel({ name, instance }: Pick<EffectReport, 'name' | 'instance'>): string {
  return instance === '' || instance === name ? name : `${name} (${instance})`;
}

export function historyOf(
  { acceptedAt, settledAt, status }: OperationSummary,
  { steps, effects, audit }: Pick<OperationDetail, 'steps' | 'effects' | 'audit'>,
): HistoryEntry[] {
  const entries = [
    { at: status === 'sealed' ? null : acceptedAt, event: 'Accepted' },
    ...steps.flatMap(({ name, kind, recordedAt }) =>
      kind === 'transaction' ? { at: recordedAt, event: `Step ${name} committed` } : [],
    ),
    ...audit.map(({ at, actor, action }) => ({ at, event: `${actor}: ${ACTION_WORDING[action].title}` })),
    ...effects.flatMap((effect) => [
      { at: effect.createdAt, event: `Effect ${effectLabel(effect)} queued` },
      { at: effect.settledAt, event: `Effect ${effectLabel(effect)} ${effect.state}` },
    ]),
    { at: settledAt, event: `Settled as ${status}` },
  ];
  return entries.filter((entry): entry is HistoryEntry => entry.at !== null).sort((a, b) => a.at - b.at);
}
