import type { Address, LastWord } from '../checker/history.js';
import { isAtRest } from '../checker/rules.js';
import { connectTenants } from './connection.js';

const SETTLING_LIMIT_MS = 60_000;
const LOOKUP_LIMIT_MS = 10_000;
const LOOKUPS_AT_ONCE = 1000;

/** Looks each key up, and again while it is not at rest. Lookups move nothing on: that is left to the workers. */
export async function hearLastWords(urls: readonly string[], keys: readonly Address[]): Promise<LastWord[]> {
  const connections = connectTenants(urls);

  async function hear({ scope, mutation, key }: Address): Promise<LastWord> {
    try {
      const signal = AbortSignal.timeout(LOOKUP_LIMIT_MS);
      const { status, effects } = await connections(scope).semel.lookup.query({ mutation, key }, { signal });
      return { scope, mutation, key, status, effect: effects[0]?.state };
    } catch (error) {
      return { scope, mutation, key, status: `unanswered (${(error as Error).message})` };
    }
  }

  async function hearAll(addresses: readonly Address[]): Promise<LastWord[]> {
    const words: LastWord[] = [];
    while (words.length < addresses.length) {
      words.push(...(await Promise.all(addresses.slice(words.length, words.length + LOOKUPS_AT_ONCE).map(hear))));
    }
    return words;
  }

  let words = await hearAll(keys);
  const endsAt = performance.now() + SETTLING_LIMIT_MS;
  while (!words.every(isAtRest) && performance.now() < endsAt) {
    words = [...words.filter(isAtRest), ...(await hearAll(words.filter((word) => !isAtRest(word))))];
  }
  return words;
}
