import { type Duration, formatDuration } from '@semel/contract';
import type { Stats } from '@semel/server';
import type { Command } from 'commander';
import { duration, jsonOption, type OutputOptions } from '../operate/arguments.js';
import { type SourceOptions, withSemel, withSourceOptions } from '../operate/connect.js';
import { facts, present, table, time } from '../operate/output.js';

const UNITS_MS = [86_400_000, 3_600_000, 60_000];

function rounded(ms: number): Duration {
  return formatDuration(ms - (ms % (UNITS_MS.find((unit) => ms >= 2 * unit) ?? 1000)));
}

function describe({ buckets, totals, backlog, held, paused, records, bytes }: Stats) {
  const states = Object.keys(totals) as (keyof typeof totals)[];
  const busy = buckets.filter((bucket) => states.some((state) => bucket[state] > 0));
  return [
    table(
      ['accepted from', ...states],
      [
        ...busy.map((bucket) => [time(bucket.start), ...states.map((state) => bucket[state])]),
        ['total', ...Object.values(totals)],
      ],
    ),
    backlog.length === 0
      ? 'Every effect has settled.'
      : table(
          ['effect', 'state', 'count', 'oldest'],
          backlog.map(({ name, state, count, oldestMs }) => [name, state, count, rounded(oldestMs)]),
        ),
    facts({
      'Review queue': held,
      Effects: paused ? 'paused after a restore or a failover: see `semel doctor`' : null,
      Tables: `${(bytes / 2 ** 20).toFixed(1)} MiB${records > 0 ? `, about ${records} records` : ''}`,
    }),
  ];
}

export function addStats(program: Command): void {
  withSourceOptions(program.command('stats'))
    .description('count operations by outcome, and the effects that have not settled')
    .option('--period <duration>', 'how far back to count', duration, '24h')
    .addOption(jsonOption())
    .action(async (options: SourceOptions & OutputOptions & { period: Duration }) => {
      present(options, await withSemel(options, ({ admin }) => admin.stats(options)), describe);
    });
}
