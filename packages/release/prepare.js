// The root's `prepare`. npm runs it when it installs a git URL, in a clone where nothing is built yet.
import { execSync } from 'node:child_process';
import { basename } from 'node:path';

// pnpm runs it after every install in a checkout, the one below included, and needs no root package.
// The user agent would not tell them apart: an npm that was started by pnpm inherits it.
if (basename(process.env.npm_execpath ?? '').startsWith('npm')) {
  const pnpm = (command) => execSync(`npx --yes pnpm@10.34.11 ${command}`, { stdio: ['ignore', 2, 2] });
  pnpm('install --frozen-lockfile --prod=false --config.confirm-modules-purge=false');
  pnpm('run packages:task assemble');
}
