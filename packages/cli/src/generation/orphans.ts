import type { Baseline } from './baseline.js';

/** A change after which a retry would not find the record of its first attempt. */
export interface Orphaning {
  /** What `--accept` calls it: the mutation's old id, or `scope`. */
  readonly name: string;
  readonly explanation: string;
}

function mutationChange(old: Baseline['mutations'][number], before: Baseline, after: Baseline): string | undefined {
  const pin = `id: '${old.id}'`;
  const samePath = after.mutations.find(({ path }) => path === old.path);
  if (samePath && samePath.id !== old.id) {
    return `${old.path} stored its keys under "${old.id}" and would now use "${samePath.id}". A retry would run again. Set ${pin} on it.`;
  }
  if (after.mutations.some(({ id }) => id === old.id)) return undefined;
  const added = after.mutations.filter(({ id }) => !before.mutations.some((known) => known.id === id));
  const guess = added.length === 0 ? '' : ` (to ${added.map(({ path }) => path).join(' or ')}?)`;
  return `${old.path} is gone, but its keys are stored under "${old.id}". If it was renamed${guess}, a retry would run again: set ${pin} on it. If it was removed, callers can no longer learn what became of their keys.`;
}

export function findOrphanings(before: Baseline, after: Baseline): Orphaning[] {
  const found = before.mutations.flatMap((old) => {
    const explanation = mutationChange(old, before, after);
    return explanation ? [{ name: old.id, explanation }] : [];
  });
  if (before.scope === null || before.scope === after.scope) return found;
  const explanation = `The scope was ${JSON.stringify(before.scope)} and is now ${JSON.stringify(after.scope)}. If more than the wording changed, every retry would run again in its new scope.`;
  return [...found, { name: 'scope', explanation }];
}

export function describeOrphanings(orphanings: readonly Orphaning[]): string {
  const flags = orphanings.map(({ name }) => `--accept ${name.includes('$') ? `'${name}'` : name}`).join(' ');
  return [
    'This change would orphan stored keys:',
    ...orphanings.map(({ explanation }) => `  - ${explanation}`),
    `If no such key can come back, say so once by adding ${flags} to semel generate.`,
  ].join('\n');
}
