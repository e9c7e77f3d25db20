import { join } from 'node:path';
import { connect, type PostgresProxy, startPostgresProxy, temporaryFolder } from '@semel/harness/parts';
import { migrate, type SemelRuntime } from '@semel/server';
import { SHORT_SUMMARY } from '../app/contract.js';
import { CREATE_ENTRIES } from '../app/entries.js';
import type { AppSettings } from '../app/main.js';
import { createApp } from '../app/router.js';
import { type DatabaseRig, startDatabase, type Variant } from './database.js';
import { Member } from './member.js';

export interface Rig {
  readonly variant: Variant;
  readonly database: DatabaseRig;
  /** Stands between the database and one process on each driver. */
  readonly wire: PostgresProxy;
  readonly apis: Member[];
  readonly workers: Member[];
  readonly provider: Member;
  readonly providerLog: string;
  /** Runs an operator's command on a new connection. */
  operate(command: (semel: SemelRuntime) => Promise<unknown>): Promise<void>;
}

/** Starts all but the clients. */
export async function startRig(variant: Variant): Promise<Rig> {
  const database = await startDatabase(variant);
  const wire = await startPostgresProxy(database.url);
  const folder = temporaryFolder().path;
  const [providerSocket, providerLog] = [join(folder, 'provider.sock'), join(folder, 'provider.log')];
  const prepare = variant !== 'pgbouncer';

  const setup = await connect('postgres.js', database.primary().url);
  await migrate(setup.db).finally(setup.close);
  await database.query(CREATE_ENTRIES);

  const app = (name: string, settings: Pick<AppSettings, 'role' | 'driver'> & Partial<AppSettings>) => {
    const all: AppSettings = {
      databaseUrl: database.url,
      prepare,
      providerSocket,
      summary: SHORT_SUMMARY,
      ...settings,
    };
    return new Member(name, 'app', [JSON.stringify(all)]);
  };
  const provider = new Member('the provider', 'provider', [providerSocket, providerLog]);
  const apis = [
    app('API 1', { role: 'api', driver: 'postgres.js', databaseUrl: wire.url }),
    app('API 2', { role: 'api', driver: 'node-postgres' }),
    // A deploy that lengthens retention: only the horizon tells this one that a purged key is too old.
    app('API 3', { role: 'api', driver: 'postgres.js', summary: '1h' }),
  ];
  const workers = [
    app('worker 1', { role: 'worker', driver: 'postgres.js' }),
    app('worker 2', { role: 'worker', driver: 'node-postgres', databaseUrl: wire.url }),
  ];
  await Promise.all([provider, ...apis, ...workers].map(({ ready }) => ready));

  async function operate(command: (semel: SemelRuntime) => Promise<unknown>): Promise<void> {
    const { db, close } = await connect('postgres.js', database.url, { prepare });
    await command(createApp(db, providerSocket, SHORT_SUMMARY).semel).finally(close);
  }
  return { variant, database, wire, apis, workers, provider, providerLog, operate };
}
