import { PGlite } from '@electric-sql/pglite';
import { migrate } from '@semel/server';
import type { DrizzleConfig } from 'drizzle-orm';
import { drizzle, type PgliteDatabase } from 'drizzle-orm/pglite';

export interface TestDatabase<Schema extends Record<string, unknown>> {
  readonly db: PgliteDatabase<Schema>;
  close(): Promise<void>;
}

let template: Promise<Blob> | undefined;

/** Making a new cluster takes several times as long as loading a copy of one, so that is done once in a process. */
async function createTemplate(): Promise<Blob> {
  const client = await PGlite.create();
  const files = await client.dumpDataDir('none');
  await client.close();
  return files;
}

/** An embedded PostgreSQL, in memory, that holds Semel's tables and nothing else. It takes Drizzle's options. */
export async function createTestDatabase<Schema extends Record<string, unknown> = Record<string, never>>(
  config: DrizzleConfig<Schema> = {},
): Promise<TestDatabase<Schema>> {
  template ??= createTemplate();
  const client = await PGlite.create({ loadDataDir: await template });
  const db = drizzle(client, config);
  await migrate(db);
  return { db, close: () => client.close() };
}
