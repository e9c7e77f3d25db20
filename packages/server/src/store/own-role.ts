import { type RowsOf, type Statement, statement } from './statement.js';
import type { Transaction } from './transaction.js';

export type Sender = Pick<Transaction, 'send'>;

const LEAVE_APP_ROLE = [
  statement(`select set_config('semel.app_role', current_setting('role'), true)`),
  statement('set local role to default'),
];
const RESUME_APP_ROLE = statement(`select set_config('role', current_setting('semel.app_role'), true)`);

// Batches take turns, since one that began in the middle of another would take Semel's role for the app's.
const lastBatch = new WeakMap<Transaction, Promise<unknown>>();

/** Sends Semel's statements in a handler's transaction, where `onTransaction` may have set a role that cannot run them. */
export function inOwnRole(transaction: Transaction): Sender {
  return {
    async send<const Statements extends readonly Statement[]>(...statements: Statements) {
      const send = () => transaction.send(...LEAVE_APP_ROLE, ...statements, RESUME_APP_ROLE);
      const batch = Promise.resolve(lastBatch.get(transaction)).then(send, send);
      lastBatch.set(transaction, batch);
      return (await batch).slice(LEAVE_APP_ROLE.length, -1) as RowsOf<Statements>;
    },
  };
}
