import { SemelError } from '@semel/contract';
import { Database, type DrizzleDatabase } from './database.js';
import { MIGRATIONS, SCHEMA_VERSION } from './migrations.js';
import { type Statement, statement } from './statement.js';
import { inTransaction } from './transaction.js';

const MIGRATION_TIME_LIMIT_MS = 3_600_000;
const MIGRATION_LOCK = statement('select pg_advisory_xact_lock(1936026981, 0)::text');

// Read from the catalog, since `to_regclass` may not see a table that the lock's last holder has just made.
const IS_INSTALLED = statement<object>(
  `select 1 from pg_class c join pg_namespace n on n.oid = c.relnamespace where n.nspname = 'semel' and c.relname = 'migrations'`,
);
const VERSION = statement<{ version: number }>('select coalesce(max(version), 0) as version from semel.migrations');

type Read = <Row>(statement: Statement<Row>) => Promise<[Row[]]>;

/** The version of Semel's tables; 0 where there are none. */
export async function schemaVersion(read: Read): Promise<number> {
  const [installed] = await read(IS_INSTALLED);
  return installed.length === 0 ? 0 : ((await read(VERSION))[0][0]?.version ?? 0);
}

function refuseNewer(version: number): void {
  if (version <= SCHEMA_VERSION) return;
  throw new SemelError(
    'MISCONFIGURED',
    `Semel's tables are at version ${version}, and this release knows only up to ${SCHEMA_VERSION}. Upgrade @semel/server.`,
  );
}

export async function requireCurrentSchema(database: Database): Promise<void> {
  const version = await schemaVersion((query) => database.read(query));
  refuseNewer(version);
  if (version === SCHEMA_VERSION) return;
  const found = version === 0 ? 'are missing' : `are at version ${version}, and this release needs ${SCHEMA_VERSION}`;
  throw new SemelError('MISCONFIGURED', `Semel's tables ${found}. Run \`semel migrate\`, or call migrate(db).`);
}

function statementsAfter(version: number): string[] {
  return MIGRATIONS.flatMap((statements, at) =>
    at < version ? [] : [...statements, `insert into semel.migrations (version) values (${at + 1})`],
  );
}

/** Brings Semel's tables up to date in one transaction. Any number of processes may call it at once. */
export function migrate(db: DrizzleDatabase): Promise<{ from: number; to: number }> {
  return inTransaction(
    new Database(db),
    async (transaction) => {
      await transaction.send(MIGRATION_LOCK);
      const from = await schemaVersion((query) => transaction.send(query));
      refuseNewer(from);
      for (const text of statementsAfter(from)) await transaction.send(statement(text));
      return { from, to: SCHEMA_VERSION };
    },
    MIGRATION_TIME_LIMIT_MS,
  );
}

/** The migrations after version `from` as one SQL file, with the breakpoints that drizzle-kit's migrator splits on. */
export function migrationSql(from = 0): string {
  if (!Number.isInteger(from) || from < 0 || from > SCHEMA_VERSION) {
    throw new RangeError(`There is no schema version ${from}. Use 0 to ${SCHEMA_VERSION}.`);
  }
  return statementsAfter(from)
    .map((text) => `${text};\n`)
    .join('--> statement-breakpoint\n');
}
