import { Deadline } from '../model/deadline.js';
import type { Database } from './database.js';
import type { Connection } from './drivers/driver.js';
import { HAS_OPEN_EFFECTS } from './search.js';
import { interval, NOW_MS, type Statement, statement } from './statement.js';

export interface Durability {
  readonly fsync: boolean;
  readonly fullPageWrites: boolean;
  readonly synchronousCommit: boolean;
  readonly autovacuum: boolean;
  readonly readOnly: boolean;
  readonly unloggedTables: string | null;
  /** Standbys exist and a commit waits for none of them. */
  readonly standbysLag: boolean;
  readonly now: number;
}

export const READ_DURABILITY: Statement<Durability> = statement(`
  select current_setting('fsync')::boolean as fsync, current_setting('full_page_writes')::boolean as "fullPageWrites",
    current_setting('synchronous_commit') <> 'off' as "synchronousCommit", current_setting('autovacuum')::boolean as autovacuum,
    pg_is_in_recovery() or current_setting('default_transaction_read_only')::boolean as "readOnly",
    (select string_agg(relname, ', ' order by relname) from pg_class
      where relnamespace = 'semel'::regnamespace and relkind = 'r' and relpersistence <> 'p') as "unloggedTables",
    exists (select from pg_stat_replication) and
      (current_setting('synchronous_standby_names') = '' or current_setting('synchronous_commit') = 'local') as "standbysLag",
    ${NOW_MS} as now`);

/** The mutations that still hold a result or a summary whose window ended more than `graceMs` ago. */
export function findOverduePurges(graceMs: number): Statement<{ mutation: string }> {
  // Ordered, so that the planner takes the purge's index and does not hope for an early row in the table.
  const holdsAny = (results: 0 | 1, window: string) => `(select true from semel.operations o
    where o.mutation = h.mutation and num_nonnulls(o.result) = ${results} and o.settled_at < semel.now() - ${interval(`h.${window} + $1::float8`)}
      and not ${HAS_OPEN_EFFECTS}
    order by o.settled_at limit 1)`;
  return statement(
    `select mutation from semel.horizons h where ${holdsAny(1, 'result_ms')} or ${holdsAny(0, 'summary_ms')} order by mutation`,
    graceMs,
  );
}

/** Work that has been due for more than `graceMs` without anyone taking it up. */
export function countStuck(graceMs: number): Statement<{ name: string; kind: 'effect' | 'operation'; count: number }> {
  const longAgo = `semel.now() - ${interval('$1')}`;
  return statement(
    `select name, 'effect' as kind, count(*)::integer as count from semel.effects
      where settled_at is null and step is null and due_at < ${longAgo} group by name
    union all
    select mutation, 'operation', count(*)::integer from semel.runs where lease_until < ${longAgo} group by mutation
    order by 2, 1`,
    graceMs,
  );
}

const BACKEND = statement<{ pid: number }>('select pg_backend_pid() as pid');
const PROBE_ROUNDS = 3;
const PROBE_LIMIT_MS = 2000;

/** Whether two connections ever share or change their backend, which only a transaction-mode pooler brings about. */
export async function sharesBackends(database: Database): Promise<boolean> {
  const deadline = new Deadline(PROBE_LIMIT_MS);
  const connections: Connection[] = [];
  try {
    while (connections.length < 2) connections.push(await database.connect(deadline));
    const pairs = new Set<string>();
    const backends = new Set<number>();
    for (let round = 0; round < PROBE_ROUNDS; round++) {
      for (const [at, connection] of connections.entries()) {
        const [[{ pid }]] = (await deadline.race(connection.send([BACKEND]))) as [[{ pid: number }]];
        pairs.add(`${at} ${pid}`);
        backends.add(pid);
      }
    }
    for (const connection of connections.splice(0)) connection.release();
    return pairs.size !== 2 || backends.size !== 2;
  } finally {
    for (const connection of connections) connection.destroy();
    deadline.clear();
  }
}
