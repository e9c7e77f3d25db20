import type { ReservedSql, Sql } from 'postgres';
import type { Statement } from '../statement.js';
import type { Cancellable, Connection, Driver, Gate } from './driver.js';

// postgres.js bounds how many statements a connection keeps. This bounds their size: long ones are bulk writes
// whose text seldom repeats.
const MAX_PREPARED_LENGTH = 8192;
const PREPARED = { prepare: true, simple: false };

type Batch = Cancellable<unknown> & { connection?: { destroy(): void } };

/** One round trip for all the statements. */
function pipeline(
  sql: Pick<Sql, 'batch' | 'unsafe'>,
  statements: readonly Statement[],
): { batch: Batch; rows: Promise<unknown[][]> } {
  const queries = statements.map(({ text, values }) => sql.unsafe(text, values as never[], PREPARED).transform(false));
  const batch = sql.batch(queries);
  // V8 puts a batch's closures in its old generation, where they keep both arrays until a full collection.
  // Emptied, the arrays take nothing along, which more than halves the time spent on garbage.
  const rows = batch.then((results) => {
    queries.length = 0;
    return results.splice(0);
  });
  return { batch, rows };
}

function read(sql: Sql, statements: readonly Statement[]): Cancellable<unknown[][]> {
  const { batch, rows } = pipeline(sql, statements);
  return Object.assign(rows, { cancel: () => batch.cancel?.() });
}

class ReservedConnection implements Connection {
  readonly #sql: ReservedSql;
  #first: Batch | undefined;

  constructor(sql: ReservedSql) {
    this.#sql = sql;
  }

  send(statements: readonly Statement[]): Promise<unknown[][]> {
    const { batch, rows } = pipeline(this.#sql, statements);
    this.#first ??= batch;
    return rows;
  }

  client(gate: Gate): unknown {
    return {
      unsafe: (text: string, values: never[] = []) => {
        gate.admit(text);
        const query = this.#sql.unsafe(text, values, { prepare: gate.prepare && text.length <= MAX_PREPARED_LENGTH });
        // Watching starts the lazy query now, which keeps it ahead of a COMMIT or ROLLBACK that is sent later.
        gate.watch(query);
        return query;
      },
    };
  }

  cancel(): void {
    this.#sql.cancel().catch(() => {});
  }

  release(): void {
    this.#sql.release();
  }

  destroy(): void {
    // `release` alone would wait for an answer that a half-open connection never gives, and the pool would shrink.
    this.#first?.connection?.destroy();
    this.#sql.release();
  }
}

export function postgresJsDriver(client: unknown): Driver {
  const sql = client as Sql;
  if (typeof sql.batch !== 'function' || typeof sql.reserve !== 'function') {
    throw new TypeError(
      'Semel needs a pool from postgres 4.4 or later. Version 3 can commit a write outside its dead transaction.',
    );
  }
  return {
    embedded: false,
    connect() {
      const reserving = sql.reserve();
      return Object.assign(
        reserving.then((reserved) => new ReservedConnection(reserved)),
        { cancel: reserving.cancel },
      );
    },
    // A pooler hands the server back after each query, and loses the answer to one that was pipelined behind it.
    read: sql.options.prepare ? (statements) => read(sql, statements) : undefined,
  };
}
