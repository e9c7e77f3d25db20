import { SemelError } from '@semel/contract';
import type { Database } from '../store/database.js';
import { countStuck, type Durability, findOverduePurges, READ_DURABILITY, sharesBackends } from '../store/health.js';
import { READ_PAUSED } from '../store/horizons.js';
import { requireCurrentSchema } from '../store/migrate.js';
import { SCHEMA_VERSION } from '../store/migrations.js';
import { COUNT_HELD } from '../store/review.js';
import { readSnapshot } from '../store/snapshot.js';

const PURGE_GRACE_MS = 86_400_000;
const STUCK_AFTER_MS = 300_000;
const CLOCK_TOLERANCE_MS = 60_000;

export interface Check {
  readonly name: 'schema' | 'durability' | 'clock' | 'pooler' | 'timeline' | 'purge' | 'work' | 'review';
  /** A `problem` breaks a guarantee or stops work. A `warning` deserves a look. */
  readonly level: 'ok' | 'warning' | 'problem';
  /** What was found and, unless all is well, what to do. */
  readonly message: string;
}

/** What is wrong, if its condition holds. */
type Fault = readonly [condition: unknown, level: 'warning' | 'problem', message: string];

function check(name: Check['name'], allWell: string, ...faults: Fault[]): Check[] {
  const found = faults.filter(([condition]) => condition).map(([, level, message]) => ({ name, level, message }));
  return found.length > 0 ? found : [{ name, level: 'ok', message: allWell }];
}

function checkDurability(settings: Durability): Check[] {
  const forgets = 'so a crash can forget a key that was answered, and let it run again';
  return check(
    'durability',
    'A commit is on disk before it is answered.',
    [!settings.fsync, 'problem', `fsync is off, ${forgets}. Turn it on.`],
    [!settings.synchronousCommit, 'problem', `synchronous_commit is off, ${forgets}. Turn it on.`],
    [
      settings.unloggedTables,
      'problem',
      `Tables are unlogged (${settings.unloggedTables}), ${forgets}. Set them logged.`,
    ],
    [
      settings.readOnly,
      'problem',
      'The database is read-only or a standby, so no key can be claimed. Use the primary.',
    ],
    [
      !settings.fullPageWrites,
      'warning',
      'full_page_writes is off. That is safe only on storage that never tears a page.',
    ],
    [!settings.autovacuum, 'warning', 'autovacuum is off, so the space of purged records is not used again.'],
    [
      settings.standbysLag,
      'warning',
      'Commits wait for no standby, so a failover can lose some. After one, run `semel mark-restored`.',
    ],
  );
}

async function checkPooler(database: Database): Promise<Check[]> {
  const found = await sharesBackends(database).catch((error: Error) => error);
  const needs =
    'Semel is safe behind it, but postgres.js needs `prepare: false` unless the pooler keeps prepared statements (PgBouncer 1.21 with max_prepared_statements).';
  return check(
    'pooler',
    'Connections keep their sessions.',
    [found === true, 'warning', `A transaction-mode pooler is in between. ${needs}`],
    [found instanceof Error, 'warning', `Two connections could not be tried at once. ${(found as Error).message}`],
  );
}

/** Looks for what would break Semel's guarantees or keep its work from being done. It changes nothing. */
export async function runDoctor(database: Database): Promise<Check[]> {
  try {
    await requireCurrentSchema(database);
  } catch (error) {
    if (!(error instanceof SemelError) || error.code !== 'MISCONFIGURED') throw error;
    return [{ name: 'schema', level: 'problem', message: error.message }];
  }
  const askedAt = Date.now();
  const [[settings]] = (await database.read(READ_DURABILITY)) as [[Durability]];
  const skewMs = Math.max(askedAt - settings.now, settings.now - Date.now());
  const [overdue, stuck, [held]] = await readSnapshot(
    database,
    findOverduePurges(PURGE_GRACE_MS),
    countStuck(STUCK_AFTER_MS),
    COUNT_HELD,
  );
  // A standby cannot say which timeline it writes to.
  const [[timeline]] = settings.readOnly ? [[]] : await database.read(READ_PAUSED);
  const { embedded } = database.driver;
  return [
    ...check('schema', `The tables are at version ${SCHEMA_VERSION}, as this release needs.`),
    ...(embedded
      ? check('durability', '', [true, 'warning', 'PGlite is for development. Use a PostgreSQL server in production.'])
      : [...checkDurability(settings), ...(await checkPooler(database))]),
    ...check('clock', "The database's clock agrees with this machine's.", [
      skewMs > CLOCK_TOLERANCE_MS,
      'warning',
      `The database's clock differs from this machine's by ${Math.round(skewMs / 60_000)} min. Every window goes by the database's.`,
    ]),
    ...check('timeline', 'No restore or failover is waiting for a decision.', [
      timeline?.paused,
      'problem',
      'The database was restored or has failed over, so effects are paused. Run `semel mark-restored`, with --nothing-lost if no commit can be missing.',
    ]),
    ...check('purge', 'Nothing is more than a day past its window.', [
      overdue.length > 0,
      'warning',
      `Records of ${overdue.map(({ mutation }) => mutation).join(', ')} are more than a day past their window. Run a worker or \`semel purge\`.`,
    ]),
    ...check(
      'work',
      'No effect or operation has been due for more than 5 minutes.',
      ...stuck.map(({ name, kind, count }): Fault => {
        const message = `${name}: ${count} ${kind}${count === 1 ? '' : 's'} due for more than 5 minutes. Check that a worker runs, knows it and keeps up.`;
        return [true, 'problem', message];
      }),
    ),
    ...check('review', 'Nothing waits for a person.', [held?.count, 'warning', `${held?.count} in the review queue.`]),
  ];
}
