import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importFromRoot, rootFields } from '../src/root-package.js';
import { modulesIn, publicPackages, ROOT, readManifest } from '../src/workspace.js';

const IMPORTED_PACKAGE = /(?:^import |^(?:import|export) .* from |\bimport\()'((?:@[\w-]+\/)?[\w-]+)[/']/gm;

test("the root's package.json follows the public packages; `npm run packages sync` updates it", () => {
  const manifest = readManifest(ROOT);
  expect(manifest).toEqual({ ...manifest, ...rootFields() });
});

test("the root's package.json has no range that only pnpm can read", () => {
  expect(JSON.stringify(readManifest(ROOT))).not.toMatch(/"(?:workspace|catalog):/);
});

test.each(publicPackages)(
  '$name declares every package that it imports',
  ({ folder, dependencies, peerDependencies }) => {
    const sources = modulesIn(join(folder, 'dist')).map((file) => readFileSync(file, 'utf8'));
    const imported = new Set(
      sources.flatMap((source) => Array.from(source.matchAll(IMPORTED_PACKAGE), ([, name]) => name)),
    );
    expect(Object.keys({ ...dependencies, ...peerDependencies })).toEqual(expect.arrayContaining([...imported]));
  },
);

test('imports of siblings are rewritten for the root package, and prose is left', () => {
  const source = `import '@semel/client/react'; import("@semel/server"); say('Upgrade @semel/cli.');`;
  expect(importFromRoot(source)).toBe(
    `import 'semel/client/react'; import("semel/server"); say('Upgrade @semel/cli.');`,
  );
});
