import { join } from 'node:path';
import { type Closable, closeOnce } from '../cleanup.js';
import { freePort } from '../listen.js';
import { type Child, runProgram, startProgram } from '../processes/child.js';
import { temporaryFolder } from '../processes/leftovers.js';
import { findPostgresBin, unprivilegedUser } from '../processes/programs.js';

const STOP_SIGNALS = { fast: 'SIGINT', immediate: 'SIGQUIT' } as const;

/** `immediate` skips the checkpoint, so the next start goes through crash recovery. */
export type StopMode = keyof typeof STOP_SIGNALS;

export interface ClusterOptions {
  /** On by default, as in production. */
  readonly fsync?: boolean;
  /** Settings of postgresql.conf, such as `{ max_connections: 20 }`. */
  readonly settings?: Readonly<Record<string, string | number>>;
}

export interface Cluster extends Closable {
  /** The superuser's URL for the `postgres` database. It survives restarts. */
  readonly url: string;
  readonly port: number;
  /** The folder of `pg_dump` and the other programs of this version. */
  readonly bin: string;
  readonly dataFolder: string;
  /** The server's log since its last start. */
  log(): string;
  start(): Promise<void>;
  stop(mode?: StopMode): Promise<void>;
  restart(mode?: StopMode): Promise<void>;
}

export async function startCluster(options: ClusterOptions = {}): Promise<Cluster> {
  const bin = findPostgresBin();
  if (!bin) throw new Error('PostgreSQL was not found. Install it, or set PG_BIN to the folder of initdb.');
  const user = unprivilegedUser();
  const folder = temporaryFolder({ owner: user });
  const dataFolder = join(folder.path, 'data');
  const asOwner = { user, cwd: folder.path, env: { LC_ALL: 'C' } };
  await runProgram(join(bin, 'initdb'), {
    ...asOwner,
    args: ['-D', dataFolder, '-U', 'postgres', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync'],
  });

  const port = await freePort();
  const settings = {
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    max_connections: 300,
    fsync: options.fsync === false ? 'off' : 'on',
    ...options.settings,
  };
  const args = ['-D', dataFolder, ...Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`])];

  let server: Child | undefined;
  const start = async () => {
    server = startProgram(join(bin, 'postgres'), { ...asOwner, args, closeSignal: STOP_SIGNALS.immediate });
    await server.printed(/ready to accept (read.only )?connections/);
  };
  const stop = async (mode: StopMode = 'fast') => {
    await server?.kill(STOP_SIGNALS[mode]);
  };
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    port,
    bin,
    dataFolder,
    log: () => server?.output() ?? '',
    start,
    stop,
    restart: (mode) => stop(mode).then(start),
    close: closeOnce(() => stop('immediate').then(folder.close)),
  };
}
