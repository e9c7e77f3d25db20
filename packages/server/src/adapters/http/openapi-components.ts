import { ERROR_STATUS, type ErrorInfo, type KeyReport, type KeyStatus, MAX_KEY_LENGTH } from '@semel/contract';
import type { JsonSchema } from './json-schema.js';
import { KEY_HEADER, REPLAYED_HEADER } from './key-header.js';
import { OPERATION_HEADER, type Problem } from './responses.js';

const text = { type: 'string' };
const flag = { type: 'boolean' };
const integer = { type: 'integer' };
const textOrNull = { type: ['string', 'null'] };
const time = { type: ['integer', 'null'], description: "Epoch milliseconds, by the database's clock." };

export function record(properties: Record<string, JsonSchema>, required = Object.keys(properties)): JsonSchema {
  return { type: 'object', properties, required };
}

const problem: Record<keyof Problem, JsonSchema> = {
  type: { ...text, format: 'uri-reference' },
  title: text,
  detail: text,
  status: integer,
  code: { enum: Object.keys(ERROR_STATUS) },
  nothingCommitted: { ...flag, description: 'Whether this attempt is known to have committed nothing.' },
  retryable: { ...flag, description: 'Whether the same request with the same key may get a better answer.' },
  retryAfterMs: integer,
  serverTime: time,
  operationId: text,
  failure: record({ code: text, details: {} }, ['code']),
  replayed: flag,
  state: { enum: ['succeeded', 'failed'] satisfies ErrorInfo['state'][] },
  reference: textOrNull,
  issues: {
    type: 'array',
    items: record({ message: text, path: { type: 'array', items: { type: ['string', 'integer'] } } }),
  },
};

const STATUSES: KeyStatus[] = ['not_seen', 'in_progress', 'succeeded', 'failed', 'sealed', 'needs_review', 'too_old'];

const keyReport: Record<keyof KeyReport, JsonSchema> = {
  status: { enum: STATUSES },
  operationId: text,
  reference: textOrNull,
  supersedes: textOrNull,
  replayable: flag,
  acceptedAt: time,
  settledAt: time,
  serverTime: time,
  steps: { type: 'array', items: record({ name: text, kind: { enum: ['transaction', 'effect'] }, state: text }) },
  effects: {
    type: 'array',
    items: record({ name: text, instance: text, state: text, providerKey: text, providerReference: textOrNull }),
  },
};

export const SHARED_SCHEMAS: Readonly<Record<string, JsonSchema>> = {
  Problem: record(problem, ['type', 'title', 'detail', 'status', 'code', 'nothingCommitted', 'retryable']),
  KeyReport: record(keyReport),
};

export const ANSWER_HEADERS: object = {
  [REPLAYED_HEADER]: { description: 'Present on a replay.', schema: { ...text, enum: ['true'] } },
  [OPERATION_HEADER]: { description: 'The same for all attempts of one key.', schema: text },
};

export const RETRY_HEADERS: object = {
  'Retry-After': { description: 'With `IN_PROGRESS`: the seconds to wait.', schema: integer },
};

export function keyParameter(required: boolean): object {
  const description = `The same for all attempts of one intent: 1 to ${MAX_KEY_LENGTH} printable ASCII characters, bare or in double quotes.`;
  return { name: KEY_HEADER, in: 'header', required, description, schema: text };
}
