import { join } from 'node:path';
import { connect, createDatabase, findPostgresBin, runProgram, temporaryFolder } from '@semel/harness/parts';
import type { MigratedDatabase } from '../support/database.js';

function run(program: string, ...args: string[]) {
  return runProgram(join(findPostgresBin() as string, program), { args });
}

export async function pgDump({ url }: MigratedDatabase, ...options: string[]) {
  return (await run('pg_dump', ...options, url as string)).stdout;
}

/** What `pg_dump` prints of Semel's rows. */
export function dumpText(database: MigratedDatabase) {
  return pgDump(database, '--schema=semel', '--data-only');
}

/** Takes a backup with `pg_dump`, and gives the function that restores it into a new database. */
export async function backUp(database: MigratedDatabase) {
  const file = join(temporaryFolder().path, 'backup');
  await pgDump(database, '--format=custom', `--file=${file}`);
  return async () => {
    const restored = await createDatabase();
    await run('pg_restore', '--exit-on-error', `--dbname=${restored.url}`, file);
    const orders = async () => (await restored.query('select from orders')).length;
    return { ...(await connect('postgres.js', restored.url)), query: restored.query, orders };
  };
}
