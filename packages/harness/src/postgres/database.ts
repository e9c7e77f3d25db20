import { randomBytes } from 'node:crypto';
import postgres from 'postgres';
import { type Closable, closeOnce } from '../cleanup.js';
import { type Cluster, startCluster } from './cluster.js';

/** Runs SQL with `$1` parameters and gives its rows. Without parameters it may hold several statements. */
export type Query = <Row = Record<string, unknown>>(text: string, parameters?: readonly unknown[]) => Promise<Row[]>;

export interface TestDatabase extends Closable {
  readonly name: string;
  readonly url: string;
  /** Runs on a connection of its own, so it sees only what was committed. */
  readonly query: Query;
}

let ownCluster: Promise<Cluster> | undefined;

/** DATABASE_URL, or a cluster that this process starts once. */
export async function serverUrl(): Promise<string> {
  if (process.env.DATABASE_URL) return process.env.DATABASE_URL;
  if (!ownCluster) {
    ownCluster = startCluster();
    closeOnce(() => {
      ownCluster = undefined;
    });
  }
  return (await ownCluster).url;
}

async function runOnce(url: string, statement: string): Promise<void> {
  const sql = postgres(url, { max: 1, onnotice: () => {} });
  try {
    await sql.unsafe(statement);
  } finally {
    await sql.end();
  }
}

/** An empty database that is dropped when it is closed. */
export async function createDatabase(cluster?: Cluster): Promise<TestDatabase> {
  const server = cluster?.url ?? (await serverUrl());
  const name = `semel_test_${randomBytes(8).toString('hex')}`;
  await runOnce(server, `create database ${name} template template0`);
  const url = Object.assign(new URL(server), { pathname: `/${name}` }).href;
  const sql = postgres(url, { max: 2, prepare: false, onnotice: () => {} });
  return {
    name,
    url,
    query: async <Row>(text: string, parameters: readonly unknown[] = []) =>
      [...(await sql.unsafe(text, parameters as never[]))] as Row[],
    close: closeOnce(async () => {
      await sql.end({ timeout: 0 });
      // A test's own cluster may be stopped by now, and takes its databases with it.
      if (!cluster) await runOnce(server, `drop database if exists ${name} with (force)`);
    }),
  };
}
