import type { Command } from 'commander';
import { type DatabaseOptions, databaseOption } from '../database.js';
import { jsonOption, type OutputOptions } from '../operate/arguments.js';
import { type ConfirmOptions, confirm, yesOption } from '../operate/confirm.js';
import { withSemel } from '../operate/connect.js';
import { facts, present } from '../operate/output.js';

type Options = DatabaseOptions & ConfirmOptions & OutputOptions & { readonly nothingLost?: boolean };

function markRestored(options: Options): Promise<void> {
  return withSemel(options, async (semel, name) => {
    if (options.nothingLost) {
      await confirm(
        options,
        `This declares that ${name} has lost no commit, and lets effects go on as they were. If one was lost, an effect may be sent twice.`,
      );
      await semel.confirmNothingLost();
      return present(options, { nothingLost: true }, () => ['Effects go on.']);
    }
    await confirm(
      options,
      `This declares that ${name} may have lost commits. A minted key from before now that has no record will be refused, and every unsettled effect becomes unknown. That cannot be undone.`,
    );
    present(options, await semel.markRestored(), ({ horizons, operations, effects }) => [
      facts({ 'Horizons raised': horizons, 'Operations in doubt': operations, 'Effects now unknown': effects }),
      'What recovery cannot settle will come up in `semel review`.',
    ]);
  });
}

export function addMarkRestored(program: Command): void {
  program
    .command('mark-restored')
    .description('after a restore or a failover: make sure that nothing which may have been lost is repeated')
    .option('--nothing-lost', 'no commit can be missing, so only let paused effects go on')
    .addOption(databaseOption())
    .addOption(yesOption())
    .addOption(jsonOption())
    .action(markRestored);
}
