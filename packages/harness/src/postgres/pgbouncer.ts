import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Closable } from '../cleanup.js';
import { freePort, throughPort } from '../listen.js';
import { startProgram } from '../processes/child.js';
import { temporaryFolder } from '../processes/leftovers.js';
import { findProgram, unprivilegedUser } from '../processes/programs.js';

export interface Pooler extends Closable {
  readonly url: string;
}

/** PgBouncer in transaction mode, in front of the database at `url`. */
export async function startPgBouncer(url: string, { poolSize = 4 }: { poolSize?: number } = {}): Promise<Pooler> {
  const target = new URL(url);
  const password = target.password && `password='${decodeURIComponent(target.password).replaceAll("'", "''")}'`;
  const user = unprivilegedUser();
  const folder = temporaryFolder({ owner: user });
  const port = await freePort();
  const config = join(folder.path, 'pgbouncer.ini');
  const lines = [
    '[databases]',
    `* = host=${target.hostname} port=${target.port || 5432} user=${decodeURIComponent(target.username)} ${password}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    `default_pool_size = ${poolSize}`,
    'max_client_conn = 500',
    // By default it turns every client away for 15 s after a crash of the server.
    'server_login_retry = 1',
  ];
  writeFileSync(config, `${lines.join('\n')}\n`);
  const pooler = startProgram(findProgram('pgbouncer') ?? 'pgbouncer', { args: [config], user, cwd: folder.path });
  await pooler.printed(/process up/);
  return { url: throughPort(url, port), close: () => pooler.close().then(folder.close) };
}
