import { setTimeout as sleep } from 'node:timers/promises';
import { HANDLER_FAULTS, MUTATIONS } from '../app/contract.js';
import { PROVIDER_FAULTS, RECOVERIES } from '../provider/terms.js';
import { BEAT_MS, TENANTS } from './connection.js';
import type { Decision, Device } from './device.js';

/** What a story has to work with. */
export interface Scene {
  readonly chance: Chance.Chance;
  readonly decision: Decision;
  /** A new device that has made the story's decision, with these changes. */
  device(changes?: Partial<Decision>): Device;
  /** Goes on after a pause, and lets other stories run meanwhile. */
  later(pauseMs: number, rest: () => Promise<unknown>): void;
}

/** At once, within the result's window, within the summary's, and after the purge. */
const PAUSES_MS = [0, 1500, 5000, 10_000];

export function drawDecision(chance: Chance.Chance, name: string, opaqueKeys: boolean): Decision {
  const maybe = <T>(likelihood: number, from: readonly T[]) =>
    chance.bool({ likelihood }) ? chance.pickone([...from]) : undefined;
  const mutation = chance.weighted([...MUTATIONS], [75, 13, 12]);
  const recovery = maybe(mutation === 'checkout' ? 100 : 10, RECOVERIES);
  const providerFault = recovery && maybe(15, PROVIDER_FAULTS);
  return {
    name,
    mutation,
    scope: chance.pickone([...TENANTS]),
    key: maybe(opaqueKeys ? 10 : 0, [`job-${name}`]),
    maxAttempts: chance.weighted([30, 2, 1], [8, 1, 1]),
    // A batch waits for its slowest call.
    apart: mutation === 'checkout' && providerFault !== undefined,
    input: {
      cents: chance.integer({ min: 1, max: 100_000 }),
      declines: chance.bool({ likelihood: 8 }),
      recovery,
      providerFault,
      handlerFault: chance.bool({ likelihood: 3 }) ? chance.weighted([...HANDLER_FAULTS], [10, 1, 10]) : undefined,
    },
  };
}

/** Sends, and deals with an unknown outcome in one of the ways open to an app. */
async function buy({ chance }: Scene, device: Device): Promise<void> {
  const next = chance.pickone(['send', 'lookup', 'seal', undefined] as const);
  if ((await device.ask('send')).status === 'unknown' && next) await device.ask(next);
}

/** A purchase, and then another device that comes with the same key. */
function comingBack(action: 'send' | 'lookup' | 'seal', changes: (first: Decision) => Partial<Decision> = () => ({})) {
  return async (scene: Scene) => {
    const first = scene.device();
    await buy(scene, first);
    const second = { ...changes(scene.decision), key: first.key };
    scene.later(scene.chance.pickone(PAUSES_MS), () => scene.device(second).ask(action));
  };
}

const inAnotherScope = ({ scope }: Decision) => ({ scope: TENANTS.at(TENANTS.indexOf(scope) - 1) });
const withAnotherPayload = ({ input }: Decision) => ({ input: { ...input, cents: input.cents + 1 } });
const aMoment = ({ chance }: Scene) => sleep(chance.integer({ min: 0, max: 2 * BEAT_MS }));

/** Two devices that use one key at the same time, on two servers. */
function racing(action: 'send' | 'seal', changes: (first: Decision) => Partial<Decision> = () => ({})) {
  return (scene: Scene) => {
    const first = scene.device();
    const second = scene.device({ ...changes(scene.decision), key: first.key, apart: true });
    return Promise.all([buy(scene, first), second.ask(action)]);
  };
}

async function doubleClick(scene: Scene): Promise<void> {
  const device = scene.device();
  await Promise.all([device.ask('send'), device.ask('send')]);
}

async function buyTwice(scene: Scene): Promise<void> {
  const device = scene.device();
  await device.ask('send');
  device.decideAgain();
  await buy(scene, device);
}

async function cancel(scene: Scene): Promise<void> {
  const device = scene.device();
  await Promise.all([device.ask('send'), aMoment(scene).then(() => device.ask('seal'))]);
}

async function reload(scene: Scene): Promise<void> {
  const device = scene.device();
  const sending = device.ask('send');
  await aMoment(scene);
  await device.reload(sending);
}

const STORIES: [weight: number, tell: (scene: Scene) => Promise<unknown>][] = [
  [50, (scene) => buy(scene, scene.device())],
  [16, comingBack('send')],
  [4, comingBack('lookup')],
  [2, comingBack('seal')],
  [3, comingBack('send', withAnotherPayload)],
  [2, comingBack('send', inAnotherScope)],
  [2, comingBack('lookup', inAnotherScope)],
  [5, racing('send')],
  [2, racing('seal')],
  [1, racing('send', withAnotherPayload)],
  [1, racing('seal', inAnotherScope)],
  [3, doubleClick],
  [3, buyTwice],
  [3, cancel],
  [3, reload],
];

export function tellStory(scene: Scene): Promise<unknown> {
  const weights = STORIES.map(([weight]) => weight);
  const [, tell] = scene.chance.weighted(STORIES, weights);
  return tell(scene);
}
