import type { Isolation } from '@semel/contract';
import type { Address } from '../model/address.js';
import { type Statement, statement } from './statement.js';

/** The process normally ends its own transaction first, which keeps the connection. */
const DATABASE_GRACE_MS = 250;
/** The first half of an advisory lock whose second half is its holder's time limit. */
const TIME_LIMIT_LOCK = 1936026988;

export interface ServerSettings {
  readonly isolation: Isolation;
  /** 0 where the app has set none. */
  readonly statementTimeoutMs: number;
  /** PostgreSQL 17 and later. */
  readonly hasTransactionTimeout: boolean;
}

export const READ_SETTINGS: Statement<ServerSettings> = statement(`
  select current_setting('default_transaction_isolation') as isolation,
    (select setting::integer from pg_settings where name = 'statement_timeout') as "statementTimeoutMs",
    current_setting('transaction_timeout', true) is not null as "hasTransactionTimeout"`);

/**
 * An SQL condition, always true, that makes the database end this transaction if its process cannot. No setting covers
 * every stall, so the holder also advertises its limit to `REAP_HOLDERS`: the first two miss a stall between Describe
 * and Bind, and any error, even one inside a savepoint, stops the timer of `transaction_timeout`.
 */
export function limitHolder(settings: ServerSettings, timeLimitMs: number): string {
  const limitMs = timeLimitMs + DATABASE_GRACE_MS;
  const set = (name: string, ms: number) => `set_config('${name}', '${ms}', true) is not null`;
  return [
    set('statement_timeout', Math.min(limitMs, settings.statementTimeoutMs || limitMs)),
    set('idle_in_transaction_session_timeout', limitMs),
    // It must be the longest, or PostgreSQL does not start the other two.
    ...(settings.hasTransactionTimeout ? [set('transaction_timeout', limitMs + 1)] : []),
    `pg_try_advisory_xact_lock_shared(${TIME_LIMIT_LOCK}, ${limitMs})`,
  ].join(' and ');
}

const ADVISORY_LOCKS_HERE = `locktype = 'advisory' and granted
  and l.database = (select oid from pg_database where datname = current_database())`;

/** Ends transactions that have passed their limit. One that waits for a standby has committed, and is left alone. */
export const REAP_HOLDERS: Statement<{ ended: boolean }> = statement(`
  with overdue as materialized (
    select a.pid from pg_locks l join pg_stat_activity a on a.pid = l.pid
    where ${ADVISORY_LOCKS_HERE} and classid = ${TIME_LIMIT_LOCK} and objsubid = 2
      and a.usename = session_user and a.wait_event is distinct from 'SyncRep'
      and a.xact_start + objid::bigint * interval '1 millisecond' < statement_timestamp()
  )
  select pg_terminate_backend(pid) as ended from overdue`);

/** Looks at the lock table. Probing the lock itself could make a real attempt lose it. */
export function findHolder({ lock }: Address): Statement<object> {
  return statement(
    `select 1 from pg_locks l where ${ADVISORY_LOCKS_HERE} and objsubid = 1
      and classid::bigint = $1::bigint >> 32 and objid::bigint = $1::bigint & 4294967295`,
    lock,
  );
}
