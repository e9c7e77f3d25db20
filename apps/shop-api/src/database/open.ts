import type { Config } from '../config.js';
import { lockFolder } from './folder-lock.js';
import type { Queries } from './schema.js';

export interface OpenDatabase {
  readonly db: Queries;
  readonly description: string;
  close(): Promise<void>;
}

async function openPostgres(url: string): Promise<OpenDatabase> {
  const [{ default: postgres }, { drizzle }] = await Promise.all([
    import('postgres'),
    import('drizzle-orm/postgres-js'),
  ]);
  const sql = postgres(url, { onnotice: () => {} });
  return { db: drizzle(sql), description: 'PostgreSQL', close: () => sql.end({ timeout: 5 }) };
}

async function openPglite(folder: string): Promise<OpenDatabase> {
  const [{ PGlite }, { drizzle }] = await Promise.all([import('@electric-sql/pglite'), import('drizzle-orm/pglite')]);
  lockFolder(folder);
  const client = await PGlite.create(folder);
  return { db: drizzle(client), description: `PGlite in ${folder}`, close: () => client.close() };
}

export function openDatabase({ DATABASE_URL, SHOP_DATA }: Config): Promise<OpenDatabase> {
  return DATABASE_URL ? openPostgres(DATABASE_URL) : openPglite(SHOP_DATA);
}
