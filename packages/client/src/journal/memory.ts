import type { Journal } from './journal.js';

/** Keeps intents for as long as the page or the process lives. */
export function memoryJournal(): Journal {
  const scopes = new Map<string, Map<string, string>>();
  return {
    volatile: true,
    list: async (scope) => [...(scopes.get(scope) ?? [])],
    async update(scope, name, change) {
      const entries = scopes.get(scope) ?? new Map<string, string>();
      const text = change(entries.get(name));
      if (text === undefined) entries.delete(name);
      else entries.set(name, text);
      if (entries.size > 0) scopes.set(scope, entries);
      else scopes.delete(scope);
    },
  };
}
