import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runScript } from './processes/child.js';
import { type TemporaryFolder, temporaryFolder } from './processes/leftovers.js';

const TSC = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin/tsc');
const BASE_CONFIG = fileURLToPath(new URL('../../../tsconfig.base.json', import.meta.url));

/** A folder of files that can import what the package around `from` can. Pass `import.meta.url`. */
export function temporaryProject(from: string, files: Readonly<Record<string, string>> = {}): TemporaryFolder {
  const parent = fileURLToPath(new URL('.scratch', from));
  mkdirSync(parent, { recursive: true });
  const folder = temporaryFolder({ parent });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder.path, name)), { recursive: true });
    writeFileSync(join(folder.path, name), text);
  }
  return folder;
}

/** Compiles the files in one run of the real `tsc`, and gives each file's errors as printed: `''` if it has none. */
export async function typeErrors<Name extends string>(
  from: string,
  files: Readonly<Record<Name, string>>,
  compilerOptions: object = {},
): Promise<Record<Name, string>> {
  const config = {
    extends: BASE_CONFIG,
    compilerOptions: { noEmit: true, declaration: false, rootDir: '/', jsx: 'react-jsx', ...compilerOptions },
    include: ['.'],
  };
  const project = temporaryProject(from, { ...files, 'tsconfig.json': JSON.stringify(config) });
  const { code, stdout, stderr } = await runScript(TSC, { args: ['--pretty', 'false'], cwd: project.path });
  await project.close();
  if (code !== 0 && stdout === '') throw new Error(`tsc failed: ${stderr}`);

  const errors = Object.fromEntries(Object.keys(files).map((name) => [name, ''])) as Record<Name, string>;
  // An error starts at the margin, and its explanation is indented.
  for (const error of stdout.split(/^(?=\S)/m).filter(Boolean)) {
    const name = error.slice(0, error.indexOf('(')) as Name;
    if (!Object.hasOwn(errors, name)) throw new Error(`tsc found an error outside the given files: ${error}`);
    errors[name] += error;
  }
  return errors;
}
