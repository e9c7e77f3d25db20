import type { OperationFilter } from '@semel/server';
import type { Command } from 'commander';
import { jsonOption, moment, type OutputOptions, oneOf, wholeNumber } from '../operate/arguments.js';
import { type SourceOptions, withSemel, withSourceOptions } from '../operate/connect.js';
import { withLocateOptions } from '../operate/locate.js';
import { allOf, nextPage, operationTable, present } from '../operate/output.js';

const STATES = ['succeeded', 'failed', 'in_progress', 'needs_review', 'sealed'];

export function addList(program: Command): void {
  withSourceOptions(withLocateOptions(program.command('list')))
    .description('find operations, newest first')
    .argument('[text]', 'a key, a scope, a reference or a provider key')
    .option('--key <key>', 'the idempotency key')
    .option('--reference <reference>', 'what it made, such as an order id')
    .option('--state <state>', STATES.join(', '), oneOf(STATES))
    .option('--since <time>', 'accepted from this date, time (UTC) or so long ago, such as 3d', moment)
    .option('--until <time>', 'accepted before it', moment)
    .option('--limit <count>', 'operations on a page, up to 500 (default: 50)', wholeNumber)
    .option('--cursor <cursor>', 'where the page before ended')
    .addOption(jsonOption())
    .action(async (text: string | undefined, options: OperationFilter & SourceOptions & OutputOptions) => {
      const { app, databaseUrl, json, ...filter } = options;
      const page = await withSemel(options, ({ admin }) => admin.find({ ...filter, text }));
      present(options, page, () => [page.absence ?? operationTable(allOf(page)), nextPage(page.next)]);
    });
}
