import { type Database, OWN_TIME_LIMIT_MS } from './database.js';
import { type RowsOf, type Statement, statement } from './statement.js';
import { write } from './write.js';

// A plan that was prepared while a table was small would go on scanning it after it had grown. Forbidding that makes
// an unavoidable scan look dear enough to compile, so JIT is off too. The timeout frees the rows of a frozen process.
const SETTINGS = statement(`select set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true),
  set_config('idle_in_transaction_session_timeout', '${OWN_TIME_LIMIT_MS}', true)`);

/** Commits statements about runs, steps and effects, each of which finds its rows through an index. */
export async function writeLedger<const Statements extends readonly Statement[]>(
  database: Database,
  ...statements: Statements
): Promise<RowsOf<Statements>> {
  if (database.driver.embedded) return write(database, ...statements);
  const [, ...rows] = await write(database, SETTINGS, ...statements);
  return rows as RowsOf<Statements>;
}
