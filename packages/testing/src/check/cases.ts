import { isDeepStrictEqual } from 'node:util';
import type { Mutation } from '@semel/contract';
import type { BoundaryEvent } from '@semel/server';
import { crashAt } from '../boundaries.js';
import { purgeExpired } from '../time.js';
import { RECOVERY_WAITS, type Told, type Trial } from './trial.js';

const RACERS = 10;
const PAST_WINDOW_MS = 60_000;

export interface Case {
  readonly name: string;
  /** The fewest and the most times that each effect of one call may happen. */
  readonly times: readonly [fewest: number, most: number];
  /** Gives what was wrong with the answers. */
  run(trial: Trial): Promise<string[]>;
}

function unless(told: Told, ...allowed: Told['code'][]): string[] {
  if (allowed.includes(told.code)) return [];
  const reason = 'error' in told && told.error instanceof Error ? ` (${told.error.message})` : '';
  return [`the caller got ${told.code}${reason}, and should get ${allowed.join(' or ')}`];
}

function replayCode({ policy }: Mutation): Told['code'] {
  return policy.resultMs === 0 ? 'RESULT_EXPIRED' : 'replay';
}

function unlessAlike(answers: readonly Told[]): string[] {
  const [first, ...others] = answers.flatMap((told) => ('value' in told ? [told.value] : []));
  return others.every((value) => isDeepStrictEqual(value, first)) ? [] : ['two attempts got different results'];
}

export const repeat: Case = {
  name: 'repeat',
  times: [1, 1],
  async run(trial) {
    const first = await trial.attempt();
    const reordered = Object.fromEntries(Object.entries(trial.input ?? {}).reverse());
    const again = await trial.attempt(reordered);
    return [
      ...unless(first, 'first answer'),
      ...unless(again, replayCode(trial.options.mutation)),
      ...unlessAlike([first, again]),
    ];
  },
};

export const race: Case = {
  name: 'race',
  times: [1, 1],
  async run(trial) {
    const answers = await Promise.all(Array.from({ length: RACERS }, () => trial.attempt()));
    const wrong = answers.flatMap((told) =>
      unless(told, 'first answer', replayCode(trial.options.mutation), 'IN_PROGRESS'),
    );
    return [...new Set(wrong), ...unlessAlike(answers)];
  },
};

export const changedPayload: Case = {
  name: 'changed payload',
  times: [1, 1],
  async run(trial) {
    const changed = trial.options.change?.(structuredClone(trial.input));
    if (changed === undefined || isDeepStrictEqual(changed, trial.input)) {
      throw new TypeError('`change` must return an input that differs from the one it is given.');
    }
    await trial.attempt();
    return unless(await trial.attempt(changed), 'PAYLOAD_MISMATCH');
  },
};

export const otherScope: Case = {
  name: 'other scope',
  // The app may turn the other caller down, as when the input names something that belongs to the first.
  times: [1, 2],
  async run(trial) {
    const first = await trial.attempt();
    const other = await trial.attempt(trial.input, trial.options.sendAsOther);
    if ('error' in other && other.status === 401) {
      throw new TypeError('`sendAsOther` is not signed in, so it shows nothing about scopes.', { cause: other.error });
    }
    if (other.operationId === first.operationId)
      return ["another caller got the first one's operation: they share a scope"];
    return unless(other, 'first answer', 'FAILED', 'FORBIDDEN', 'APP_ERROR');
  },
};

export const lateArrival: Case = {
  name: 'late arrival',
  times: [1, 1],
  async run(trial) {
    const { semel, mutation } = trial.options;
    const { resultMs, summaryMs } = mutation.policy;
    const arriveAfter = async (ms: number) => {
      await trial.wait(`${ms + PAST_WINDOW_MS}ms`);
      await purgeExpired(semel);
      return trial.attempt();
    };
    await trial.attempt();
    await trial.effects();
    const wrong = unless(await arriveAfter(resultMs), 'RESULT_EXPIRED', 'KEY_TOO_OLD');
    return summaryMs === null ? wrong : [...wrong, ...unless(await arriveAfter(summaryMs), 'KEY_TOO_OLD')];
  },
};

export function crash({ point, step, effect }: BoundaryEvent): Case {
  // A call whose outcome is unknown may rightly wait for a person, and then what follows it has not happened yet.
  const mayBeHeld = point === 'before_send' || point === 'after_send';
  const subject = step ?? effect;
  return {
    name: subject ? `crash ${point} of ${subject}` : `crash ${point}`,
    times: [mayBeHeld ? 0 : 1, 1],
    async run(trial) {
      const trap = crashAt({ point, step, effect, key: trial.key });
      try {
        await trial.attempt();
        await trial.effects();
      } finally {
        trap.release();
      }
      if (!trap.hasSprung) return ['the call took another path than the first, and never came to this point'];
      await trial.attempt();
      for (const duration of RECOVERY_WAITS) await trial.wait(duration);
      const settled: Told['code'][] = ['first answer', 'replay', 'RESULT_EXPIRED'];
      return unless(
        await trial.attempt(),
        ...settled,
        ...(mayBeHeld ? (['NEEDS_REVIEW', 'IN_PROGRESS'] as const) : []),
      );
    },
  };
}
