import { resolve } from 'node:path';
import type { SemelRuntime } from '@semel/server';
import { type Command, Option } from 'commander';
import { type DatabaseOptions, databaseOption, withDatabase } from '../database.js';
import { CommandFailure, reasonOf } from '../failure.js';
import { createLoader } from '../loader.js';

export interface SourceOptions extends DatabaseOptions {
  readonly app?: string;
}

const BAD_INPUT = ['invalid', 'KEY_INVALID', 'SCOPE_INVALID'];

export function appOption(): Option {
  return new Option(
    '--app <file>',
    "a module that exports the app's semel, with its database, effects, handlers and secrets",
  );
}

/** For commands that the tables alone can answer, and that say more with the app. */
export function withSourceOptions(command: Command): Command {
  return command
    .addOption(databaseOption())
    .addOption(appOption())
    .hook('preAction', () => {
      if (command.opts().app === undefined || command.getOptionValueSource('databaseUrl') !== 'cli') return;
      throw new CommandFailure('usage', 'The app brings its own database, so give either --app or --database-url.');
    });
}

export function requireApp({ app }: SourceOptions, needs: string): void {
  if (app !== undefined) return;
  throw new CommandFailure(
    'usage',
    `This command needs the app's ${needs}. Pass --app with a module that builds the router and exports what createSemel gave.`,
  );
}

async function loadApp(file: string): Promise<SemelRuntime> {
  const jiti = createLoader();
  const exports = await jiti.import<Record<string, Partial<SemelRuntime> | undefined>>(resolve(file)).catch((error) => {
    throw new CommandFailure('usage', `${file} cannot be loaded: ${reasonOf(error)}`);
  });
  const candidates = new Set(Object.values(exports).filter((value) => value?.admin && value.worker));
  if (candidates.size === 1) return [...candidates][0] as SemelRuntime;
  throw new CommandFailure(
    'usage',
    `${file} must export exactly one result of createSemel, and exports ${candidates.size}.`,
  );
}

/** Goes by name and code, since the app may have loaded its own copy of the error classes. */
function explain(error: unknown): never {
  const { name, code = '', message } = error as Error & { code?: string };
  if (name !== 'ActionRefused' && name !== 'SemelError') throw error;
  if (BAD_INPUT.includes(code)) throw new CommandFailure('usage', message);
  if (name === 'ActionRefused') throw new CommandFailure('refused', message);
  throw new CommandFailure('database', reasonOf(error));
}

/** Gives `work` the app's Semel or else one that knows only the tables. `name` tells a person which it is. */
export async function withSemel<T>(
  options: SourceOptions,
  work: (semel: SemelRuntime, name: string) => Promise<T>,
): Promise<T> {
  if (options.app !== undefined) return work(await loadApp(options.app), options.app).catch(explain);
  return withDatabase(options, async (db, name) => {
    const { createSemel } = await import('@semel/server');
    // An empty contract publishes no windows, so those that the app's servers published stay in force.
    return work(createSemel({ db, contract: {}, scope: () => '' }), name).catch(explain);
  });
}
