import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** The first of these programs on PATH or in /usr/sbin, where Debian puts PgBouncer. */
export function findProgram(...names: string[]): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

export function findChromium(): string | undefined {
  return process.env.CHROMIUM || findProgram('chromium', 'chromium-browser', 'google-chrome');
}

/** The folder of `initdb`, `postgres` and `pg_dump`: PG_BIN, else from PATH, else Debian's newest. */
export function findPostgresBin(): string | undefined {
  const chosen = process.env.PG_BIN;
  if (chosen) {
    if (!existsSync(join(chosen, 'initdb'))) throw new Error(`PG_BIN is ${chosen}, but there is no initdb in it.`);
    return chosen;
  }
  const onPath = findProgram('initdb');
  if (onPath) return dirname(realpathSync(onPath));
  if (!existsSync(DEBIAN_POSTGRES)) return undefined;
  return readdirSync(DEBIAN_POSTGRES)
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(DEBIAN_POSTGRES, version, 'bin'))
    .find((bin) => existsSync(join(bin, 'initdb')));
}

/** PostgreSQL and PgBouncer refuse to run as root, so under root they run as `nobody`. */
export function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}
