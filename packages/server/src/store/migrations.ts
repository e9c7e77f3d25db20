/**
 * Forward-only migrations, each a list of statements; the first is version 1. A released one is never edited.
 * `schema.ts` describes the result for Drizzle, and a test holds the two together.
 */
export const MIGRATIONS: readonly (readonly string[])[] = [
  [
    'create schema if not exists semel',
    `create table semel.migrations (
  version integer primary key,
  applied_at timestamptz not null default now()
)`,
    `-- The only clock. Tests move time by replacing it.
create function semel.now() returns timestamptz language sql stable as 'select statement_timestamp()'`,
    `-- Changes with a promotion, a point-in-time recovery, or a restore from a dump.
create function semel.timeline() returns text language plpgsql as $$
declare
  place text := (select system_identifier from pg_control_system()) || ':' || 'semel.migrations'::regclass::oid;
begin
  return place || ':' || left(pg_walfile_name(pg_current_wal_lsn()), 8);
exception when object_not_in_prerequisite_state or feature_not_supported then
  -- A standby, or a service such as Aurora that does not show its write-ahead log.
  return place;
end
$$`,
    `create table semel.installation (
  singleton boolean primary key default true check (singleton),
  timeline text,
  restored_at timestamptz
)`,
    'insert into semel.installation default values',
    `create table semel.horizons (
  mutation text collate "C" primary key,
  horizon timestamptz,
  result_ms bigint not null,
  summary_ms bigint
)`,
    `-- The key leads the primary key: minted keys ascend, so inserts stay on few pages, and support searches by key.
-- A bare claim and a tombstone have no accepted_at, which keeps them out of the other indexes.
create table semel.operations (
  accepted_at timestamptz,
  settled_at timestamptz,
  key text collate "C" not null,
  scope text collate "C" not null,
  mutation text collate "C" not null,
  state text not null,
  digests bytea,
  reference text collate "C",
  supersedes text collate "C",
  result text,
  constraint operations_pkey primary key (key, scope, mutation)
) with (autovacuum_vacuum_scale_factor = 0.02)`,
    'create index operations_by_time on semel.operations (accepted_at) where accepted_at is not null',
    'create index operations_by_scope on semel.operations (scope) where accepted_at is not null',
    'create index operations_by_reference on semel.operations (hashtext(reference)) where reference is not null',
    'create index operations_by_supersedes on semel.operations (supersedes) where supersedes is not null',
    `create index operations_by_state on semel.operations (state, accepted_at)
  where state <> 'succeeded' and accepted_at is not null`,
    `create index operations_to_purge on semel.operations (mutation, num_nonnulls(result), settled_at)
  where settled_at is not null`,
    `-- One row for each stepped operation that has not settled.
create table semel.runs (
  key text collate "C" not null,
  scope text collate "C" not null,
  mutation text collate "C" not null,
  version integer not null,
  fence uuid not null,
  lease_until timestamptz,
  running boolean not null,
  failures integer not null default 0,
  restored boolean not null default false,
  input text not null,
  caller text not null,
  review_reason text,
  error text,
  trace text,
  constraint runs_pkey primary key (key, scope, mutation)
) with (fillfactor = 70)`,
    `create table semel.steps (
  key text collate "C" not null,
  scope text collate "C" not null,
  mutation text collate "C" not null,
  position integer not null,
  name text not null,
  kind text not null,
  result text,
  recorded_at timestamptz not null,
  constraint steps_pkey primary key (key, scope, mutation, position)
)`,
    `create table semel.effects (
  provider_key uuid not null,
  key text collate "C" not null,
  scope text collate "C" not null,
  mutation text collate "C" not null,
  name text collate "C" not null,
  instance text not null,
  step integer,
  state text not null,
  revision integer not null default 0,
  attempts integer not null default 0,
  attempts_excused integer not null default 0,
  checks integer not null default 0,
  resend_barred boolean not null default false,
  sensitive boolean not null,
  created_at timestamptz not null,
  due_at timestamptz,
  doubt_since timestamptz,
  call_ends_at timestamptz,
  settled_at timestamptz,
  payload text,
  outcome text,
  provider_reference text,
  review_reason text,
  error text,
  trace text,
  constraint effects_pkey primary key (provider_key, scope)
) with (autovacuum_vacuum_scale_factor = 0.02)`,
    'create index effects_by_operation on semel.effects (key, scope, mutation)',
    'create index effects_unsettled on semel.effects (due_at) where settled_at is null',
    `create table semel.audit (
  key text collate "C" not null,
  scope text collate "C" not null,
  mutation text collate "C" not null,
  id uuid not null default gen_random_uuid(),
  recorded_at timestamptz not null,
  action text not null,
  provider_key uuid,
  actor text not null,
  reason text not null,
  constraint audit_pkey primary key (key, scope, mutation, id)
)`,
  ],
];

export const SCHEMA_VERSION: number = MIGRATIONS.length;
