export class DeadlinePassed extends Error {
  override readonly name = 'DeadlinePassed';
}

/** One timer over a series of waits, of which one is under way at a time. */
export class Deadline {
  readonly limitMs: number;
  #reason: Error | undefined;
  #waiter: ((reason: Error) => void) | undefined;
  #controller: AbortController | undefined;
  readonly #timer: NodeJS.Timeout;

  constructor(limitMs: number) {
    this.limitMs = limitMs;
    this.#timer = setTimeout(
      () => this.expire(new DeadlinePassed(`The time limit of ${limitMs} ms has passed.`)),
      limitMs,
    );
  }

  /** Made on demand, since most handlers never ask for it. */
  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.#reason) this.#controller.abort(this.#reason);
    return this.#controller.signal;
  }

  /** Ends it early, with `reason` in place of `DeadlinePassed`. */
  expire(reason: Error): void {
    this.#reason ??= reason;
    this.#waiter?.(this.#reason);
    this.#controller?.abort(this.#reason);
  }

  race<T>(work: PromiseLike<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      work.then(resolve, reject);
      if (this.#reason) reject(this.#reason);
      else this.#waiter = reject;
    });
  }

  clear(): void {
    clearTimeout(this.#timer);
  }
}

/** Waits for `work`, and throws `DeadlinePassed` if that takes longer than `limitMs`. */
export async function within<T>(limitMs: number, work: PromiseLike<T>): Promise<T> {
  const deadline = new Deadline(limitMs);
  try {
    return await deadline.race(work);
  } finally {
    deadline.clear();
  }
}
