// npm cannot install a folder of a git repository, so the root is a package too, with each public one as a subpath.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import {
  catalog,
  type Manifest,
  modulesIn,
  type Package,
  publicPackages,
  type Ranges,
  ROOT,
  readManifest,
} from './workspace.js';

const SIBLING = /(?<=["'])@semel\/(?=[\w/-]+["'])/g;

/** Turns each quoted `@semel/x` into `semel/x`, also where the command writes it into a generated client. */
export function importFromRoot(source: string): string {
  return source.replace(SIBLING, 'semel/');
}

function inRoot({ shortName }: Package, targets: Record<string, string> = {}): Record<string, string> {
  return Object.fromEntries(
    Object.entries(targets).map(([name, path]) => [name, `./${posix.join('dist', shortName, path)}`]),
  );
}

function outsideRanges(field: 'dependencies' | 'peerDependencies'): [string, string][] {
  return publicPackages
    .flatMap((each) => Object.entries(each[field] ?? {}))
    .filter(([name]) => !name.startsWith('@semel/'))
    .map(([name, range]): [string, string] => [name, range === 'catalog:' ? (catalog[name] as string) : range])
    .sort(([a], [b]) => a.localeCompare(b));
}

/** The part of the root's package.json that follows from the public packages. */
export function rootFields(): Omit<Manifest, 'name'> {
  const server = publicPackages.find(({ shortName }) => shortName === 'server');
  // Whoever installs the root wants the server. What only another subpath needs is theirs to add.
  const isRequired = (name: string) =>
    server?.peerDependencies?.[name] && !server.peerDependenciesMeta?.[name]?.optional;
  const dependencies: Ranges = Object.fromEntries(outsideRanges('dependencies').filter(([name]) => !isRequired(name)));
  const peers = outsideRanges('peerDependencies').filter(([name]) => !dependencies[name]);
  const exports = publicPackages.flatMap((each) =>
    Object.entries(each.exports ?? {}).map(([subpath, targets]) => [
      `./${posix.join(each.shortName, subpath)}`,
      inRoot(each, targets),
    ]),
  );
  return {
    files: ['dist'],
    bin: Object.assign({}, ...publicPackages.map((each) => inRoot(each, each.bin))),
    exports: Object.fromEntries(exports),
    dependencies,
    peerDependencies: Object.fromEntries(peers),
    peerDependenciesMeta: Object.fromEntries(
      peers.filter(([name]) => !isRequired(name)).map(([name]) => [name, { optional: true }]),
    ),
  };
}

export function syncRootManifest(): void {
  writeFileSync(join(ROOT, 'package.json'), `${JSON.stringify({ ...readManifest(ROOT), ...rootFields() }, null, 2)}\n`);
}

/** Copies the built packages into the root's `dist`. */
export function assembleRoot(): void {
  const dist = join(ROOT, 'dist');
  rmSync(dist, { recursive: true, force: true });
  for (const { folder, shortName, files = [] } of publicPackages) {
    for (const entry of files) cpSync(join(folder, entry), join(dist, shortName, entry), { recursive: true });
  }
  for (const file of modulesIn(dist)) writeFileSync(file, importFromRoot(readFileSync(file, 'utf8')));
}
