import type { OperationKey } from '../model/address.js';
import type { AuditAction, Signature } from './audit.js';
import type { RunReviewReason, StoredStep } from './runs.js';
import { about, epochMs, type Statement, THE_OPERATION } from './statement.js';

// What an operator sees of one operation, beyond what the engine reads.

export interface EffectHistory {
  readonly providerKey: string;
  readonly createdAt: number;
  readonly settledAt: number | null;
  readonly reviewReason: string | null;
  readonly error: string | null;
}

export function readEffectHistory(operation: OperationKey): Statement<EffectHistory> {
  return about(
    operation,
    `select provider_key::text as "providerKey", ${epochMs('created_at')} as "createdAt",
      ${epochMs('settled_at')} as "settledAt", review_reason as "reviewReason", error
    from semel.effects where ${THE_OPERATION}`,
  );
}

export interface RunHistory {
  readonly fence: string;
  readonly version: number;
  readonly reviewReason: RunReviewReason | null;
  readonly error: string | null;
  readonly input: string;
}

export function readRunHistory(operation: OperationKey): Statement<RunHistory> {
  return about(
    operation,
    `select fence::text, version, review_reason as "reviewReason", error, input from semel.runs where ${THE_OPERATION}`,
  );
}

export function readStepHistory(operation: OperationKey): Statement<StoredStep & { recordedAt: number }> {
  return about(
    operation,
    `select name, kind, result, ${epochMs('recorded_at')} as "recordedAt" from semel.steps where ${THE_OPERATION} order by position`,
  );
}

export interface AuditEntry extends Signature {
  readonly at: number;
  readonly action: AuditAction;
  /** The effect that was acted on, if any. */
  readonly providerKey: string | null;
}

export function readAudit(operation: OperationKey): Statement<AuditEntry> {
  return about(
    operation,
    `select ${epochMs('recorded_at')} as at, action, provider_key::text as "providerKey", actor, reason
    from semel.audit where ${THE_OPERATION} order by recorded_at`,
  );
}

export function readResult(operation: OperationKey): Statement<{ result: string | null }> {
  return about(operation, `select result from semel.operations where ${THE_OPERATION}`);
}
