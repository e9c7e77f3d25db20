import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryProject, typeErrors } from '@semel/harness';
import { describe, expect, test } from 'vitest';
import { semel } from './semel.js';

const ORDERS = `{ orders: { create: mutation({ input: z.object({ sku: z.string() }), output: z.string() }) } }`;
const OUTPUTS = ['out/client.ts', 'out/policy.json', 'out/policy.md'];

function contractSource(entries: string, scope = 'the customer'): string {
  return `import { defineContract, mutation } from '@semel/contract';
import { z } from 'zod';
export const contract = defineContract(${entries}, { scope: '${scope}' });\n`;
}

function project(files: Record<string, string> = { 'contract.ts': contractSource(ORDERS) }) {
  const { path } = temporaryProject(import.meta.url, files);
  const read = (name: string) => readFileSync(join(path, name), 'utf8');
  return {
    path,
    read,
    write: (name: string, text: string) => writeFileSync(join(path, name), text),
    outputs: () => OUTPUTS.map(read),
    run: (command: string, ...args: string[]) =>
      semel([command, 'contract.ts', '--out', 'out', ...args], { cwd: path }),
  };
}

async function generated(entries = ORDERS) {
  const made = project({ 'contract.ts': contractSource(entries) });
  expect(await made.run('generate')).toMatchObject({ code: 0, stderr: '' });
  return made;
}

describe('the generated client', () => {
  test('compiles against a router that enforces the contract, and against no other', async () => {
    const { read } = await generated();
    const app = (create: string, rest: string) => `
      import { createSemel, type DrizzleDatabase } from '@semel/server';
      import { createTRPCClient } from '@trpc/client';
      import { initTRPC } from '@trpc/server';
      import { contract } from './contract.js';
      import { createApiClient } from './out/client.js';
      declare const db: DrizzleDatabase;
      const t = initTRPC.context<{ user: string }>().create();
      const semel = createSemel({ db, contract, scope: (ctx: { user: string }) => ctx.user });
      const router = t.router({ orders: t.router({ ${create} }), semel: semel.router(t.procedure) });
      const api = createApiClient(createTRPCClient<typeof router>({ links: [] }));
      ${rest}`;
    const enforced = `create: semel.mutation(t.procedure, contract.orders.create, async ({ input }) => input.sku)`;
    const errors = await typeErrors(import.meta.url, {
      'contract.ts': read('contract.ts'),
      'out/client.ts': read('out/client.ts'),
      'good.ts': app(enforced, `const id: string = await api.orders.create({ sku: 'X' });`),
      'wrong-input.ts': app(enforced, `await api.orders.create({ sku: 1 });`),
      'missing.ts': app('', ''),
      'plain.ts': app(`create: t.procedure.input(contract.orders.create.input).mutation(() => '')`, ''),
    });
    expect(errors['out/client.ts'] + errors['good.ts']).toBe('');
    expect(errors['wrong-input.ts']).toContain(`'number' is not assignable to type 'string'`);
    expect(errors['missing.ts']).toContain('no mutation at orders.create');
    expect(errors['plain.ts']).toContain('orders.create is a plain procedure');
  });

  test('states each policy in its doc comment and loads no schema', async () => {
    const { read } = await generated(`{ pay: mutation({ inFlight: { wait: '5s' }, retention: { result: '2d' } }) }`);
    const source = read('out/client.ts');
    expect(source).toMatch(/\/\*\*[^/]*waits up to 5s[^/]*Replayed for 2d[^/]*\*\/\n\s*readonly pay:/);
    expect(source.match(/^import(?! type)[^;]*;/gm)).toEqual([expect.stringContaining('"@semel/client"')]);
  });

  test("keeps a contract's names and words as text, whatever they hold", async () => {
    const { read } = await generated(`{
      'gift-cards': { new: mutation({ description: 'a */ export const injected = 1; /* @internal\\u2028b' }) },
      'say "hi"\\n': mutation({ id: 'hi', errors: { '*/': {} } }),
    }`);
    const errors = await typeErrors(import.meta.url, {
      'contract.ts': read('contract.ts'),
      'out/client.ts': read('out/client.ts'),
      'use.ts': `import type { ApiClient } from './out/client.js';
        export const call = (api: ApiClient) => [api['gift-cards'].new(), api['say "hi"\\n']()];`,
      'injected.ts': `export { injected } from './out/client.js';`,
    });
    expect(errors['out/client.ts'] + errors['use.ts']).toBe('');
    expect(errors['injected.ts']).toContain('no exported member');
  });
});

describe('stale output', () => {
  test('check fails after a change of the contract, writes nothing, and passes once it is generated', async () => {
    const { run, write, outputs } = await generated();
    const before = outputs();
    write('contract.ts', contractSource(ORDERS.replace('create:', 'cancel: mutation({}), create:')));
    expect(await run('check')).toMatchObject({ code: 1, stderr: expect.stringContaining('client.ts is stale') });
    expect(outputs()).toEqual(before);
    expect((await run('generate')).code).toBe(0);
    expect((await run('check')).code).toBe(0);
  });

  test('check fails on an edit by hand, and before the first generation', async () => {
    const { run, write, read } = project();
    expect(await run('check')).toMatchObject({ code: 1, stderr: expect.stringContaining('policy.json is missing') });
    await run('generate');
    write('out/policy.md', read('out/policy.md').replace('7d', '70d'));
    expect(await run('check')).toMatchObject({ code: 1, stderr: expect.stringContaining('policy.md is stale') });
  });

  test('a BOM, CRLF line ends and reformatted JSON are not stale', async () => {
    const { run, write, read } = await generated();
    write('out/policy.json', JSON.stringify(JSON.parse(read('out/policy.json')), null, '\t'));
    for (const name of ['contract.ts', ...OUTPUTS]) write(name, `\ufeff${read(name).replaceAll('\n', '\r\n')}`);
    expect(await run('check')).toMatchObject({ code: 0, stderr: '' });
  });
});

describe('a change that would orphan stored keys', () => {
  const RENAMED = contractSource(`{ orders: { place: mutation({}) } }`);

  test.each([
    ['a rename', RENAMED, `renamed (to orders.place?), a retry would run again: set id: 'orders.create'`],
    ['a removal', contractSource('{}'), 'orders.create is gone'],
    ['a changed id', contractSource(`{ orders: { create: mutation({ id: 'v2' }) } }`), 'would now use "v2"'],
    [
      'an id that moves to another mutation',
      contractSource(`{ orders: { create: mutation({ id: 'v2' }), old: mutation({ id: 'orders.create' }) } }`),
      'would now use "v2"',
    ],
    ['another scope', contractSource(ORDERS, 'the tenant'), 'The scope was "the customer"'],
  ])('%s fails check, and generate keeps the evidence', async (_name, changed, reason) => {
    const { run, write, outputs } = await generated();
    const before = outputs();
    write('contract.ts', changed);
    for (const command of ['generate', 'check']) {
      expect(await run(command)).toMatchObject({ code: 1, stderr: expect.stringContaining(reason) });
    }
    expect(outputs()).toEqual(before);
  });

  test('a rename that pins the old id orphans nothing', async () => {
    const { run, write, read } = await generated();
    write('contract.ts', contractSource(`{ orders: { place: mutation({ id: 'orders.create' }) } }`));
    expect((await run('generate')).code).toBe(0);
    expect(read('out/client.ts')).toContain('"orders.place": {"id":"orders.create"}');
  });

  test("is accepted by name and only once, and still shows against the deployed release's policy", async () => {
    const { run, write, read } = await generated();
    write('deployed.json', read('out/policy.json'));
    write('contract.ts', RENAMED);
    expect((await run('generate', '--accept', 'orders.place')).code).toBe(1);
    expect((await run('generate', '--accept', 'orders.create')).code).toBe(0);
    expect(await run('generate', '--accept', 'orders.create')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('matches no change'),
    });
    expect(await run('check', '--against', 'deployed.json')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('orders.create is gone'),
    });
  });

  test('is not hidden by a policy that was deleted or damaged', async () => {
    const { run, write, read, path } = await generated();
    write('contract.ts', RENAMED);
    for (const [text, reason] of [
      ['<<<<<<< HEAD\n{}\n=======\n', 'has a merge conflict'],
      ['', 'is not JSON'],
      ['{"format":1,"mutations":[null]}', 'is not a published policy'],
      ['{"format":2}', 'newer Semel'],
    ] as const) {
      write('out/policy.json', text);
      expect(await run('generate')).toMatchObject({ code: 2, stderr: expect.stringContaining(reason) });
      expect(read('out/policy.json')).toBe(text);
    }
    rmSync(join(path, 'out/policy.json'));
    expect(await run('generate')).toMatchObject({ code: 1, stderr: expect.stringContaining('would go unnoticed') });
  });
});

describe('input that cannot be used', () => {
  test.each<[string, Record<string, string>, string]>([
    ['no file', {}, 'There is no file'],
    ['no contract', { 'contract.ts': 'export const contract = {};' }, 'exports no contract'],
    ['a syntax error', { 'contract.ts': 'export const = ;' }, 'contract.ts:1'],
    [
      'a senseless policy',
      { 'contract.ts': contractSource(`{ a: mutation({ timeLimit: '5' }) }`) },
      'a: timeLimit is "5"',
    ],
    ['a reserved name', { 'contract.ts': contractSource('{ semel: mutation({}) }') }, 'entry named "semel"'],
    [
      "the user's own client.ts",
      { 'contract.ts': contractSource(ORDERS), 'out/client.ts': 'mine' },
      'was not written by semel',
    ],
  ])('%s is named, and nothing is written', async (_name, files, reason) => {
    const { run, path } = project(files);
    expect(await run('generate')).toMatchObject({ code: 2, stderr: expect.stringContaining(reason) });
    expect(existsSync(join(path, 'out/policy.json'))).toBe(false);
  });

  test('of two contracts, one has to be chosen', async () => {
    const { run, read } = project({
      'contract.ts': `${contractSource(ORDERS)}export default defineContract({ ban: mutation({}) });`,
    });
    expect(await run('generate')).toMatchObject({ code: 2, stderr: expect.stringContaining('--export') });
    expect((await run('generate', '--export', 'default', '--name', 'back-office')).code).toBe(0);
    expect(read('out/client.ts')).toMatch(/readonly ban:.*function createBackOfficeClient/s);
  });
});

test('what was compiled for an earlier run hides no change of a file or of an alias', async () => {
  const aliasTo = (file: string) => `{ "compilerOptions": { "paths": { "~orders": ["./${file}"] } } }`;
  const { path, run, write } = project({
    'node_modules/.keep': '',
    'tsconfig.json': aliasTo('a.ts'),
    'a.ts': contractSource(ORDERS, 'one'),
    'b.ts': contractSource(ORDERS, 'two'),
    'contract.ts': `export { contract } from '~orders';`,
  });
  expect((await run('generate')).code).toBe(0);
  expect(existsSync(join(path, 'node_modules/.cache/jiti'))).toBe(true);
  write('a.ts', contractSource(ORDERS, 'six'));
  expect((await run('check')).code).toBe(1);
  write('a.ts', contractSource(ORDERS, 'one'));
  expect((await run('check')).code).toBe(0);
  write('tsconfig.json', aliasTo('b.ts'));
  expect((await run('check')).code).toBe(1);
});

test('a contract may use the path aliases of tsconfig.json, and leave a timer running', async () => {
  const { run } = project({
    'tsconfig.json': '{ "compilerOptions": { "paths": { "~/*": ["./lib/*"] } } }',
    'lib/orders.ts': `${contractSource(ORDERS)}setInterval(() => {}, 1000);`,
    'contract.ts': `export { contract } from '~/orders.js';`,
  });
  expect(await run('generate')).toMatchObject({ code: 0, stderr: '' });
});
