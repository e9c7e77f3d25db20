import { createRequire } from 'node:module';
import type { OperationPage, OperationSummary } from '@semel/server';
import type CliTable from 'cli-table3';
import { printable, say } from '../terminal.js';
import type { OutputOptions } from './arguments.js';

type Cell = string | number | null | undefined;

const BORDERS = [
  'top',
  'bottom',
  'left',
  'right',
  'mid',
  'top-mid',
  'top-left',
  'top-right',
  'bottom-mid',
  'bottom-left',
  'bottom-right',
  'left-mid',
  'mid-mid',
  'right-mid',
];
const PLAIN = {
  chars: { ...Object.fromEntries(BORDERS.map((border) => [border, ''])), middle: '  ' },
  style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
};

/** A line break in stored text could pass for another row. */
export function inline(text: string): string {
  return printable(text).replaceAll('\n', '\\n');
}

export function table(head: readonly string[], rows: readonly (readonly Cell[])[]): string {
  // Loaded here, since every command imports this file and most runs draw no table.
  const Table: typeof CliTable = createRequire(import.meta.url)('cli-table3');
  const layout = new Table({ ...PLAIN, head: head.map((title) => title.toUpperCase()) });
  layout.push(...rows.map((cells) => cells.map((cell) => inline(`${cell ?? '-'}`))));
  return layout.toString().replace(/ +$/gm, '');
}

/** Names beside their values. One without a value is left out. */
export function facts(values: Readonly<Record<string, Cell>>): string {
  return table(
    [],
    Object.entries(values).filter(([, value]) => value !== null && value !== undefined),
  );
}

export function time(ms: number | null): string | null {
  return ms === null ? null : `${new Date(ms).toISOString().slice(0, 19)}Z`;
}

export function operationTable(operations: readonly OperationSummary[]): string {
  return table(
    ['accepted', 'status', 'mutation', 'scope', 'key', 'reference'],
    operations.map(({ acceptedAt, status, mutation, scope, key, reference }) => [
      time(acceptedAt),
      status,
      mutation,
      scope,
      key,
      reference,
    ]),
  );
}

export function allOf(page: OperationPage): OperationSummary[] {
  return [...page.operations, ...page.tombstones];
}

export function nextPage(cursor: string | null): string | null {
  return cursor && `There are more. Add --cursor ${cursor}`;
}

/** Prints `value` for a script, or the paragraphs that describe it for a person. */
export function present<T>(
  { json }: OutputOptions,
  value: T,
  describe: (value: T) => readonly (string | false | null | undefined)[],
): void {
  // What `say` spells out inside a JSON string is a JSON escape for the same character.
  say(json ? JSON.stringify(value, null, 2) : describe(value).filter(Boolean).join('\n\n'));
}
