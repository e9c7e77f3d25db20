import type { StartContender } from './contender.js';

/** Loaded on demand, so that a process holds no library but its own. */
export const ROSTER = {
  Semel: async () => (await import('./semel.js')).semel,
  unprotected: async () => (await import('./unprotected.js')).unprotected,
  'prepared, unprotected': async () => (await import('./unprotected.js')).prepared,
  'hand-written': async () => (await import('./hand-written.js')).handWritten,
  DBOS: async () => (await import('./dbos.js')).dbos,
  'node-idempotency': async () => (await import('./redis-peers.js')).nodeIdempotency,
  Powertools: async () => (await import('./redis-peers.js')).powertools,
} satisfies Record<string, () => Promise<StartContender>>;

export type Name = keyof typeof ROSTER;

export const EVERYONE = Object.keys(ROSTER) as Name[];
export const REDIS_PEERS: Name[] = ['node-idempotency', 'Powertools'];
export const PEERS: Name[] = ['hand-written', 'DBOS', ...REDIS_PEERS];
