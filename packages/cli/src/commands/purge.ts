import type { PurgeOptions, PurgeReport, SemelRuntime } from '@semel/server';
import type { Command } from 'commander';
import { type DatabaseOptions, databaseOption } from '../database.js';
import { CommandFailure } from '../failure.js';
import { jsonOption, type OutputOptions } from '../operate/arguments.js';
import { type ConfirmOptions, confirm, yesOption } from '../operate/confirm.js';
import { withSemel } from '../operate/connect.js';
import { facts, present } from '../operate/output.js';
import { stopSignal } from '../operate/stop.js';
import { complain } from '../terminal.js';

const CLEAR_LINE = '\r\u001b[K';

type Options = DatabaseOptions & ConfirmOptions & OutputOptions & Pick<PurgeOptions, 'dryRun' | 'trustClock'>;

function describe({ results, deleted, tombstones }: PurgeReport): string[] {
  return [facts({ 'Results dropped': results, 'Records deleted': deleted, 'Turned into tombstones': tombstones })];
}

async function sweep(semel: SemelRuntime, options: PurgeOptions): Promise<PurgeReport> {
  const show = (text: string) => process.stderr.isTTY && process.stderr.write(CLEAR_LINE + text);
  const onProgress = (soFar: PurgeReport) =>
    show(`${options.dryRun ? 'Counting' : 'Purging'}… ${soFar.results + soFar.deleted + soFar.tombstones} so far`);
  const report = await semel.purge({ ...options, onProgress }).finally(() => show(''));
  if (report.clockAheadMs > 0) {
    const minutes = Math.round(report.clockAheadMs / 60_000);
    complain(
      `The database's clock is ${minutes} minutes ahead of this machine's, so the earlier one counts. If the database is right, pass --trust-clock.`,
    );
  }
  return report;
}

function purge(options: Options): Promise<void> {
  const { trustClock } = options;
  return withSemel(options, async (semel, name) => {
    const plan = ({ results, deleted, tombstones }: PurgeReport) =>
      `A purge of ${name} would drop ${results} results, delete ${deleted} records and turn ${tombstones} into tombstones.`;
    if (options.dryRun)
      return present(options, await sweep(semel, { dryRun: true, trustClock }), (report) => [plan(report)]);
    if (!options.yes)
      await confirm(options, `${plan(await sweep(semel, { dryRun: true, trustClock }))} That cannot be undone.`);
    const signal = stopSignal();
    present(options, await sweep(semel, { trustClock, signal }), describe);
    if (signal.aborted) throw new CommandFailure('refused', 'It was stopped before the end. Run it again to go on.');
  });
}

export function addPurge(program: Command): void {
  program
    .command('purge')
    .description('drop what has passed its retention window, by the windows that the servers last published')
    .option('--dry-run', 'count, and change nothing')
    .option('--trust-clock', "follow the database's clock even if it is far ahead of this machine's")
    .addOption(databaseOption())
    .addOption(yesOption())
    .addOption(jsonOption())
    .action(purge);
}
