import type { OperationKey } from '../model/address.js';
import { type Statement, sameOperation, statement } from './statement.js';

// Ways to an operation from something that its own row does not hold.

const MAX_ROWS = 100;
const MAX_ENCRYPTED_STEPS = 5000;

export function ownerOfEffect(providerKey: string): Statement<OperationKey> {
  return statement('select key, scope, mutation from semel.effects where provider_key = $1::uuid', providerKey);
}

// It agrees with `addressOf`, apart from the two digits that make the digest a UUID.
const OPERATION_DIGEST = `encode(sha256('operation'::bytea || ${['scope', 'mutation', 'key']
  .map((column) => `'\\x00'::bytea || convert_to(${column}, 'UTF8')`)
  .join(' || ')}), 'hex')`;

/** An operation's id is derived and not stored, so only unsettled work is few enough to search by it. */
export function unsettledById(operationId: string): Statement<OperationKey> {
  return statement(
    `select distinct key, scope, mutation from (
      select key, scope, mutation from semel.runs
      union all select key, scope, mutation from semel.effects where settled_at is null
    ) unsettled where starts_with(${OPERATION_DIGEST}, $1) limit ${MAX_ROWS}`,
    operationId.replaceAll('-', '').slice(0, 12),
  );
}

export interface StepResult extends OperationKey {
  readonly result: string;
}

/** The results of unsettled operations' steps that hold `text`, or may once they are decrypted. */
export function stepResultsHolding(text: string, withEncrypted: boolean): Statement<StepResult> {
  const steps = (condition: string, limit: number) => `(select r.key, r.scope, r.mutation, s.result
    from semel.runs r, lateral (select result from semel.steps s where ${sameOperation('s', 'r')} offset 0) s
    where ${condition} limit ${limit})`;
  return statement(
    `${steps('strpos(s.result, $1) > 0', MAX_ROWS)}
    union all ${steps('$2::boolean and starts_with(s.result, chr(1))', MAX_ENCRYPTED_STEPS)}`,
    text,
    withEncrypted,
  );
}
