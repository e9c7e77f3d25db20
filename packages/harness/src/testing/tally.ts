import { appendFileSync } from 'node:fs';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Reporter, TestModule } from 'vitest/node';
import { LEFT_OUT } from './needs.js';

const WORKSPACE = fileURLToPath(new URL('../../../..', import.meta.url));

export interface Tally {
  passed: number;
  readonly failed: string[];
  readonly leftOut: { name: string; advice: string }[];
}

export function describeLeftOut(leftOut: Tally['leftOut']): string[] {
  return [...new Set(leftOut.map(({ advice }) => advice))].flatMap((advice) => [
    `Left out. To run these, ${advice}:`,
    ...leftOut.filter((test) => test.advice === advice).map(({ name }) => `  ${name}`),
  ]);
}

function count(modules: readonly TestModule[]): Tally {
  const tally: Tally = { passed: 0, failed: [], leftOut: [] };
  for (const module of modules) {
    const file = relative(WORKSPACE, module.moduleId);
    const brokenSuite = [module, ...module.children.allSuites()].some((suite) => suite.errors().length > 0);
    if (brokenSuite) tally.failed.push(`${file} (outside its tests)`);
    for (const test of module.children.allTests()) {
      const { state } = test.result();
      const [name = '', advice] = `${file} > ${test.fullName}`.split(LEFT_OUT);
      if (state === 'passed') tally.passed++;
      else if (state === 'failed') tally.failed.push(name);
      else if (advice) tally.leftOut.push({ name, advice });
    }
  }
  return tally;
}

/** Lists what was left out, or hands the whole tally to `npm test`, which adds up those of all packages. */
export const tallyReporter: Reporter = {
  onTestRunEnd(modules, unhandledErrors) {
    const tally = count(modules);
    tally.failed.push(...unhandledErrors.map((error) => `an unhandled error: ${error.message}`));
    const file = process.env.SEMEL_TEST_TALLY;
    if (file) appendFileSync(file, `${JSON.stringify(tally)}\n`);
    else for (const line of describeLeftOut(tally.leftOut)) console.log(line);
  },
};
