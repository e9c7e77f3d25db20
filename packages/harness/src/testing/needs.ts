import { findChromium, findPostgresBin, findProgram } from '../processes/programs.js';

/** `postgres` is a server to make databases on. `cluster` is its programs, to stop, restart, dump or restore one. */
export type Need = 'postgres' | 'cluster' | 'pgbouncer' | 'chromium' | 'redis';

const NEEDS: Record<Need, { find(): unknown; advice: string }> = {
  postgres: {
    find: () => process.env.DATABASE_URL || findPostgresBin(),
    advice: 'install PostgreSQL (apt install postgresql), or set DATABASE_URL',
  },
  cluster: { find: findPostgresBin, advice: 'install PostgreSQL (apt install postgresql), or set PG_BIN' },
  pgbouncer: {
    find: () => isAvailable('postgres') && findProgram('pgbouncer'),
    advice: 'install PgBouncer and PostgreSQL (apt install pgbouncer postgresql)',
  },
  chromium: { find: findChromium, advice: 'install Chromium (apt install chromium), or set CHROMIUM' },
  redis: { find: () => findProgram('redis-server'), advice: 'install Redis (apt install redis-server)' },
};

export function isAvailable(need: Need): boolean {
  return Boolean(NEEDS[need].find());
}

/** What to install for these needs; empty if nothing is missing. */
export function adviceFor(needs: Need | readonly Need[]): string {
  const missing = [needs].flat().filter((need) => !isAvailable(need));
  return missing.map((need) => NEEDS[need].advice).join('; ');
}

/** Stands between a left-out test's name and its advice. */
export const LEFT_OUT = ' -- left out: ';
