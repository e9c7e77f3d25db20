import type { EraseReport } from '@semel/server';
import type { Command } from 'commander';
import { type DatabaseOptions, databaseOption } from '../database.js';
import { CommandFailure } from '../failure.js';
import { jsonOption, type OutputOptions } from '../operate/arguments.js';
import { type ConfirmOptions, confirm, yesOption } from '../operate/confirm.js';
import { withSemel } from '../operate/connect.js';
import { present, table } from '../operate/output.js';

type Options = DatabaseOptions & ConfirmOptions & OutputOptions & { readonly dryRun?: boolean };

function unsettledWork({ skipped, unsettled }: EraseReport): string | false {
  const rows = unsettled.map(({ mutation, key, state }) => [mutation, key, state]);
  return (
    skipped > 0 &&
    `Skipped, because they or their effects are unsettled: ${skipped}.\n${table(['mutation', 'key', 'state'], rows)}`
  );
}

function erase(scope: string, options: Options): Promise<void> {
  return withSemel(options, async (semel, name) => {
    const subject = `the scope ${JSON.stringify(scope)} in ${name}`;
    const found = await semel.erase(scope, { dryRun: true });
    const plan = `Operations of ${subject} to erase: ${found.erased}. Only their keys and the scope would stay, as tombstones.`;
    if (options.dryRun) return present(options, found, () => [plan, unsettledWork(found)]);
    // A mistyped scope must not pass for an erasure that was carried out.
    if (found.erased + found.skipped === 0) {
      throw new CommandFailure(
        'refused',
        `There is nothing to erase for ${subject}. A scope must match exactly, letter case included.`,
      );
    }
    await confirm(options, `${plan} That cannot be undone.`);
    const report = await semel.erase(scope);
    present(options, report, () => [`Erased: ${report.erased}.`, unsettledWork(report)]);
    if (report.skipped > 0)
      throw new CommandFailure('refused', 'The erasure is not complete. Settle the rest, and erase again.');
  });
}

export function addErase(program: Command): void {
  program
    .command('erase')
    .description("remove all that Semel knows of a scope's settled operations, except that their keys were used")
    .argument('<scope>', 'exactly as the app names it')
    .option('--dry-run', 'count, and change nothing')
    .addOption(databaseOption())
    .addOption(yesOption())
    .addOption(jsonOption())
    .action(erase);
}
