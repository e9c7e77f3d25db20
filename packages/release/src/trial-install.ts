import { equal, match } from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { blocksOf } from '@semel/doc-checks';
import { temporaryFolder } from '@semel/harness/parts';
import { importFromRoot } from './root-package.js';
import { lintTarball } from './tarballs.js';
import { catalog, publicPackages, ROOT, readManifest, run } from './workspace.js';

const APP_PACKAGES = [
  '@electric-sql/pglite',
  '@trpc/client',
  '@trpc/server',
  '@types/react',
  'drizzle-orm',
  'react',
  'zod',
];
const APP_TOOLS = ['@types/node', 'typescript'];
const COMPILER_OPTIONS = {
  strict: true,
  module: 'nodenext',
  target: 'es2023',
  types: ['node'],
  skipLibCheck: true,
  outDir: 'out',
};

const CONTRACT = `import { defineContract, mutation } from '@semel/contract';
export const contract = defineContract({ ping: mutation({}) });
`;

function everyEntryPoint(): string {
  const specifiers = publicPackages.flatMap(({ name, exports = {} }) =>
    Object.keys(exports).map((subpath) => posix.join(name, subpath)),
  );
  return specifiers.map((specifier, at) => `export * as entry${at} from '${specifier}';\n`).join('');
}

/** Installs `specs` with npm into an empty project outside the checkout, and uses Semel there as a newcomer would. */
function tryInEmptyProject(specs: readonly string[], adapt: (source: string) => string): string {
  const project = temporaryFolder().path;
  const files = {
    'package.json': JSON.stringify({ private: true, type: 'module' }),
    'tsconfig.json': JSON.stringify({ compilerOptions: COMPILER_OPTIONS }),
    'example.ts': blocksOf(join(ROOT, 'README.md')).get('example.ts') ?? '',
    'contract.ts': CONTRACT,
    'entry-points.ts': everyEntryPoint(),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), adapt(text));
  const versions = { ...catalog, ...readManifest(ROOT).devDependencies };
  const others = [...APP_PACKAGES, ...APP_TOOLS].map((name) => `${name}@${versions[name]}`);
  run(project, 'npm', 'install', '--no-audit', '--no-fund', ...specs, ...others);

  const installed = (program: string) => join(project, 'node_modules/.bin', program);
  const outputOf = (program: string, ...args: string[]) =>
    stripVTControlCharacters(execFileSync(program, args, { cwd: project, encoding: 'utf8' }));
  run(project, installed('semel'), 'generate', './contract.ts', '--out', 'generated');
  run(project, installed('semel'), 'check', './contract.ts', '--out', 'generated');
  match(outputOf(installed('semel'), 'migrate', '--sql'), /create table semel\./);
  run(project, installed('tsc'));
  run(project, 'node', 'out/entry-points.js');
  run(project, 'node', 'out/generated/client.js');
  equal(outputOf('node', 'out/example.js').trim(), '1', "The README's example must make one order.");
  return project;
}

export function tryTarballs(tarballs: readonly string[]): void {
  tryInEmptyProject(tarballs, (source) => source);
}

/** The URL is that of a new repository holding the files as they are now, committed or not. */
export function tryGitUrl(): void {
  const repository = temporaryFolder().path;
  run(repository, 'git', 'init', '--quiet');
  const git = (...args: string[]) => run(ROOT, 'git', `--git-dir=${repository}/.git`, '--work-tree=.', ...args);
  git('add', '--all');
  git('-c', 'user.name=semel', '-c', 'user.email=', 'commit', '--quiet', '--no-gpg-sign', '--message=Snapshot');
  const project = tryInEmptyProject([`git+${pathToFileURL(repository)}`], importFromRoot);
  run(
    project,
    'tar',
    '-czf',
    'semel.tgz',
    '--transform=s/^semel/package/',
    '--exclude=semel/node_modules',
    '-C',
    'node_modules',
    'semel',
  );
  lintTarball(join(project, 'semel.tgz'));
}
