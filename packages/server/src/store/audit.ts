import type { OperationKey } from '../model/address.js';
import { about, type Statement } from './statement.js';

export type AuditAction =
  | 'ask_provider'
  | 'retry'
  | 'record_happened'
  | 'record_refused'
  | 'record_did_not_happen'
  | 'send_as_new_effect'
  | 'resume'
  | 'close'
  | 'seal';

/** Who acts, and why. */
export interface Signature {
  readonly actor: string;
  readonly reason: string;
}

export function insertAudit(
  operation: OperationKey,
  action: AuditAction,
  { actor, reason }: Signature,
  providerKey: string | null,
): Statement {
  const text = `insert into semel.audit (key, scope, mutation, recorded_at, action, provider_key, actor, reason)
    values ($1, $2, $3, semel.now(), $4, $5::uuid, $6, $7)`;
  return about(operation, text, action, providerKey, actor, reason);
}
