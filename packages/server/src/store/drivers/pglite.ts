import type { PGlite } from '@electric-sql/pglite';
import { type Driver, oneAtATime } from './driver.js';

const TURN_OVER = new Error('The turn on the embedded database is over.');

/** PGlite has one connection. Its own `transaction` is how to get a turn on it that nobody else can interrupt. */
export function pgliteDriver(client: unknown): Driver {
  return {
    embedded: true,
    connect: () =>
      new Promise((resolve, reject) => {
        (client as PGlite)
          .transaction(
            (turn) =>
              new Promise((_, rollBack) => {
                // Semel sends its own COMMIT. Whatever is still open when the turn ends must not be kept.
                const end = () => rollBack(TURN_OVER);
                resolve({ ...oneAtATime(turn as never), cancel() {}, release: end, destroy: end });
              }),
          )
          .catch(reject);
      }),
  };
}
