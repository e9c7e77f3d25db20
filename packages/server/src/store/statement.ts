import type { OperationKey } from '../model/address.js';

/**
 * One of Semel's own statements. Parameters are strings, numbers, booleans or null, and columns are text, integer,
 * float8 or boolean, because only those read and write alike on every driver.
 */
export interface Statement<Row = unknown> {
  readonly text: string;
  readonly values: readonly (string | number | boolean | null)[];
  /** Never set: it carries the type of the rows. */
  readonly row?: Row;
}

export type RowsOf<Statements extends readonly Statement[]> = {
  -readonly [At in keyof Statements]: Statements[At] extends Statement<infer Row> ? Row[] : never;
};

export function statement<Row = never>(text: string, ...values: Statement['values']): Statement<Row> {
  return { text, values };
}

/** A statement about one operation: its key, scope and mutation are `$1` to `$3`, and `values` follow. */
export function about<Row = never>(
  operation: OperationKey,
  text: string,
  ...values: Statement['values']
): Statement<Row> {
  return { text, values: [operation.key, operation.scope, operation.mutation, ...values] };
}

/** Matches the operation of an `about` statement. */
export const THE_OPERATION = 'key = $1 and scope = $2 and mutation = $3';

export function sameOperation(left: string, right: string): string {
  return `${left}.key = ${right}.key and ${left}.scope = ${right}.scope and ${left}.mutation = ${right}.mutation`;
}

export function epochMs(timestamp: string): string {
  return `(date_part('epoch', ${timestamp}) * 1000)`;
}

export function interval(milliseconds: string): string {
  return `((${milliseconds})::float8 * interval '1 millisecond')`;
}

export const NOW_MS: string = epochMs('semel.now()');

/** The birth time of a minted key, and null for any other. It agrees with `keyBirthMs`. */
export function bornAt(key: string): string {
  return `(case when ${key} like 's1\\_%' and length(${key}) = 39
      and substr(${key}, 18, 1) = '7' and ${key} ~ '^s1_[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$'
    then to_timestamp(('x' || substr(${key}, 4, 8) || substr(${key}, 13, 4))::bit(48)::bigint / 1000.0) end)`;
}
