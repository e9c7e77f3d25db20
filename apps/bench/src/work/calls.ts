import { mintKey } from '@semel/contract';
import { type OrderInput, SKUS } from './shop.js';

const CUSTOMERS = 10_000;

export interface Call {
  readonly key: string;
  readonly customer: string;
  readonly input: OrderInput;
}

export function newCall(): Call {
  const pick = (count: number) => Math.floor(Math.random() * count);
  return { key: mintKey(), customer: `customer-${pick(CUSTOMERS)}`, input: { sku: `sku-${pick(SKUS)}`, quantity: 1 } };
}

/** An order of about `bytes` as JSON. */
export function sizedInput(bytes: number): OrderInput {
  const lines = Array.from({ length: Math.round(bytes / 64) }, (_, id) => ({
    label: `Line ${id} für ${(id * 7919).toString(36)}`.padEnd(26, '.'),
    id,
    gift: id % 3 === 0,
  }));
  return { ...newCall().input, lines };
}

export interface Load {
  readonly calls: number;
  readonly perSecond: number;
  readonly p50Ms: number;
  readonly p99Ms: number;
  readonly longestMs: number;
}

export interface LoadPlan {
  readonly atOnce: number;
  /** It ends at whichever of these comes first. */
  readonly forMs?: number;
  readonly calls?: number;
}

/** Keeps `atOnce` calls under way. */
export async function drive(
  { atOnce, forMs = 600_000, calls = 5_000_000 }: LoadPlan,
  call: (index: number) => Promise<unknown>,
): Promise<Load> {
  const latencies: number[] = [];
  const startedAt = performance.now();
  let started = 0;
  const loop = async () => {
    for (let at = performance.now(); at < startedAt + forMs && started < calls; at = performance.now()) {
      await call(started++);
      latencies.push(performance.now() - at);
    }
  };
  await Promise.all(Array.from({ length: atOnce }, loop));
  const seconds = (performance.now() - startedAt) / 1000;
  const sorted = Float64Array.from(latencies).sort();
  const percentile = (share: number) => sorted[Math.floor((sorted.length - 1) * share)] ?? 0;
  return {
    calls: started,
    perSecond: started / seconds,
    p50Ms: percentile(0.5),
    p99Ms: percentile(0.99),
    longestMs: percentile(1),
  };
}
