import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, launchChromium, serve, startScript, temporaryProject, testWith, typeErrors } from '@semel/harness';
import { expect, test } from 'vitest';

function start(source: string) {
  return startScript(join(temporaryProject(import.meta.url, { 'child.ts': source }).path, 'child.ts'));
}

test('a TypeScript child exchanges messages and dies of the signal it is sent', async () => {
  const child = start(`process.on('message', (n: number) => process.send?.(n + 1)); console.log('ready');`);
  await child.printed(/ready/);
  child.send(1);
  child.send(2);
  expect([await child.message(), await child.message()]).toEqual([2, 3]);
  expect(await child.kill()).toMatchObject({ signal: 'SIGKILL' });
});

test('waiting on a child that has crashed fails with its output', async () => {
  await expect(start(`throw new Error('no such table')`).printed(/^ready/)).rejects.toThrow('no such table');
});

test('a killed test process leaves no child and no folder behind', async () => {
  const parent = start(`
    import { startProgram, temporaryFolder } from '@semel/harness/parts';
    const child = startProgram(process.execPath, { args: ['-e', 'setTimeout(() => {}, 60_000)'] });
    process.send?.({ pid: child.pid, folder: temporaryFolder().path });`);
  const { pid, folder } = await parent.message<{ pid: number; folder: string }>();
  expect(existsSync(folder)).toBe(true);
  await parent.kill();
  await eventually(() => !existsSync(folder));
  await eventually(() => expect(() => process.kill(pid, 0)).toThrow());
});

test('type errors are given by file, with their messages', async () => {
  const errors = await typeErrors(import.meta.url, {
    'good.ts': `export { sql } from 'drizzle-orm';`,
    'bad.ts': `export const n: number = 'one';`,
  });
  expect(errors['good.ts']).toBe('');
  expect(errors['bad.ts']).toContain(`Type 'string' is not assignable to type 'number'`);
});

testWith('chromium', 'Chromium shows a page from loopback', async () => {
  const { url } = await serve((_request, response) => response.end('<!doctype html><title>Shop</title>'));
  const page = await (await launchChromium()).newPage();
  await page.goto(url);
  expect(await page.title()).toBe('Shop');
});
