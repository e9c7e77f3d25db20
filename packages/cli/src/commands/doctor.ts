import type { Command } from 'commander';
import { EXIT } from '../failure.js';
import { jsonOption, type OutputOptions } from '../operate/arguments.js';
import { type SourceOptions, withSemel, withSourceOptions } from '../operate/connect.js';
import { present, table } from '../operate/output.js';

export function addDoctor(program: Command): void {
  withSourceOptions(program.command('doctor'))
    .description('check the schema, the database and pooler settings, the purge and stuck work; fails on a problem')
    .addOption(jsonOption())
    .action(async (options: SourceOptions & OutputOptions) => {
      const checks = await withSemel(options, ({ admin }) => admin.doctor());
      present(options, checks, () => [
        table(
          ['check', 'result', 'finding'],
          checks.map(({ name, level, message }) => [name, level, message]),
        ),
      ]);
      if (checks.some(({ level }) => level === 'problem')) process.exitCode = EXIT.refused;
    });
}
