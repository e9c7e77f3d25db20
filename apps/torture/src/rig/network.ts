import { setTimeout as sleep } from 'node:timers/promises';
import { type HttpFault, startHttpProxy } from '@semel/harness/parts';
import type { Member } from './member.js';

const FAULT_PERCENT = 8;
const LONGEST_DELAY_MS = 4000;
/** A request that has arrived commits within this time or never: it is more than the app's time limit. */
const ARRIVAL_MS = 2000;

/** Each takes a delay, which can be longer than a client waits. */
const FAULTS: Record<string, (ms: number) => HttpFault> = {
  'request dropped': () => 'lose-request',
  'request delayed': (ms) => ({ holdRequest: sleep(ms) }),
  'request doubled': () => 'double',
  'answer dropped': () => 'lose-answer',
  'answer delayed': (delayMs) => ({ delayMs }),
  'answer cut': () => 'cut-answer',
  'answer replaced by an HTML 504': () => 'html-504',
  'answer replaced by foreign JSON': () => 'foreign-json',
};

export interface Network {
  readonly urls: readonly string[];
  readonly injected: readonly string[];
  heal(): void;
  /** Resolves once no request is being held up, so that none can still start an operation. */
  drained(): Promise<void>;
}

/** Puts a faulty proxy in front of each API process. */
export async function startNetwork(apis: readonly Member[], chance: Chance.Chance): Promise<Network> {
  const injected: string[] = [];
  let isHealed = false;
  let heldUntil = 0;

  function drawFault(): HttpFault | undefined {
    if (isHealed || !chance.bool({ likelihood: FAULT_PERCENT })) return undefined;
    const [name, make] = chance.pickone(Object.entries(FAULTS));
    const ms = chance.integer({ min: 50, max: LONGEST_DELAY_MS });
    if (name === 'request delayed') heldUntil = Math.max(heldUntil, performance.now() + ms + ARRIVAL_MS);
    injected.push(name);
    return make(ms);
  }

  async function expose(api: Member): Promise<string> {
    const proxy = await startHttpProxy('');
    // A request goes to where the process listens when it is passed on, and nowhere while the process is down.
    Object.defineProperty(proxy, 'target', { get: () => api.url ?? '' });
    proxy.decide = () => {
      proxy.requests.length = 0;
      return api.url ? drawFault() : 'lose-request';
    };
    return proxy.url;
  }

  return {
    urls: await Promise.all(apis.map(expose)),
    injected,
    heal() {
      isHealed = true;
    },
    drained: () => sleep(Math.max(0, heldUntil - performance.now())),
  };
}
