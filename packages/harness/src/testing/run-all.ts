import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { closeAll } from '../cleanup.js';
import { serverUrl } from '../postgres/database.js';
import { temporaryFolder } from '../processes/leftovers.js';
import { isAvailable } from './needs.js';
import { describeLeftOut, type Tally } from './tally.js';

// `npm test`: every package's tests on one PostgreSQL server, then one summary. Arguments go to Turborepo.
const tallyFile = join(temporaryFolder().path, 'tally.jsonl');
writeFileSync(tallyFile, '');
const DATABASE_URL = isAvailable('postgres') ? await serverUrl() : undefined;
if (!DATABASE_URL) console.log('PostgreSQL was not found, so only the tests that can run on PGlite will run.');

const turbo = spawn('turbo', ['run', 'test', '--concurrency=1', '--continue', ...process.argv.slice(2)], {
  stdio: 'inherit',
  env: { ...process.env, DATABASE_URL, SEMEL_TEST_TALLY: tallyFile },
});
const [code] = await once(turbo, 'exit');
const lines = readFileSync(tallyFile, 'utf8').split('\n').filter(Boolean);
await closeAll();

const tallies = lines.map((line): Tally => JSON.parse(line));
const passed = tallies.reduce((sum, tally) => sum + tally.passed, 0);
const failed = tallies.flatMap((tally) => tally.failed);
if (code !== 0 && failed.length === 0) failed.push('a build or a test run, whose output is above');

for (const line of describeLeftOut(tallies.flatMap((tally) => tally.leftOut))) console.log(line);
for (const name of failed) console.log(`Failed: ${name}`);
console.log(`${passed} passed, ${failed.length} failed`);
process.exitCode = failed.length === 0 ? 0 : 1;
