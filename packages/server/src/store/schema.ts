import type { EffectState } from '@semel/contract';
import { bigint, boolean, customType, integer, pgSchema, primaryKey, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import type { OperationState } from '../model/record.js';

// Semel's tables, for reading with Drizzle. They are made by `semel migrate`, which adds the indexes and
// functions that are not described here.
const semel = pgSchema('semel');

const bytea = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });
const time = (name: string) => timestamp(name, { withTimezone: true });
const operationKey = () => ({
  key: text('key').notNull(),
  scope: text('scope').notNull(),
  mutation: text('mutation').notNull(),
});

export const migrations = semel.table('migrations', {
  version: integer('version').primaryKey(),
  appliedAt: time('applied_at').notNull().defaultNow(),
});

export const installation = semel.table('installation', {
  singleton: boolean('singleton').primaryKey().default(true),
  timeline: text('timeline'),
  restoredAt: time('restored_at'),
});

export const horizons = semel.table('horizons', {
  mutation: text('mutation').primaryKey(),
  horizon: time('horizon'),
  resultMs: bigint('result_ms', { mode: 'number' }).notNull(),
  summaryMs: bigint('summary_ms', { mode: 'number' }),
});

export const operations = semel.table(
  'operations',
  {
    ...operationKey(),
    acceptedAt: time('accepted_at'),
    settledAt: time('settled_at'),
    state: text('state').$type<OperationState>().notNull(),
    digests: bytea('digests'),
    reference: text('reference'),
    supersedes: text('supersedes'),
    result: text('result'),
  },
  (table) => [primaryKey({ name: 'operations_pkey', columns: [table.key, table.scope, table.mutation] })],
);

export const runs = semel.table(
  'runs',
  {
    ...operationKey(),
    version: integer('version').notNull(),
    fence: uuid('fence').notNull(),
    leaseUntil: time('lease_until'),
    running: boolean('running').notNull(),
    failures: integer('failures').notNull().default(0),
    restored: boolean('restored').notNull().default(false),
    input: text('input').notNull(),
    caller: text('caller').notNull(),
    reviewReason: text('review_reason'),
    error: text('error'),
    trace: text('trace'),
  },
  (table) => [primaryKey({ name: 'runs_pkey', columns: [table.key, table.scope, table.mutation] })],
);

export const steps = semel.table(
  'steps',
  {
    ...operationKey(),
    position: integer('position').notNull(),
    name: text('name').notNull(),
    kind: text('kind').$type<'transaction' | 'effect'>().notNull(),
    result: text('result'),
    recordedAt: time('recorded_at').notNull(),
  },
  (table) => [primaryKey({ name: 'steps_pkey', columns: [table.key, table.scope, table.mutation, table.position] })],
);

export const effects = semel.table(
  'effects',
  {
    providerKey: uuid('provider_key').notNull(),
    ...operationKey(),
    name: text('name').notNull(),
    instance: text('instance').notNull(),
    step: integer('step'),
    state: text('state').$type<EffectState>().notNull(),
    revision: integer('revision').notNull().default(0),
    attempts: integer('attempts').notNull().default(0),
    attemptsExcused: integer('attempts_excused').notNull().default(0),
    checks: integer('checks').notNull().default(0),
    resendBarred: boolean('resend_barred').notNull().default(false),
    sensitive: boolean('sensitive').notNull(),
    createdAt: time('created_at').notNull(),
    dueAt: time('due_at'),
    doubtSince: time('doubt_since'),
    callEndsAt: time('call_ends_at'),
    settledAt: time('settled_at'),
    payload: text('payload'),
    outcome: text('outcome'),
    providerReference: text('provider_reference'),
    reviewReason: text('review_reason'),
    error: text('error'),
    trace: text('trace'),
  },
  (table) => [primaryKey({ name: 'effects_pkey', columns: [table.providerKey, table.scope] })],
);

export const audit = semel.table(
  'audit',
  {
    ...operationKey(),
    id: uuid('id').notNull().defaultRandom(),
    recordedAt: time('recorded_at').notNull(),
    action: text('action').notNull(),
    providerKey: uuid('provider_key'),
    actor: text('actor').notNull(),
    reason: text('reason').notNull(),
  },
  (table) => [primaryKey({ name: 'audit_pkey', columns: [table.key, table.scope, table.mutation, table.id] })],
);
