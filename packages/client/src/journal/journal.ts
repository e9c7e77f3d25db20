/** Where intents wait for their outcome. A journal keeps texts by scope and name, and never reads them. */
export interface Journal {
  /** Every entry of one scope, in any order. */
  list(scope: string): Promise<[name: string, text: string][]>;
  /**
   * Replaces one entry with what `change` returns, in one atomic step; `undefined` stands for no entry.
   * Resolves once the change is durable. If `change` throws, nothing changes.
   */
  update(scope: string, name: string, change: (text: string | undefined) => string | undefined): Promise<void>;
  /** Reports the entries that other tabs change, until the returned function is called. */
  watch?(scope: string, changed: (name: string) => void): () => void;
  /** True if nothing outlives the process. Only such a journal may be used without a scope. */
  readonly volatile?: boolean;
}

/** An entry that this client cannot use. It is left as it is, and the others go on. */
export class JournalError extends Error {
  override readonly name = 'JournalError';
  /** The entry as it was found. */
  readonly text: string;
  /** Removes the entry for good. */
  readonly discard: () => Promise<void>;

  constructor(journal: Journal, scope: string, name: string, text: string, cause: unknown) {
    super(`Journal entry ${JSON.stringify(name)} cannot be used: ${(cause as Error).message}.`, { cause });
    this.text = text;
    this.discard = () => journal.update(scope, name, (now) => (now === text ? undefined : now));
  }
}
