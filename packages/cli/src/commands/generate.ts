import type { Command } from 'commander';
import { CommandFailure } from '../failure.js';
import { type GenerationOptions, withGenerationOptions } from '../generation/options.js';
import { describeOrphanings } from '../generation/orphans.js';
import { say } from '../terminal.js';

interface GenerateOptions extends GenerationOptions {
  readonly accept?: readonly string[];
}

async function generate(source: string, options: GenerateOptions): Promise<void> {
  const [{ planGeneration }, { writeFile }] = await Promise.all([
    import('../generation/plan.js'),
    import('atomically'),
  ]);
  const { outputs, orphanings } = await planGeneration(source, options);
  const { accept = [] } = options;

  const unaccepted = orphanings.filter(({ name }) => !accept.includes(name));
  if (unaccepted.length > 0)
    throw new CommandFailure('refused', `${describeOrphanings(unaccepted)}\nNothing was written.`);
  // A flag that stayed behind in a script would let the next such change through.
  const idle = accept.find((accepted) => !orphanings.some(({ name }) => name === accepted));
  if (idle !== undefined) throw new CommandFailure('usage', `--accept ${idle} matches no change. Leave it out.`);

  for (const { path, text, state } of outputs) {
    if (state !== 'current') await writeFile(path, text);
    say(state === 'current' ? `${path} is up to date.` : `Wrote ${path}.`);
  }
}

export function addGenerate(program: Command): void {
  withGenerationOptions(program.command('generate'))
    .description('write the typed client and the published policy of a contract')
    .option(
      '--accept <id>',
      'go on although the stored keys of this mutation are orphaned; may be repeated',
      (id: string, earlier: string[] = []) => [...earlier, id],
    )
    .action(generate);
}
