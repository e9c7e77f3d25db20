import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const SOURCE = fileURLToPath(new URL('../../src', import.meta.url));
const FOLDERS = ['model', 'observe', 'store', 'effects', 'engine', 'retention', 'admin', 'worker', 'adapters'];

/** The files at the top come after every folder. */
function rankOf(file: string) {
  if (!file.includes(sep)) return FOLDERS.length;
  const [folder = ''] = file.split(sep);
  expect(FOLDERS).toContain(folder);
  return FOLDERS.indexOf(folder);
}

test('a folder imports only from those before it', () => {
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  const imports = files.flatMap((file) =>
    Array.from(
      readFileSync(join(SOURCE, file), 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g),
      ([, path = '']) => ({
        file,
        imported: join(dirname(file), path),
      }),
    ),
  );
  expect(imports).not.toEqual([]);
  expect(imports.filter(({ file, imported }) => rankOf(imported) > rankOf(file))).toEqual([]);
});
