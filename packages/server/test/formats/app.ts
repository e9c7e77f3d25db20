import { defineContract, mutation } from '@semel/contract';
import type { AnyDrizzle } from '@semel/harness/parts';
import { z } from 'zod';
import { deploy, type Release } from '../retention/shop.js';
import { semelOn } from '../support/app.js';

export const FOLDER = new URL('./dumps/', import.meta.url);

/** The database's clock stands still at this moment, when a dump is written and when it is opened. */
export const NOW = '2026-01-01T00:00:00Z';

export const SECRET = 'the secret of the stored-format dumps';

/** All that a dump holds is there twice: in the clear for one scope, and encrypted for another. */
export const USERS = [
  { user: 'ann', sensitive: false },
  { user: 'zoë', sensitive: true },
];

/** Born in November 2025. A purge has folded it into the horizon. */
export const PURGED_KEY = 's1_019a3d00-0000-7000-8000-000000000000';

export const EVERY_KIND_OF_VALUE = {
  text: 'é\u0000\ud800😀',
  numbers: [0, -1.5, 1e21, 2n ** 70n],
  empty: [null, undefined, false, ''],
  date: new Date(0),
  map: new Map([['b', new Set([2, 1])]]),
  bytes: Uint8Array.of(0, 255),
  $Date: 'imitates a tag',
};

export function shopOf(db: AnyDrizzle, sensitive: boolean, release?: Release) {
  return deploy(db, { ...release, policy: { sensitive, ...release?.policy }, secrets: [SECRET] });
}

/** Echoes its values. Its rules of equivalence are part of the digest of an input's meaning. */
export function echo(db: AnyDrizzle, { user, sensitive }: (typeof USERS)[number], tags: string[], traceId: string) {
  const contract = defineContract({
    echo: mutation({
      input: z.object({ values: z.unknown(), tags: z.array(z.string()), traceId: z.string() }),
      output: z.unknown(),
      equivalence: { ignore: ['traceId'], unordered: ['tags'] },
      sensitive,
    }),
  });
  const input = { values: EVERY_KIND_OF_VALUE, tags, traceId };
  return semelOn(db, contract, { secrets: [SECRET] }).run(
    contract.echo,
    { scope: user, key: 'values', supersedes: 'earlier', input },
    () => EVERY_KIND_OF_VALUE,
  );
}

export function stopClockAt(time: string) {
  return `create or replace function semel.now() returns timestamptz language sql stable as $$ select timestamptz '${time}' $$`;
}
