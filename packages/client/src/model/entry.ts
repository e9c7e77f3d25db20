import { decodeValue, encodeValue } from '@semel/contract';
import type { Outcome } from './intent.js';

/** An intent as the journal keeps it. */
export interface Entry {
  /** Tells intents apart even where the app gave two of them one key. */
  readonly id: string;
  /** The mutation's id, which outlives a rename. */
  readonly mutation: string;
  readonly key: string;
  /** As `encodeValue` wrote it. Absent for a sensitive mutation. */
  readonly input?: string;
  /** By the device's clock. */
  readonly createdAt: number;
  /** How far the server's clock was ahead of the device's, once that is known. */
  readonly skewMs?: number;
  /** Grows with each intent, even if the clock is set back. */
  readonly order: number;
  /** How many senders, in any tab, have an attempt out that is not known to have committed nothing. */
  readonly doubts: number;
  readonly slot?: string;
  readonly supersedes?: string;
  /** Aborted, superseded or being sealed: only a person or the app may send it again. */
  readonly paused?: boolean;
  readonly seen?: boolean;
  readonly outcome?: Outcome;
}

const FORMAT = 'semel-intent-1';

/** FNV-1a. It finds accidents, such as a flipped digit in a quantity, and needs no `crypto.subtle`. */
function header(scope: string, body: string): string {
  const text = scope + body;
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${FORMAT} ${(hash >>> 0).toString(16).padStart(8, '0')} `;
}

/** Takes an entry that went through `withoutGaps`, which is then exactly what `readEntry` gives back. */
export function writeEntry(scope: string, entry: Entry): string {
  const body = encodeValue(entry);
  return header(scope, body) + body;
}

/** Throws unless this release wrote exactly this text for this scope. */
export function readEntry(scope: string, text: string): Entry {
  const body = text.slice(FORMAT.length + 10);
  if (!text.startsWith(header(scope, body))) throw new Error('it is damaged, or from a newer Semel');
  return decodeValue(body) as Entry;
}

export function withoutGaps<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

/** An intent in a slot is stored under the slot's name, so that two tabs cannot both fill it. */
export function placeOf({ id, mutation, slot }: Pick<Entry, 'id' | 'mutation' | 'slot'>): string {
  return slot === undefined ? id : `${mutation} ${slot}`;
}

/** The part of an outcome that may be stored. A sensitive result, or a message that quotes the input, may not. */
export function storedOutcome(outcome: Outcome, sensitive: boolean | undefined): Outcome {
  const { status } = outcome;
  if (sensitive && (status === 'succeeded' || status === 'failed')) {
    return { status: 'result_expired', state: status, reference: null };
  }
  if (sensitive && 'code' in outcome) return { status: outcome.status, code: outcome.code, message: outcome.code };
  return withoutGaps({ ...outcome, cause: undefined }) as Outcome;
}

/** Whether the intent is too old to be sent without a decision. A clock set far back cannot vouch for it either. */
export function isLate(entry: Entry, nowMs: number, skewMs: number | undefined, windowMs: number): boolean {
  const ageMs = nowMs - entry.createdAt;
  const driftMs = skewMs === undefined || entry.skewMs === undefined ? 0 : skewMs - entry.skewMs;
  return Math.max(Math.abs(ageMs), ageMs + driftMs) > windowMs;
}
