import { type Exit, runScript, type ScriptOptions } from '@semel/harness';

/** Runs the built command as a user would, without this process's DATABASE_URL. */
export function semel(args: readonly string[], options: ScriptOptions = {}): Promise<Exit> {
  const env = { DATABASE_URL: undefined, ...options.env };
  return runScript(new URL('../bin/semel.js', import.meta.url), { ...options, args, env });
}
