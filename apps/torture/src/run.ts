import { setTimeout as sleep } from 'node:timers/promises';
import Chance from 'chance';
import { check, type Violation } from './checker/check.js';
import { byKey, type Entry, type History, nameOf, type Telling } from './checker/history.js';
import { needsLastWord } from './checker/rules.js';
import { hearLastWords } from './clients/last-words.js';
import type { CrowdSettings } from './clients/main.js';
import { readLog } from './provider/log.js';
import type { Variant } from './rig/database.js';
import { Member } from './rig/member.js';
import { Nemesis } from './rig/nemesis.js';
import { startNetwork } from './rig/network.js';
import { type Rig, startRig } from './rig/rig.js';

/** Faults come this many at a time, with an equal share of the intents after each burst, so they strike under load. */
const BURST = 5;

export interface Plan {
  readonly variant: Variant;
  readonly seed: number;
  /** The run has at least this many intents, and this many faults of processes and the database. */
  readonly intents: number;
  readonly faults: number;
  /** The most devices that are busy at once. */
  readonly clients: number;
  /** After this the load stops. What happened so far is checked, and the run fails for being short. */
  readonly minutes: number;
}

export interface Run {
  readonly plan: Plan;
  readonly seconds: number;
  /** Keys that were sent. */
  readonly intents: number;
  readonly injected: Record<'processes' | 'network', readonly string[]>;
  readonly history: History;
  readonly violations: readonly Violation[];
  readonly crashes: readonly string[];
}

/** The second crowd is the one whose clock goes wrong. */
function startCrowds({ seed, clients, variant }: Plan, urls: readonly string[]): Member[] {
  // After a loss of commits nothing can protect an opaque key, as the published policy says.
  const opaqueKeys = variant !== 'async-replica';
  return Object.entries({ steady: 0.85, misled: 0.15 }).map(([name, share]) => {
    const settings: CrowdSettings = { name, seed, urls, opaqueKeys, lanes: Math.ceil(clients * share) };
    return new Member(`the ${name} clients`, 'clients', [JSON.stringify(settings)]);
  });
}

/** Counts the keys that were sent, each once however many devices and attempts it took. */
function intentCounter(crowds: readonly Member[]): () => number {
  const sent = new Set<string>();
  const unread = crowds.map(({ child }) => ({ reports: child.messages as Telling[][], from: 0 }));
  return () => {
    for (const crowd of unread) {
      for (const told of crowd.reports.slice(crowd.from).flat()) if (told.via === 'send') sent.add(nameOf(told));
      crowd.from = crowd.reports.length;
    }
    return sent.size;
  };
}

/** Reads the table and the provider's log once the workers have finished. */
async function gatherHistory(rig: Rig, tellings: readonly Telling[]): Promise<History> {
  const urls = rig.apis.flatMap(({ url }) => url ?? []);
  const read = async (lastWords: History['lastWords']): Promise<History> => ({
    tellings,
    lastWords,
    entries: await rig.database.query<Entry>('select * from entries'),
    calls: readLog(rig.providerLog),
  });
  return read(await hearLastWords(urls, byKey(await read([])).filter(needsLastWord)));
}

/** One run. The caller ends what it started, with the harness's `closeAll`. */
export async function torture(plan: Plan, onProgress?: (intents: number, faults: number) => void): Promise<Run> {
  const startedAt = performance.now();
  const rig = await startRig(plan.variant);
  const network = await startNetwork(rig.apis, new Chance(plan.seed, 'network'));
  const crowds = startCrowds(plan, network.urls);
  await Promise.all(crowds.map(({ ready }) => ready));
  const crashes = () => [...rig.apis, ...rig.workers, rig.provider, ...crowds].flatMap((member) => member.crashes);

  const nemesis = new Nemesis(rig, crowds, new Chance(plan.seed, 'nemesis'));
  const countIntents = intentCounter(crowds);
  const bursts = Math.ceil(plan.faults / BURST);
  const share = Math.ceil(plan.intents / (bursts + 1));
  const goesOn = () => crashes().length === 0 && performance.now() < startedAt + plan.minutes * 60_000;
  async function serveShares(shares: number): Promise<void> {
    const goal = Math.max(shares * share, countIntents() + share / 2);
    while (countIntents() < goal && goesOn()) await sleep(100);
  }
  await serveShares(1);
  for (let burst = 1; burst <= bursts && goesOn(); burst++) {
    if (burst === Math.ceil(bursts / 2)) await nemesis.failOver();
    for (let fault = 0; fault < BURST; fault++) await nemesis.strike();
    await serveShares(burst + 1);
    onProgress?.(countIntents(), nemesis.injected.length);
  }
  await nemesis.healed();
  network.heal();
  for (const { child } of crowds) child.send('stop');
  await Promise.all(crowds.map(({ child }) => child.exited));
  await network.drained();

  const tellings = crowds.flatMap(({ child }) => (child.messages as Telling[][]).flat());
  const history = { ...(await gatherHistory(rig, tellings)), loss: nemesis.loss };
  return {
    plan,
    history,
    intents: countIntents(),
    injected: { processes: nemesis.injected, network: network.injected },
    violations: check(history),
    crashes: crashes(),
    seconds: Math.round((performance.now() - startedAt) / 1000),
  };
}
