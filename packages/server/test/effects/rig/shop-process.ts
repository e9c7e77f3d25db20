// A server with a worker, which makes one call and signals itself at a boundary.
import { connect } from '@semel/harness/parts';
import { atBoundary } from './boundaries.js';
import type { Script } from './scene.js';
import { shopOn } from './shop.js';

const { url, settings, use, place, signal } = JSON.parse(process.argv[2] ?? '') as Script;
const tell = (message: object) => new Promise((resolve) => process.send?.(message, undefined, undefined, resolve));

const { db } = await connect('postgres.js', url);
const shop = shopOn(db, settings);
atBoundary(place, async () => {
  await tell({ reached: true });
  process.kill(process.pid, signal);
});
const answer = await shop[use]().catch((error) => error.message);
if (use === 'order') await shop.semel.drain({ deadline: '1h' });
await tell({ answer, reported: shop.reported.map(({ error }) => `${error}`) });
