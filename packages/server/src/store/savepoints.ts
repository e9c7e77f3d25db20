import { AsyncLocalStorage } from 'node:async_hooks';

export interface Savepoint {
  /** As SQL names it, with the keyword. */
  readonly name: string;
  readonly owner: Savepoints;
  /** The savepoint around it was rolled back while its work still ran. */
  isOrphan: boolean;
}

/** The savepoint that the running code is inside. It costs nothing until a handler opens one. */
const current = new AsyncLocalStorage<Savepoint>();

/** The open savepoints of one transaction. Only code inside the innermost may use the transaction. */
export class Savepoints {
  readonly #open: Savepoint[] = [];

  get isAnyOpen(): boolean {
    return this.#open.length > 0;
  }

  requireTurn(): void {
    const inside = current.getStore();
    if (inside?.owner === this && inside.isOrphan) {
      throw new Error('The tx.transaction() around this one was rolled back. Nothing was sent.');
    }
    if (this.isAnyOpen && inside !== this.#open.at(-1)) {
      throw new Error('This runs beside a tx.transaction(), whose rollback would undo it too. Await that first.');
    }
  }

  async open<T>(work: (savepoint: Savepoint) => Promise<T>): Promise<T> {
    this.requireTurn();
    const savepoint = { name: `savepoint semel_${this.#open.length + 1}`, owner: this, isOrphan: false };
    this.#open.push(savepoint);
    try {
      return await current.run(savepoint, work, savepoint);
    } finally {
      if (!savepoint.isOrphan) this.#open.pop();
    }
  }

  /** Gives the turn back to `savepoint`, so that nothing still open inside it can hold up its rollback. */
  orphanInside(savepoint: Savepoint): void {
    for (const inner of this.#open.splice(this.#open.indexOf(savepoint) + 1)) inner.isOrphan = true;
  }
}
