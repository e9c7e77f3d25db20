import type { Statement } from '../statement.js';

/** Stands between a handler's `tx` and its connection. */
export interface Gate {
  /** Whether the handler's queries may be prepared. */
  readonly prepare: boolean;
  /** Throws if the query must not be sent. */
  admit(text: string): void;
  /** Follows a query that was sent, whether or not the handler does. */
  watch(query: Promise<unknown>): void;
}

/** A connection that is held for one transaction. */
export interface Connection {
  /** Runs statements in order, with nothing between them. It stops at the first error, whose `index` says which failed. */
  send(statements: readonly Statement[]): Promise<unknown[][]>;
  /** What a Drizzle session of this driver takes as its client. */
  client(gate: Gate): unknown;
  /** Asks the server to stop the running query. */
  cancel(): void;
  /** Gives back a connection that has no transaction open. */
  release(): void;
  /** Closes a connection whose state is unknown. */
  destroy(): void;
}

export type Cancellable<T> = PromiseLike<T> & { cancel?(): unknown };

export interface Driver {
  /** The database lives in this process, so there is no other holder to time out or end. */
  readonly embedded: boolean;
  connect(): Cancellable<Connection>;
  /** Runs reading statements in order, where the driver can do that without holding a connection. */
  read?(statements: readonly Statement[]): Cancellable<unknown[][]>;
}

interface Queryable {
  query(query: unknown, values?: unknown, options?: unknown): Promise<{ rows: unknown[] }>;
}

/** `send` and `client` for node-postgres and PGlite, which both take one statement at a time through `query`. */
export function oneAtATime(target: Queryable): Pick<Connection, 'send' | 'client'> {
  let last: Promise<unknown> = Promise.resolve();

  // If a ROLLBACK could overtake the rest of a list, that rest would commit by itself.
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = last.then(work, work);
    last = done;
    return done;
  }

  async function runAll(statements: readonly Statement[]): Promise<unknown[][]> {
    const results: unknown[][] = [];
    try {
      for (const { text, values } of statements) results.push((await target.query(text, values)).rows);
    } catch (error) {
      throw Object.assign(error as Error, { index: results.length });
    }
    return results;
  }

  return {
    send: (statements) => inTurn(() => runAll(statements)),
    client: (gate): Queryable => ({
      query(query, values, options) {
        gate.admit(typeof query === 'string' ? query : (query as { text: string }).text);
        const sent = inTurn(() => target.query(query, values, options));
        gate.watch(sent);
        return sent;
      },
    }),
  };
}
