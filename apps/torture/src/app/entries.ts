import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { AnyDrizzle } from '@semel/harness/parts';
import type { TransactionTools } from '@semel/server';
import { sql } from 'drizzle-orm';
import type { Entry, Receipt } from '../checker/history.js';
import type { Purchase } from './contract.js';

/** It has no unique key, so nothing but Semel stands in the way of a duplicate. */
export const CREATE_ENTRIES =
  'create table entries (scope text, mutation text, key text, step text, side text, cents integer, receipt text, recovery text)';

const struck = new Set<string>();

/** At most once for a key in each process: a handler that went on failing would be a fault that never stops. */
function strikes(key: string): boolean {
  if (struck.has(key) || Math.random() < 0.5) return false;
  struck.add(key);
  return true;
}

/** Writes a debit and then a credit, with the input's fault in between. */
export async function book(
  { tx, operation: { mutation, key }, signal, afterCommit }: TransactionTools<Pick<AnyDrizzle, 'execute'>>,
  scope: string,
  step: Entry['step'],
  { cents, recovery, handlerFault }: Purchase,
): Promise<Receipt> {
  const receipt = randomUUID();
  const write = (name: Entry['step'], side: Entry['side']) =>
    tx.execute(
      sql`insert into entries values (${scope}, ${mutation}, ${key}, ${name}, ${side}, ${cents}, ${receipt}, ${recovery ?? null})`,
    );
  await write(step, 'debit');
  if (handlerFault === 'keeps its tx') afterCommit(() => write('stray', 'debit'));
  const fault = handlerFault && strikes(key) && handlerFault;
  if (fault === 'throws halfway') throw new Error('The handler broke.');
  if (fault === 'outlives its time limit') await once(signal, 'abort').then(() => sleep(20));
  await write(step, 'credit');
  return { scope, cents, receipt };
}
