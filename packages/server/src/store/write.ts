import { SemelError } from '@semel/contract';
import { troubleOf } from '../model/database-error.js';
import { Deadline } from '../model/deadline.js';
import { type Database, OWN_TIME_LIMIT_MS, unavailable } from './database.js';
import { type RowsOf, type Statement, statement } from './statement.js';
import { limitIdling, Transaction } from './transaction.js';

const BEGIN = statement('begin isolation level read committed');

/** Commits Semel's own statements together: in one round trip where the driver can pipeline. */
export async function write<const Statements extends readonly Statement[]>(
  database: Database,
  ...statements: Statements
): Promise<RowsOf<Statements>> {
  const deadline = new Deadline(OWN_TIME_LIMIT_MS);
  let transaction: Transaction | undefined;
  try {
    transaction = new Transaction(await database.connect(deadline), 'read committed', true);
    const opening = [BEGIN, ...limitIdling(database, OWN_TIME_LIMIT_MS)];
    const rows = await transaction.end({ commit: true, statements: [...opening, ...statements] }, deadline);
    return rows.slice(opening.length, -1) as RowsOf<Statements>;
  } catch (error) {
    await transaction?.abandon();
    throw error instanceof SemelError || troubleOf(error) === 'refusal' ? error : unavailable(error);
  } finally {
    deadline.clear();
  }
}
