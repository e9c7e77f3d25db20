import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { temporaryProject } from '@semel/harness';
import { build, type Rolldown } from 'vite';
import { expect, test } from 'vitest';

const ENTRY = `
import { IntentError } from '@semel/client';
import { createShopClient } from '@semel/shop-client';
Object.assign(globalThis, { createShopClient, IntentError });
`;

test('the client with the generated shop client is at most 10 KB gzipped, with no validator or server code', async () => {
  const input = join(temporaryProject(import.meta.url, { 'entry.js': ENTRY }).path, 'entry.js');
  const rolldownOptions = { input, external: [/^@trpc\//, /^react/] };
  const built = await build({ configFile: false, logLevel: 'error', build: { write: false, rolldownOptions } });
  const chunks = (built as Rolldown.RolldownOutput).output.filter((part) => part.type === 'chunk');
  const code = chunks.map((chunk) => chunk.code).join('');

  expect(code).toContain('indexedDB.open');
  expect(gzipSync(code).length).toBeLessThanOrEqual(10_000);
  const sources = chunks.flatMap((chunk) => chunk.moduleIds).filter((id) => id !== input);
  expect(sources.filter((id) => !/packages\/(client|contract|shop-client)\/dist\//.test(id))).toEqual([]);
});
