import type { PublishedMutation } from '@semel/contract';
import { CommandFailure, reasonOf } from '../failure.js';

/** The part of an earlier published policy that says under which names keys are stored. */
export interface Baseline {
  readonly scope: string | null;
  readonly mutations: readonly Pick<PublishedMutation, 'id' | 'path'>[];
}

export function parseBaseline(text: string, path: string): Baseline {
  const unusable = (reason: string) =>
    new CommandFailure(
      'usage',
      `${path} ${reason}. It is the record of the names that keys are stored under, so restore it from version control.`,
    );
  let policy: Partial<Baseline & { format: unknown }> | null;
  try {
    policy = JSON.parse(text);
  } catch (error) {
    throw unusable(/^<{7} /m.test(text) ? 'has a merge conflict' : `is not JSON in UTF-8 (${reasonOf(error)})`);
  }
  if (typeof policy?.format === 'number' && policy.format > 1) {
    throw new CommandFailure('usage', `${path} was written by a newer Semel. Upgrade @semel/cli.`);
  }
  const { format, scope = null, mutations } = policy ?? {};
  const named =
    Array.isArray(mutations) &&
    mutations.every((entry) => typeof entry?.id === 'string' && typeof entry.path === 'string');
  if (format !== 1 || !named) throw unusable('is not a published policy');
  return { scope, mutations };
}
