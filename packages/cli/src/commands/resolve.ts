import type { AuditAction } from '@semel/server';
import type { Command } from 'commander';
import { actorOption, jsonOption, type OutputOptions, oneOf } from '../operate/arguments.js';
import { yesOption } from '../operate/confirm.js';
import { appOption, requireApp, type SourceOptions, withSemel } from '../operate/connect.js';
import type { DecideOptions } from '../operate/decide.js';
import { type LocateOptions, locate, withLocateOptions } from '../operate/locate.js';
import { present } from '../operate/output.js';

const EFFECT_ACTIONS = [
  'ask_provider',
  'retry',
  'record_happened',
  'record_did_not_happen',
  'record_refused',
  'send_as_new_effect',
] as const;
const KEY_ACTIONS = ['resume', 'close', 'seal'] as const;

type ResolveOptions = SourceOptions & LocateOptions & DecideOptions & OutputOptions;

async function resolve(target: string, action: AuditAction, options: ResolveOptions): Promise<void> {
  requireApp(options, 'contract and effect definitions, which say what is safe');
  await withSemel(options, async ({ admin }) => {
    const { decide } = await import('../operate/decide.js');
    const operation = await admin.inspect(await locate(admin, target, options));
    await decide({ admin, operation, target, action, options });
    present(options, await admin.inspect(operation), ({ status, run, hasOpenEffects }) => [
      `Done. Its status is ${status}.${run || hasOpenEffects ? ' A worker takes it from here.' : ''}`,
    ]);
  });
}

export function addResolve(program: Command): void {
  withLocateOptions(program.command('resolve'))
    .description('act on a held effect or operation, or seal a key; it lands in the audit trail')
    .argument('<target>', `an effect's provider key; for ${KEY_ACTIONS.join(', ')}, the operation's key`)
    .argument('<action>', [...EFFECT_ACTIONS, ...KEY_ACTIONS].join(', '), oneOf([...EFFECT_ACTIONS, ...KEY_ACTIONS]))
    .requiredOption('--reason <text>', 'why, for the audit trail')
    .addOption(actorOption())
    .option('--value <json>', "the provider's answer, or the details of its refusal")
    .option('--as <state>', 'with close: succeeded or failed', oneOf(['succeeded', 'failed']))
    .option('--reference <reference>', 'with close: what the operation made')
    .option('--revision <revision>', 'act only if it is still as `semel inspect` showed it; needed with --yes')
    .addOption(appOption())
    .addOption(yesOption())
    .addOption(jsonOption())
    .action(resolve);
}
