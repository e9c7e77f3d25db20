import type { Admin, OperationKey } from '@semel/server';
import type { Command } from 'commander';
import { CommandFailure } from '../failure.js';
import { allOf, operationTable } from './output.js';

const MAX_CANDIDATES = 20;

export interface LocateOptions {
  readonly scope?: string;
  readonly mutation?: string;
}

export function withLocateOptions(command: Command): Command {
  return command.option('--scope <scope>', 'whose it is').option('--mutation <id>', 'which mutation it is of');
}

/** The one operation that `text` names. With a scope and a mutation, a key needs no record. */
export async function locate(admin: Admin, text: string, { scope, mutation }: LocateOptions): Promise<OperationKey> {
  const page = await admin.find({ text, scope, mutation, limit: MAX_CANDIDATES });
  const [first, ...others] = allOf(page);
  if (first && others.length === 0) return first;
  if (first) {
    const advice = 'Several operations match. Give the key, with --scope and --mutation.';
    throw new CommandFailure('refused', `${operationTable([first, ...others])}\n\n${advice}`);
  }
  if (scope !== undefined && mutation !== undefined) return { scope, mutation, key: text };
  throw new CommandFailure('refused', `${page.absence}`);
}
