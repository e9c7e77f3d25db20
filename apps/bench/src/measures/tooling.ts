import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { runProgram, temporaryProject } from '@semel/harness/parts';
import { atMost, elapsedMs, type Figure, figure, interleave, ratio } from '../rig/figure.js';
import type { Stage } from '../rig/stage.js';

const MUTATIONS = 500;
const require = createRequire(import.meta.url);
const TSC = join(dirname(require.resolve('typescript/package.json')), 'bin/tsc');
const SEMEL = new URL('../../node_modules/@semel/cli/bin/semel.js', import.meta.url).pathname;

const each = (line: (n: number) => string, count = MUTATIONS) =>
  Array.from({ length: count }, (_, n) => line(n)).join('\n');
const input = (n: number) => `z.object({ sku: z.string(), quantity: z.number(), field${n}: z.string().optional() })`;
const output = (n: number) => `z.object({ id${n}: z.string(), at: z.string() })`;
const handler = (n: number) => `async ({ input, ctx }) => ({ id${n}: input.sku, at: ctx.user })`;
const uses = (call: string) =>
  each((n) => `export const use${n}: string = (await client.m${n}${call}({ sku: 'X', quantity: 1 })).id${n};`);

const contractOf = (count: number) => `import { defineContract, mutation } from '@semel/contract';
import { z } from 'zod';
export const contract = defineContract({ ${each((n) => `m${n}: mutation({ input: ${input(n)}, output: ${output(n)} }),`, count)} });`;

// Both sides load Drizzle, as an app with either would.
const APP = `import { createTRPCClient } from '@trpc/client';
import { initTRPC } from '@trpc/server';
import type { PostgresJsDatabase } from 'drizzle-orm/postgres-js';
export declare const db: PostgresJsDatabase;
const t = initTRPC.context<{ user: string }>().create();`;

const FILES = {
  'contract.ts': contractOf(MUTATIONS),
  'small.ts': contractOf(3),
  'plain.ts': `${APP}
import { z } from 'zod';
const router = t.router({ ${each((n) => `m${n}: t.procedure.input(${input(n)}).output(${output(n)}).mutation(${handler(n)}),`)} });
const client = createTRPCClient<typeof router>({ links: [] });
${uses('.mutate')}`,
  'semel.ts': `${APP}
import { createClient } from '@semel/client';
import { createSemel } from '@semel/server';
import { contract } from './contract.js';
const semel = createSemel({ db, contract, scope: (ctx: { user: string }) => ctx.user });
const router = t.router({ ${each((n) => `m${n}: semel.mutation(t.procedure, contract.m${n}, ${handler(n)}),`)} semel: semel.router(t.procedure) });
const client = createClient(createTRPCClient<typeof router>({ links: [] }), contract);
${uses('')}`,
};

const CHECK = [
  '--noEmit',
  '--ignoreConfig',
  '--strict',
  '--skipLibCheck',
  '--module',
  'nodenext',
  '--target',
  'es2023',
  '--types',
  'node',
];

export async function tooling(stage: Stage): Promise<Figure[]> {
  const project = await temporaryProject(import.meta.url, FILES);
  const time = (...args: string[]) => elapsedMs(() => runProgram(process.execPath, { args, cwd: project.path }));
  const rounds = stage.quick ? 1 : stage.rounds;
  const checks = await interleave(rounds, ['Semel', 'plain tRPC'], (name) =>
    time(TSC, ...CHECK, name === 'Semel' ? 'semel.ts' : 'plain.ts'),
  );
  const commands = {
    'node alone': ['--eval', ''],
    'semel --help': [SEMEL, '--help'],
    'semel generate, 3 mutations': [SEMEL, 'generate', './small.ts', '--out', 'small'],
    'semel generate, 500 mutations': [SEMEL, 'generate', './contract.ts', '--out', 'large'],
  };
  const runs = await interleave(rounds, Object.keys(commands) as (keyof typeof commands)[], (name) =>
    time(...commands[name]),
  );
  await project.close();
  return [
    figure(
      'Milliseconds to type-check 500 mutations, with their calls',
      checks,
      atMost(1.5, '× plain tRPC', ratio(checks, 'Semel', 'plain tRPC')),
    ),
    figure('Milliseconds for a command', runs),
  ];
}
