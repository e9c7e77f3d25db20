import { type Mutation, refuseUnknownOptions } from '@semel/contract';
import type { BoundaryEvent } from '@semel/server';
import { watchBoundaries } from '../boundaries.js';
import { type Case, changedPayload, crash, lateArrival, otherScope, race, repeat } from './cases.js';
import { type CheckOptions, Trial } from './trial.js';

const OPTIONS = ['semel', 'db', 'mutation', 'send', 'sendAsOther', 'input', 'change', 'effects'];

export interface Finding {
  readonly case: string;
  readonly kind: 'doubled' | 'lost' | 'wrong answer';
  /** The name in `effects`, for one that was doubled or lost. */
  readonly effect?: string;
  readonly message: string;
}

export interface CheckReport {
  /** How far one undisturbed call moved each count. */
  readonly effects: Readonly<Record<string, number>>;
  /** The cases that were run, and held. */
  readonly cases: readonly string[];
}

export class CheckFailed extends Error {
  override readonly name = 'CheckFailed';
  readonly findings: readonly Finding[];

  constructor(mutation: Mutation, findings: readonly Finding[]) {
    const lines = findings.map((finding) => `- ${finding.case}: ${finding.message}`);
    const advice = findings.some(({ kind }) => kind === 'doubled')
      ? ['Write only through `tx`, and call other systems only through `enqueue` or `step.effect`.']
      : [];
    super([`${mutation.path} is not safe to repeat.`, ...lines, ...advice].join('\n'));
    this.findings = findings;
  }
}

/** What one undisturbed call does, and the points that it passes. */
async function observeOneCall(options: CheckOptions<Mutation>) {
  const trial = await Trial.start(options);
  const passed: BoundaryEvent[] = [];
  const stopWatching = watchBoundaries((event) => event.key === trial.key && passed.push(event));
  try {
    const told = await trial.attempt();
    if ('error' in told) {
      throw new Error(`The check needs an input that succeeds, and ${options.mutation.path} gave ${told.code}.`, {
        cause: told.error,
      });
    }
    const effects = await trial.effects();
    const idle = [...effects].find(([, moved]) => moved === 0);
    if (idle) throw new Error(`A call did not change effects.${idle[0]}, so that count would prove nothing.`);
    if (passed.length === 0) throw new Error('The check crashes the server, so the server must run in this process.');
    return { effects, passed };
  } finally {
    stopWatching();
  }
}

async function runCase({ name, times, run }: Case, trial: Trial, ofOneCall: Map<string, number>): Promise<Finding[]> {
  const findings = (await run(trial)).map((message): Finding => ({ case: name, kind: 'wrong answer', message }));
  for (const [effect, moved] of await trial.effects()) {
    const once = ofOneCall.get(effect) ?? 0;
    // Rounded, since a count such as a balance is not exact in floating point.
    const calls = Math.round((moved / once) * 1e6) / 1e6;
    const kind = calls > times[1] ? 'doubled' : calls < times[0] ? 'lost' : undefined;
    if (kind)
      findings.push({
        case: name,
        kind,
        effect,
        message: `"${effect}" was ${kind}: ${moved}, where one call makes ${once}`,
      });
  }
  return findings;
}

/**
 * Puts a mutation through a repeat, a race, a changed payload, another scope, a crash at each point that it passes and
 * a late arrival. It throws `CheckFailed`, which names each effect that was doubled or lost.
 */
export async function checkMutation<M extends Mutation>(given: CheckOptions<M>): Promise<CheckReport> {
  refuseUnknownOptions(given, OPTIONS, 'checkMutation');
  const options = given as unknown as CheckOptions<Mutation>;
  const { mutation, change, sendAsOther } = options;
  const missing = (['semel', 'db', 'mutation', 'send', 'effects'] as const).find((name) => !options[name]);
  if (missing) throw new TypeError(`checkMutation needs \`${missing}\`.`);
  if (Object.keys(options.effects).length === 0)
    throw new TypeError('checkMutation needs at least one count in `effects`.');
  if (!sendAsOther) throw new TypeError('checkMutation needs `sendAsOther`: a caller in another scope.');
  if (mutation.input && !change) throw new TypeError('checkMutation needs `change`: a function that alters the input.');

  const { effects, passed } = await observeOneCall(options);
  const crashes = new Map(passed.map(crash).map((each) => [each.name, each]));
  const cases = [repeat, race, ...(change ? [changedPayload] : []), otherScope, ...crashes.values(), lateArrival];
  const findings: Finding[] = [];
  for (const each of cases) findings.push(...(await runCase(each, await Trial.start(options), effects)));
  if (findings.length > 0) throw new CheckFailed(mutation, findings);
  return { effects: Object.fromEntries(effects), cases: cases.map(({ name }) => name) };
}
