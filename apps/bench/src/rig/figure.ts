export interface Row {
  readonly name: string;
  readonly median: number;
  readonly lowest: number;
  readonly highest: number;
}

export interface Verdict {
  readonly target: string;
  readonly value: number;
  readonly met: boolean;
}

export interface Figure {
  readonly title: string;
  readonly rows: readonly Row[];
  readonly verdicts: readonly Verdict[];
}

/** One value of each contender for each round. */
export type Samples = Record<string, number[]>;

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

/** Gives everyone a turn in each round, starting one later each time, so that drift in the machine favours nobody. */
export async function interleave<Key extends string>(
  rounds: number,
  names: readonly Key[],
  turn: (name: Key) => Promise<number>,
): Promise<Samples> {
  const samples: Samples = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    const first = round % names.length;
    for (const name of [...names.slice(first), ...names.slice(0, first)]) samples[name]?.push(await turn(name));
  }
  return samples;
}

export function figure(title: string, samples: Samples, ...verdicts: Verdict[]): Figure {
  const rows = Object.entries(samples).map(([name, values]) => ({
    name,
    median: median(values),
    lowest: Math.min(...values),
    highest: Math.max(...values),
  }));
  return { title, rows, verdicts };
}

/** The median of the ratios within each round. */
export function ratio(samples: Samples, name: string, to: string): number {
  return median((samples[name] ?? []).map((value, round) => value / (samples[to]?.[round] ?? Number.NaN)));
}

export function atLeast(least: number, what: string, value: number): Verdict {
  return { target: `≥ ${least}${what}`, value, met: value >= least };
}

export function atMost(most: number, what: string, value: number): Verdict {
  return { target: `≤ ${most}${what}`, value, met: value <= most };
}

/** Semel against the best of `others`, where more is better. */
export function beats(samples: Samples, least: number, others: readonly string[], label = others.join()): Verdict {
  return atLeast(least, `× ${label}`, Math.min(...others.map((other) => ratio(samples, 'Semel', other))));
}

export async function elapsedMs(work: () => unknown): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}
