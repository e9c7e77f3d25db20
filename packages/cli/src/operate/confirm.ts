import { createInterface } from 'node:readline';
import { Option } from 'commander';
import { CommandFailure } from '../failure.js';
import { complain } from '../terminal.js';

export interface ConfirmOptions {
  readonly yes?: boolean;
}

export function yesOption(): Option {
  return new Option('-y, --yes', 'do not ask');
}

/** Says what is about to happen, on stderr so that `--json` stays clean, and returns only if the operator agrees. */
export async function confirm({ yes }: ConfirmOptions, plan: string, word = 'yes'): Promise<void> {
  complain(plan);
  if (yes) return;
  if (!process.stdin.isTTY)
    throw new CommandFailure('refused', 'Nothing was done: there is no terminal to ask. Pass --yes to go on.');
  const lines = createInterface({ input: process.stdin, output: process.stderr, prompt: `Type "${word}" to go on: ` });
  lines.prompt();
  const { value = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (value.trim().replaceAll('"', '').toLowerCase() !== word) throw new CommandFailure('refused', 'Nothing was done.');
}
