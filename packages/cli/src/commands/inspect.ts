import type { Command } from 'commander';
import { jsonOption, type OutputOptions } from '../operate/arguments.js';
import { type SourceOptions, withSemel, withSourceOptions } from '../operate/connect.js';
import { type LocateOptions, locate, withLocateOptions } from '../operate/locate.js';
import { present } from '../operate/output.js';

interface InspectOptions extends SourceOptions, LocateOptions, OutputOptions {
  readonly payloads?: boolean;
}

export function addInspect(program: Command): void {
  withSourceOptions(withLocateOptions(program.command('inspect')))
    .description('say what became of one operation: its history, steps, effects and audit trail')
    .argument('<text>', 'its key, its reference, or the provider key of one of its effects')
    .option('--payloads', 'also show its result, and what its steps and effects carry')
    .addOption(jsonOption())
    .action((text: string, options: InspectOptions) =>
      withSemel(options, async ({ admin }) => {
        const { describeOperation } = await import('../operate/describe.js');
        const operation = await admin.inspect(await locate(admin, text, options), { payloads: options.payloads });
        present(options, operation, describeOperation);
      }),
    );
}
