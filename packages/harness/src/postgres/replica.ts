import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { runProgram } from '../processes/child.js';
import { unprivilegedUser } from '../processes/programs.js';
import { type Cluster, type ClusterOptions, startCluster } from './cluster.js';

/** A standby that streams from the server at `primaryUrl` until `select pg_promote()` is run on it. */
export async function startReplica(primaryUrl: string, options?: ClusterOptions): Promise<Cluster> {
  const replica = await startCluster(options);
  await replica.stop('immediate');
  await rm(replica.dataFolder, { recursive: true });
  await runProgram(join(replica.bin, 'pg_basebackup'), {
    user: unprivilegedUser(),
    cwd: dirname(replica.dataFolder),
    args: ['-d', primaryUrl, '-D', replica.dataFolder, '--write-recovery-conf', '--checkpoint=fast', '--no-sync'],
  });
  await replica.start();
  return replica;
}
