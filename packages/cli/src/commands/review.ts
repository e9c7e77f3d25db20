import type { Command } from 'commander';
import { jsonOption, type OutputOptions, wholeNumber } from '../operate/arguments.js';
import { type SourceOptions, withSemel, withSourceOptions } from '../operate/connect.js';
import { nextPage, present, table, time } from '../operate/output.js';

interface ReviewOptions extends SourceOptions, OutputOptions {
  readonly limit?: number;
  readonly cursor?: string;
}

export function addReview(program: Command): void {
  withSourceOptions(program.command('review'))
    .description('list what waits for a person, oldest first')
    .option('--limit <count>', 'items on a page, up to 500 (default: 50)', wholeNumber)
    .option('--cursor <cursor>', 'where the page before ended')
    .addOption(jsonOption())
    .action(async (options: ReviewOptions) => {
      present(options, await withSemel(options, ({ admin }) => admin.review(options)), ({ items, total, next }) => [
        total === 0 ? 'Nothing waits for a person.' : `${total} in the review queue.`,
        items.length > 0 &&
          table(
            ['since', 'why', 'mutation', 'scope', 'key', 'effect', 'provider key'],
            items.map((item) => [
              time(item.since),
              item.reason,
              item.mutation,
              item.scope,
              item.key,
              item.effect,
              item.providerKey,
            ]),
          ),
        nextPage(next),
      ]);
    });
}
