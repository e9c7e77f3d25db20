export interface Backoff {
  readonly firstMs: number;
  readonly longestMs: number;
}

/** Doubles with each attempt, and is spread over its upper half so that those who failed together part ways. */
export function backoffMs({ firstMs, longestMs }: Backoff, attempt: number): number {
  const ceiling = Math.min(longestMs, firstMs * 2 ** Math.max(0, attempt - 1));
  return Math.ceil(ceiling * (0.5 + Math.random() / 2));
}
