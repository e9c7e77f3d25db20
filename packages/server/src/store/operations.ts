import type { Address, OperationKey } from '../model/address.js';
import type { OperationState, RecordAge } from '../model/record.js';
import { about, epochMs, NOW_MS, type Statement, statement, THE_OPERATION } from './statement.js';

export interface StoredRecord extends RecordAge {
  readonly digests: string | null;
  readonly reference: string | null;
  readonly result: string | null;
}

export interface StoredSummary extends RecordAge {
  readonly reference: string | null;
  readonly supersedes: string | null;
  readonly acceptedAt: number | null;
}

/** What the claim becomes when its transaction commits. */
export interface Acceptance {
  readonly state: OperationState;
  readonly digests: string | null;
  readonly supersedes: string | null;
  readonly reference: string | null;
  readonly result: string | null;
}

/**
 * The unique key decides who runs; the try-lock only keeps duplicates from queueing behind the winner.
 * `limit` is evaluated first, so that a claim is never held without a time limit.
 */
export function claimText(limit: string): string {
  return `insert into semel.operations (key, scope, mutation, state)
    select $1::text, $2::text, $3::text, 'processing' where case when ${limit} then pg_try_advisory_xact_lock($4::bigint) end
    on conflict do nothing returning 1 as won`;
}

export function claimKey(address: Address, text: string): Statement<object> {
  return about(address, text, address.lock);
}

// An upsert, because an UPDATE reads the index, and at SERIALIZABLE that makes distinct keys fail each other.
const ACCEPT = `insert into semel.operations (key, scope, mutation, state) values ($1, $2, $3, $4)
  on conflict (key, scope, mutation) do update set state = $4, accepted_at = semel.now(),
    settled_at = case when $4 <> 'processing' then semel.now() end,
    digests = decode($5, 'hex'), supersedes = $6, reference = $7, result = $8
  returning ${epochMs('accepted_at')} as now`;

export function accept(
  address: Address,
  { state, digests, supersedes, reference, result }: Acceptance,
): Statement<{ now: number }> {
  return about(address, ACCEPT, state, digests, supersedes, reference, result);
}

const AGE = `state, reference, result is not null as "hasResult", ${epochMs('settled_at')} as "settledAt", ${NOW_MS} as now`;
const READ_RECORDS = `select (wanted.place - 1)::integer as at, ${AGE}, encode(digests, 'hex') as digests, result
  from jsonb_array_elements($1::text::jsonb) with ordinality as wanted (parts, place), lateral (
    select * from semel.operations where key = parts ->> 0 and scope = parts ->> 1 and mutation = parts ->> 2 limit 1
  ) found`;
const READ_SUMMARY = `select ${AGE}, supersedes, ${epochMs('accepted_at')} as "acceptedAt" from semel.operations where ${THE_OPERATION}`;

/** Gives a row for each operation that has a record. `at` is its index in `operations`. */
export function readRecords(operations: readonly OperationKey[]): Statement<StoredRecord & { at: number }> {
  return statement(READ_RECORDS, JSON.stringify(operations.map(({ key, scope, mutation }) => [key, scope, mutation])));
}

export function readSummary(operation: OperationKey): Statement<StoredSummary> {
  return about(operation, READ_SUMMARY);
}
