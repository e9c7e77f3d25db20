import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import Chance from 'chance';
import { type Telling, trueTime } from '../checker/history.js';
import { connectTenants } from './connection.js';
import { Device } from './device.js';
import { drawDecision, type Scene, tellStory } from './stories.js';

export interface CrowdSettings {
  readonly name: string;
  readonly seed: number;
  readonly urls: readonly string[];
  /** The most stories under way at once. */
  readonly lanes: number;
  readonly opaqueKeys: boolean;
}

export type CrowdCommand = 'stop' | { readonly clockErrorMs: number };

const SLOW_STORY_MS = 2500;

// Many devices in one process. It sends its parent what they were told.
const { name, seed, urls, lanes, opaqueKeys }: CrowdSettings = JSON.parse(process.argv[2] ?? '');
const connections = connectTenants(urls);
const chance = new Chance(seed, name);
const tellings: Telling[] = [];
const paused = new Set<Promise<unknown>>();
const stopping = new AbortController();
setMaxListeners(0, stopping.signal);
let stories = 0;
let openLanes = lanes / 4;

process.on('message', (command: CrowdCommand) => {
  if (command === 'stop') stopping.abort();
  else Date.now = () => Math.floor(trueTime() + command.clockErrorMs);
});

function nextScene(): Scene {
  const decision = drawDecision(chance, `${name}-${++stories}`, opaqueKeys);
  let devices = 0;
  return {
    decision,
    // Its own generator, so that the order in which stories finish does not change what they do.
    chance: new Chance(chance.natural({ max: 2 ** 32 - 1 })),
    device: (changes) =>
      new Device(connections, tellings, { ...decision, name: `${decision.name}.${++devices}`, ...changes }),
    later(pauseMs, rest) {
      const done = sleep(pauseMs, undefined, stopping).then(rest, rest);
      paused.add(done);
      void done.then(() => paused.delete(done));
    },
  };
}

/** The load follows what the machine can serve. Beyond that, every call would time out and prove nothing. */
async function lane(position: number): Promise<void> {
  while (!stopping.signal.aborted) {
    if (position >= openLanes) {
      await sleep(100);
      continue;
    }
    const startedAt = performance.now();
    await tellStory(nextScene());
    const change = performance.now() - startedAt < SLOW_STORY_MS ? 0.5 : -1;
    openLanes = Math.min(lanes, Math.max(lanes / 10, openLanes + change));
  }
}

const report = () => new Promise((resolve) => process.send?.(tellings.splice(0), resolve));
const reporting = setInterval(report, 250);
console.log('ready');
await Promise.all(Array.from({ length: lanes }, (_, position) => lane(position)));
await Promise.all(paused);
clearInterval(reporting);
await report();
process.exit();
