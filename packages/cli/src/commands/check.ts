import type { Command } from 'commander';
import { CommandFailure } from '../failure.js';
import { type Baseline, parseBaseline } from '../generation/baseline.js';
import { type GenerationOptions, withGenerationOptions } from '../generation/options.js';
import { describeOrphanings, findOrphanings } from '../generation/orphans.js';
import { readText } from '../generation/read-text.js';
import { say } from '../terminal.js';

interface CheckOptions extends GenerationOptions {
  readonly against?: string;
}

function readBaseline(path: string): Baseline {
  const text = readText(path);
  if (text === undefined) throw new CommandFailure('usage', `There is no file ${path}.`);
  return parseBaseline(text, path);
}

async function check(source: string, options: CheckOptions): Promise<void> {
  const { planGeneration } = await import('../generation/plan.js');
  const { policy, outputs, orphanings } = await planGeneration(source, options);
  if (orphanings.length > 0) throw new CommandFailure('refused', describeOrphanings(orphanings));

  const problems = outputs.flatMap(({ path, state }) => (state === 'current' ? [] : `${path} is ${state}.`));
  if (problems.length > 0) problems.push('Run semel generate with the same contract and options.');
  if (options.against !== undefined) {
    const since = findOrphanings(readBaseline(options.against), policy);
    problems.push(...since.map(({ explanation }) => `Since ${options.against}: ${explanation}`));
  }
  if (problems.length > 0) throw new CommandFailure('refused', problems.join('\n'));
  say(`${options.out} is up to date, and no stored key is orphaned.`);
}

export function addCheck(program: Command): void {
  withGenerationOptions(program.command('check'))
    .description('fail if the generated files are stale, or if a change would orphan stored keys')
    .option('--against <file>', "also compare with another policy.json, such as the deployed release's")
    .action(check);
}
