import type { Address, LastWord } from '../checker/history.js';
import { isAtRest } from '../checker/rules.js';
import { connectTenants } from './connection.js';

const SETTLING_LIMIT_MS = 60_000;
const LOOKUPS_AT_ONCE = 1000;

/** Looks each key up, and again while it is not at rest. Lookups move nothing on: that is left to the workers. */
export async function hearLastWords(urls: readonly string[], keys: readonly Address[]): Promise<LastWord[]> {
  const connections = connectTenants(urls);
  const words = new Map<Address, LastWord>();

  async function hear(address: Address): Promise<void> {
    const { scope, mutation, key } = address;
    const report = await connections(scope)
      .semel.lookup.query({ mutation, key })
      .catch(() => undefined);
    if (report) words.set(address, { scope, mutation, key, status: report.status, effect: report.effects[0]?.state });
  }

  let endsAt: number | undefined;
  for (let open = keys; open.length > 0 && performance.now() < (endsAt ?? Number.POSITIVE_INFINITY); ) {
    for (let at = 0; at < open.length; at += LOOKUPS_AT_ONCE) {
      await Promise.all(open.slice(at, at + LOOKUPS_AT_ONCE).map(hear));
    }
    endsAt ??= performance.now() + SETTLING_LIMIT_MS;
    open = open.filter((address) => !isAtRest(words.get(address) ?? { status: 'in_progress' }));
  }
  return [...words.values()];
}
