import type { Pool, PoolClient } from 'pg';
import { type Driver, oneAtATime } from './driver.js';

// A dead connection also fails its queries, which is how Semel hears of it. Unheard, the event would end the process.
function ignore(): void {}

export function nodePostgresDriver(client: unknown): Driver {
  const pool = client as Pool;
  if (typeof pool.totalCount !== 'number') {
    throw new TypeError(
      'Semel needs a node-postgres Pool. On a single Client, concurrent calls would share one transaction.',
    );
  }
  if (!pool.listeners('error').includes(ignore)) pool.on('error', ignore);
  return {
    embedded: false,
    async connect() {
      // The listener goes on at once: an error can arrive in the same packet as the end of the handshake.
      const held = await new Promise<PoolClient>((resolve, reject) =>
        pool.connect((error, client) => (client ? resolve(client.on('error', ignore)) : reject(error))),
      );
      return {
        ...oneAtATime(held as never),
        // node-postgres cannot cancel. The transaction's statement_timeout ends the query.
        cancel: ignore,
        release() {
          held.off('error', ignore);
          held.release();
        },
        destroy: () => held.release(true),
      };
    },
  };
}
