import { setTimeout as sleep } from 'node:timers/promises';

/** Calls `check` until it neither throws nor returns `false` or `null`, and gives its value. */
export function eventually<T>(check: () => T | Promise<T>, options?: Patience): Promise<Exclude<T, false | null>>;
export async function eventually(check: () => unknown, options: Patience = {}): Promise<unknown> {
  const { timeoutMs = 30_000, intervalMs = 20 } = options;
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    try {
      const value = await check();
      if (value !== false && value !== null) return value;
      throw new Error(`After ${timeoutMs} ms this still gave ${value}: ${check}`);
    } catch (error) {
      if (performance.now() > deadline) throw error;
    }
    await sleep(intervalMs);
  }
}

export interface Patience {
  readonly timeoutMs?: number;
  readonly intervalMs?: number;
}

export interface Latch<T> {
  readonly opened: Promise<T>;
  open(value: T): void;
}

/** A promise that someone else resolves: the way to hold a handler at a known point. */
export function latch<T = void>(): Latch<T> {
  let open: (value: T) => void = () => {};
  const opened = new Promise<T>((resolve) => {
    open = resolve;
  });
  return { opened, open };
}
