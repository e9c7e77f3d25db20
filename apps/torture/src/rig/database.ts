import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Cluster,
  eventually,
  type Query,
  startCluster,
  startPgBouncer,
  startReplica,
  startSwitch,
} from '@semel/harness/parts';
import pg from 'pg';
import { type History, trueTime } from '../checker/history.js';

export const VARIANTS = ['single', 'pgbouncer', 'sync-replica', 'async-replica'] as const;
export type Variant = (typeof VARIANTS)[number];

// Only processes crash here, never the machine, so what the kernel has been given is as good as on disk.
const CLUSTER = { fsync: false, settings: { max_wal_size: '128MB', wal_retrieve_retry_interval: 100 } };
/** Longer than the app's time limit, so that commits which wait for the replica outlast it. */
const CUT_OFF_MS = 2000;

export interface DatabaseRig {
  /** Where the app connects. */
  readonly url: string;
  primary(): Cluster;
  /** Runs on the primary, on a connection of its own. */
  readonly query: Query;
  /** Cuts the replica off, crashes the primary and promotes the replica. Gives the time up to which it has all. */
  readonly failOver?: () => Promise<NonNullable<History['loss']>['from']>;
}

function queryAt(url: () => string): Query {
  return async (text, parameters = []) => {
    const client = new pg.Client(url()).on('error', () => {});
    await client.connect();
    try {
      return (await client.query(text, [...parameters])).rows;
    } finally {
      await client.end();
    }
  };
}

async function replicate(first: Cluster, isSynchronous: boolean): Promise<DatabaseRig> {
  let primary = first;
  const query = queryAt(() => primary.url);
  const [address, stream] = await Promise.all([startSwitch(first.url), startSwitch(first.url)]);
  await query(`alter system set wal_keep_size = '1GB'`);
  const replica = await startReplica(stream.url, CLUSTER);
  if (isSynchronous) await query(`alter system set synchronous_standby_names = '*'`);
  await query('select pg_reload_conf()');
  const streams = (condition: string) =>
    eventually(async () => (await query(`select from pg_stat_replication where ${condition}`)).length > 0);
  await streams(`state = 'streaming' and sync_state = '${isSynchronous ? 'sync' : 'async'}'`);

  async function failOver(): Promise<number> {
    const safeAt = trueTime();
    const [written] = await query<{ lsn: string }>('select pg_current_wal_lsn() as lsn');
    await streams(`flush_lsn >= '${written?.lsn}'`);
    stream.leadTo(undefined);
    await sleep(CUT_OFF_MS);
    await primary.stop('immediate');
    primary = replica;
    await query('select pg_promote()');
    address.leadTo(replica.port);
    return safeAt;
  }
  return { url: address.url, primary: () => primary, query, failOver };
}

export async function startDatabase(variant: Variant): Promise<DatabaseRig> {
  const cluster = await startCluster(CLUSTER);
  const single = { url: cluster.url, primary: () => cluster, query: queryAt(() => cluster.url) };
  if (variant === 'single') return single;
  if (variant !== 'pgbouncer') return replicate(cluster, variant === 'sync-replica');
  const { url } = await startPgBouncer(cluster.url, { poolSize: 12 });
  return { ...single, url };
}
