import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runScript, temporaryFolder } from '@semel/harness';
import { expect, test } from 'vitest';

const CLI = fileURLToPath(new URL('..', import.meta.url));

test('a command whose package is not installed says which to install', async () => {
  const { path } = temporaryFolder();
  for (const part of ['bin', 'dist', 'package.json']) cpSync(join(CLI, part), join(path, part), { recursive: true });
  mkdirSync(join(path, 'node_modules/@semel'), { recursive: true });
  const others = readdirSync(join(CLI, 'node_modules')).filter((name) => name !== '@semel');
  for (const name of [...others, '@semel/contract']) {
    symlinkSync(join(CLI, 'node_modules', name), join(path, 'node_modules', name));
  }
  const run = (...args: string[]) => runScript(join(path, 'bin/semel.js'), { args, env: { NODE_PATH: undefined } });
  expect(await run('console')).toMatchObject({ code: 2, stderr: expect.stringContaining('needs @semel/console.') });
  expect(await run('migrate', '--sql')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('needs @semel/server.'),
  });
});
