import { type Database, OWN_TIME_LIMIT_MS } from './database.js';
import { type RowsOf, type Statement, statement } from './statement.js';
import { write } from './write.js';

const READ_ONLY = statement('set transaction isolation level repeatable read, read only');

// One scope has three operations and another has millions, so no plan that is made without the values suits both.
const SETTINGS =
  statement(`select set_config('plan_cache_mode', 'force_custom_plan', true), set_config('jit', 'off', true),
  set_config('statement_timeout', '${OWN_TIME_LIMIT_MS - 1000}', true)`);

/** Runs an operator's queries on one snapshot, so that the parts of a page agree with each other. */
export async function readSnapshot<const Statements extends readonly Statement[]>(
  database: Database,
  ...statements: Statements
): Promise<RowsOf<Statements>> {
  const [, , ...rows] = await write(database, READ_ONLY, SETTINGS, ...statements);
  return rows as RowsOf<Statements>;
}
