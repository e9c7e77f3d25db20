import { type Command, InvalidArgumentError, Option } from 'commander';
import { type DatabaseOptions, databaseOption, withDatabase } from '../database.js';
import { CommandFailure, reasonOf } from '../failure.js';
import { say } from '../terminal.js';

interface MigrateOptions extends DatabaseOptions {
  readonly sql?: boolean;
  readonly from?: number;
}

function parseVersion(text: string): number {
  if (!/^\d+$/.test(text.trim())) throw new InvalidArgumentError('A version is a whole number, such as 1.');
  return Number(text);
}

async function printSql(from: number | undefined): Promise<void> {
  const { migrationSql } = await import('@semel/server');
  try {
    process.stdout.write(migrationSql(from));
  } catch (error) {
    throw new CommandFailure('usage', reasonOf(error));
  }
}

export function addMigrate(program: Command): void {
  program
    .command('migrate')
    .description("create or upgrade Semel's tables; safe from several processes at once")
    .addOption(databaseOption())
    .option('--sql', 'print the SQL, as for a drizzle-kit custom migration, and touch no database')
    .addOption(
      new Option('--from <version>', 'with --sql, print only what comes after this version').argParser(parseVersion),
    )
    .action(async (options: MigrateOptions) => {
      if (options.sql) return printSql(options.from);
      if (options.from !== undefined) {
        throw new CommandFailure('usage', '--from goes with --sql. A database knows its own version.');
      }
      await withDatabase(options, async (db, name) => {
        const { migrate } = await import('@semel/server');
        const { from, to } = await migrate(db);
        say(
          from === to ? `${name} is up to date, at version ${to}.` : `Migrated ${name} from version ${from} to ${to}.`,
        );
      });
    });
}
