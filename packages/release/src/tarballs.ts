import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { publicPackages, ROOT, run } from './workspace.js';

/** Packs each public package into `tarballs`. pnpm resolves `catalog:` and adds the root's licence. */
export function packTarballs(): string[] {
  const destination = join(ROOT, 'tarballs');
  rmSync(destination, { recursive: true, force: true });
  for (const { folder } of publicPackages)
    execFileSync('pnpm', ['pack', '--pack-destination', destination], { cwd: folder });
  return readdirSync(destination).map((name) => join(destination, name));
}

export function lintTarball(tarball: string): void {
  const files = execFileSync('tar', ['-tzf', tarball], { encoding: 'utf8' }).split('\n');
  const missing = ['LICENSE', 'README.md'].filter((name) => !files.includes(`package/${name}`));
  if (missing.length > 0) throw new Error(`${tarball} lacks ${missing.join(' and ')}.`);
  run(ROOT, 'publint', 'run', '--strict', tarball);
  // A package that is only a command has no types to check.
  if (files.some((file) => file.endsWith('/index.d.ts')))
    run(ROOT, 'attw', tarball, '--profile', 'esm-only', '--no-definitely-typed', '--format', 'ascii');
}
