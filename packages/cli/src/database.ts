import { Option } from 'commander';
import type { PostgresJsDatabase } from 'drizzle-orm/postgres-js';
import { CommandFailure, reasonOf } from './failure.js';

const CONNECT_TIMEOUT_SECONDS = 10;
const CLOSE_TIMEOUT_SECONDS = 5;

export interface DatabaseOptions {
  readonly databaseUrl?: string;
}

export function databaseOption(): Option {
  return new Option('--database-url <url>', 'the PostgreSQL database').env('DATABASE_URL');
}

function requireUrl(given = ''): URL {
  // `docker run --env-file` and Windows' `set` keep the quotes of a .env line.
  const text = given.trim().replace(/^(["'])(.*)\1$/, '$2');
  if (text === '') throw new CommandFailure('usage', 'No database is named. Set DATABASE_URL, or pass --database-url.');
  const url = URL.parse(text);
  if (url && /^postgres(ql)?:$/.test(url.protocol)) return url;
  // The text is not shown, since it may hold a password.
  throw new CommandFailure(
    'usage',
    'The database URL is not of the form postgres://user:password@host:5432/name. Percent-encode any @ / ? or # in the password.',
  );
}

/** Opens the database for the time of `work`. `name` tells a person which one it is, without the password. */
export async function withDatabase<T>(
  options: DatabaseOptions,
  work: (db: PostgresJsDatabase, name: string) => Promise<T>,
): Promise<T> {
  const url = requireUrl(options.databaseUrl);
  const name = url.host + url.pathname;
  const [{ default: postgres }, { drizzle }] = await Promise.all([
    import('postgres'),
    import('drizzle-orm/postgres-js'),
  ]);
  // Unprepared, so that the URL may be that of a transaction-mode pooler.
  const sql = postgres(url.href, {
    max: 2,
    prepare: false,
    connect_timeout: CONNECT_TIMEOUT_SECONDS,
    onnotice: () => {},
  });
  try {
    await sql`select 1`;
    return await work(drizzle(sql), name);
  } catch (error) {
    throw error instanceof CommandFailure ? error : new CommandFailure('database', `${name}: ${reasonOf(error)}`);
  } finally {
    await sql.end({ timeout: CLOSE_TIMEOUT_SECONDS });
  }
}
