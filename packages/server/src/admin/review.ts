import type { Database } from '../store/database.js';
import { COUNT_HELD, type HeldWork, readHeld } from '../store/review.js';
import { readSnapshot } from '../store/snapshot.js';
import { nextCursor, type PageOptions, pageSize, readCursor } from './input.js';
import { explainReview } from './wording.js';

export interface ReviewItem extends Omit<HeldWork, 'now' | 'position' | 'id'> {
  readonly whyHeld: string;
  readonly ageMs: number;
}

export interface ReviewPage {
  /** Oldest first. */
  readonly items: readonly ReviewItem[];
  readonly total: number;
  readonly next: string | null;
}

export async function listForReview(database: Database, options: PageOptions): Promise<ReviewPage> {
  const size = pageSize(options);
  const [rows, [held]] = await readSnapshot(database, readHeld(readCursor(options, 2) ?? [], size + 1), COUNT_HELD);
  return {
    items: Array.from(rows.slice(0, size), ({ now, position, id, since, ...item }) => ({
      ...item,
      since: Math.floor(since),
      ageMs: Math.floor(now - since),
      whyHeld: explainReview(item.reason),
    })),
    total: held?.count ?? 0,
    next: nextCursor(rows, size, ({ position, id }) => [position, id]),
  };
}
