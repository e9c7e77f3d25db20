import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';

export const ROOT: string = fileURLToPath(new URL('../../..', import.meta.url));

export type Ranges = Record<string, string>;

export interface Manifest {
  readonly name: string;
  readonly private?: boolean;
  readonly files?: string[];
  readonly bin?: Record<string, string>;
  readonly exports?: Record<string, Record<string, string>>;
  readonly dependencies?: Ranges;
  readonly devDependencies?: Ranges;
  readonly peerDependencies?: Ranges;
  readonly peerDependenciesMeta?: Record<string, { readonly optional: boolean }>;
}

export interface Package extends Manifest {
  readonly folder: string;
  /** Its name without the scope, which is its subpath in the root package. */
  readonly shortName: string;
}

export const catalog: Ranges = parse(readFileSync(join(ROOT, 'pnpm-workspace.yaml'), 'utf8')).catalog;

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

export const publicPackages: readonly Package[] = readdirSync(join(ROOT, 'packages'))
  .map((name) => join(ROOT, 'packages', name))
  .filter((folder) => existsSync(join(folder, 'package.json')))
  .map((folder) => ({ ...readManifest(folder), folder }))
  .filter((manifest) => !manifest.private)
  .map((manifest) => ({ ...manifest, shortName: manifest.name.replace('@semel/', '') }));

/** Runs a program with its output shown, and throws unless it succeeds. */
export function run(cwd: string, program: string, ...args: string[]): void {
  console.log(`$ ${program} ${args.join(' ')}`);
  execFileSync(program, args, { cwd, stdio: ['ignore', 'inherit', 'inherit'] });
}

export function buildPublicPackages(): void {
  run(
    ROOT,
    'turbo',
    'run',
    'build',
    '--output-logs=errors-only',
    ...publicPackages.map(({ name }) => `--filter=${name}`),
  );
}

/** The JavaScript and declaration files below a folder. */
export function modulesIn(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return files.filter((file) => /\.(?:js|d\.ts)$/.test(file)).map((file) => join(folder, file));
}
