import { normalizeKey } from '@semel/contract';
import { isStorable } from '../model/address.js';
import { ActionRefused } from './action-error.js';

const MAX_TEXT_LENGTH = 1024;
const DEFAULT_PAGE_SIZE = 50;
const MAX_PAGE_SIZE = 500;
const POSITION = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{6}Z$/;

export const UUID: RegExp = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

export function requireText(text: unknown, what: string): string {
  if (typeof text === 'string' && text.length <= MAX_TEXT_LENGTH && isStorable(text)) return text;
  throw new ActionRefused('invalid', `The ${what} must be text of up to ${MAX_TEXT_LENGTH} characters, without NUL.`);
}

export function bareForm(text: string, what: string): string {
  return requireText(text, what)
    .trim()
    .replace(/^(["'])(.*)\1$/s, '$2');
}

/** Text as it was pasted and as it was probably meant. Both are searched, since a real key may hold quotes or spaces. */
export function formsOf(text: string, what: string): string[] {
  const bare = bareForm(text, what);
  return [...new Set([text, bare, normalizeKey(bare)])];
}

export interface PageOptions {
  /** Defaults to 50, and can be at most 500. */
  readonly limit?: number;
  /** The `next` of the page before. */
  readonly cursor?: string;
}

export function pageSize({ limit = DEFAULT_PAGE_SIZE }: PageOptions): number {
  if (Number.isInteger(limit) && limit >= 1 && limit <= MAX_PAGE_SIZE) return limit;
  throw new ActionRefused('invalid', `The limit must be a whole number from 1 to ${MAX_PAGE_SIZE}.`);
}

/** Takes the rows of a query that asked for one more than a page, to learn whether another page follows. */
export function nextCursor<Row>(rows: readonly Row[], size: number, place: (last: Row) => string[]): string | null {
  const last = rows.length > size ? rows[size - 1] : undefined;
  return last ? Buffer.from(place(last).join('\0')).toString('base64url') : null;
}

export function readCursor({ cursor }: PageOptions, parts: number): string[] | undefined {
  if (cursor === undefined) return undefined;
  const place = Buffer.from(cursor, 'base64url').toString().split('\0');
  const [position = ''] = place;
  if (place.length === parts && POSITION.test(position) && !Number.isNaN(Date.parse(position))) return place;
  throw new ActionRefused('invalid', 'The cursor is damaged, or belongs to another list. Start from the first page.');
}
