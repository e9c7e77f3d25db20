import type { Database } from './database.js';
import { type RowsOf, type Statement, statement } from './statement.js';
import { write } from './write.js';

// A plan that was prepared while a table was small would go on scanning it after it had grown. With scans forbidden,
// one plan serves all parameters, but an unavoidable scan looks dear enough to compile, so JIT is off too.
const SETTINGS = statement(`select set_config('enable_seqscan', 'off', true),
  set_config('plan_cache_mode', 'force_generic_plan', true), set_config('jit', 'off', true)`);

/** Commits statements about runs, steps and effects, each of which finds its rows through an index. */
export async function writeLedger<const Statements extends readonly Statement[]>(
  database: Database,
  ...statements: Statements
): Promise<RowsOf<Statements>> {
  if (database.driver.embedded) return write(database, ...statements);
  const [, ...rows] = await write(database, SETTINGS, ...statements);
  return rows as RowsOf<Statements>;
}
