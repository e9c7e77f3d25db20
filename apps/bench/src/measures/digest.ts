import { hash } from 'node:crypto';
import { canonicalize } from '@semel/contract';
import peer from 'canonicalize';
import { atLeast, atMost, elapsedMs, type Figure, figure, interleave, ratio, type Samples } from '../rig/figure.js';
import type { Stage } from '../rig/stage.js';
import { sizedInput } from '../work/calls.js';

const SIZES = { '1 KB': 1000, '100 KB': 100_000, '1 MB': 1_000_000 };
const LIMITS = { maxBytes: 1 << 20, maxDepth: 64 };
const WRITERS = {
  Semel: (value: unknown) => canonicalize(value, LIMITS),
  canonicalize: (value: unknown) => `${peer(value)}`,
};

export async function digests(stage: Stage): Promise<Figure[]> {
  const figures: Figure[] = [];
  const perByte: Samples = {};
  for (const [size, bytes] of Object.entries(SIZES)) {
    const input = sizedInput(bytes);
    if (WRITERS.Semel(input) !== WRITERS.canonicalize(input)) throw new Error('The two canonical forms differ.');
    const repeats = (stage.quick ? 1_000_000 : 10_000_000) / bytes;
    const samples = await interleave(stage.rounds, ['Semel', 'canonicalize'], async (name) => {
      const ms = await elapsedMs(() => {
        for (let done = 0; done < repeats; done++) hash('sha256', WRITERS[name](input));
      });
      return (ms * 1000) / repeats;
    });
    const { length } = JSON.stringify(input);
    perByte[size] = samples.Semel?.map((us) => (us * 1000) / length) ?? [];
    figures.push(
      figure(
        `Microseconds for the digest of ${size}`,
        samples,
        atLeast(1, '× as fast', ratio(samples, 'canonicalize', 'Semel')),
      ),
    );
  }
  const linear = atMost(1.5, '× from 1 KB to 1 MB', ratio(perByte, '1 MB', '1 KB'));
  return [...figures, figure("Nanoseconds a byte for Semel's digest", perByte, linear)];
}
