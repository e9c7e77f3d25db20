import { keyBirthMs, refuseUnknownOptions } from '@semel/contract';
import type { Core } from '../engine/core.js';
import { addressOf, type OperationKey } from '../model/address.js';
import { isTooOld } from '../model/record.js';
import { ownerOfEffect, stepResultsHolding, unsettledById } from '../store/clues.js';
import { type Match, type Memory, READ_MEMORY, searchOperations, searchTombstones } from '../store/search.js';
import { readSnapshot } from '../store/snapshot.js';
import { ActionRefused } from './action-error.js';
import { formsOf, nextCursor, type PageOptions, pageSize, readCursor, UUID } from './input.js';
import { type OperationSummary, readable, summarize } from './summary.js';

export const SEARCHABLE_STATES = ['succeeded', 'failed', 'in_progress', 'needs_review', 'sealed'] as const;
export type SearchableState = (typeof SEARCHABLE_STATES)[number];

const MAX_TOMBSTONES = 100;
const FILTERS = ['text', 'key', 'scope', 'reference', 'mutation', 'state', 'since', 'until', 'limit', 'cursor'];

/** Every part that is given must match, exactly. */
export interface OperationFilter extends PageOptions {
  /** A key, a scope, a reference, a provider key, or the id of an operation with unsettled work. */
  readonly text?: string;
  readonly key?: string;
  readonly scope?: string;
  /** An unsettled operation has no reference yet, and matches if one of its steps returned this value. */
  readonly reference?: string;
  readonly mutation?: string;
  readonly state?: SearchableState;
  /** Accepted at or after this time. */
  readonly since?: Date;
  /** Accepted before this time. */
  readonly until?: Date;
}

export interface OperationPage {
  /** Newest first. */
  readonly operations: readonly OperationSummary[];
  readonly next: string | null;
  /** On the first page of a search by key: up to 100 uses of it of which nothing else is remembered. */
  readonly tombstones: readonly OperationSummary[];
  /** Where the search found nothing: what that does and does not prove. */
  readonly absence: string | null;
}

/** The unsettled operations one of whose steps returned `reference`, by itself or as a field. */
async function madeByUnsettled({ database, keyring }: Core, reference: string): Promise<OperationKey[]> {
  const literal = JSON.stringify(reference);
  const isNumber = /^\d+$/.test(reference);
  const asNumber = isNumber ? new RegExp(`[:,[]${reference}([,}\\]]|$)`) : undefined;
  const hasSecrets = keyring.referenceForms(reference).length > 1;
  const [steps] = await readSnapshot(database, stepResultsHolding(isNumber ? reference : literal, hasSecrets));
  return steps.filter((step) => {
    const result = readable(step.result, (stored) => keyring.open(stored, addressOf(step).id));
    return result.includes(literal) || asNumber?.test(result);
  });
}

async function matchReference(core: Core, forms: readonly string[]) {
  return {
    references: forms.flatMap((form) => core.keyring.referenceForms(form)),
    operations: await madeByUnsettled(core, forms.at(-1) as string),
  };
}

async function matchText(core: Core, forms: readonly string[]): Promise<Match> {
  const { references, operations } = await matchReference(core, forms);
  const uuid = forms.find((form) => UUID.test(form))?.toLowerCase();
  const owners = uuid ? await readSnapshot(core.database, ownerOfEffect(uuid), unsettledById(uuid)) : [];
  return { keys: forms, scopes: forms, references, operations: [...operations, ...owners.flat()] };
}

function day(ms: number): string {
  return `${new Date(ms).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

/** Never says that something did not happen: only a seal proves that. */
function explainAbsence(memories: readonly Memory[], keys: readonly string[]): string {
  const bornMs = keys.map(keyBirthMs).find((born) => born !== null) ?? null;
  const forgetful = memories.filter((memory) => isTooOld(bornMs, memory, memory)).map(({ mutation }) => mutation);
  if (bornMs !== null && forgetful.length > 0) {
    return `This key was made on ${day(bornMs)}, which is below the horizon of ${forgetful.join(', ')}. If it ran there, its record is gone: ask the app's own tables. It cannot run there now.`;
  }
  const edges = memories.flatMap(({ horizon, summaryMs, now }) => [
    horizon,
    summaryMs === null ? null : now - summaryMs,
  ]);
  const edge = Math.max(...edges.filter((time) => time !== null));
  const restoredAt = memories[0]?.restoredAt;
  return [
    'No record matches, which does not prove that nothing happened.',
    'A request may be running or still on its way; sealing its key settles that.',
    bornMs === null && edge > -Infinity && `Operations from before ${day(edge)} may have been forgotten.`,
    bornMs === null && 'An erased operation is found only by its key.',
    bornMs === null && restoredAt && `Records may have been lost in the restore of ${day(restoredAt)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function timeOf(date: Date | undefined, what: string): number | undefined {
  if (date === undefined || (date instanceof Date && date.getTime() >= 0)) return date?.getTime();
  throw new ActionRefused('invalid', `"${what}" must be a valid date, from 1970 on.`);
}

export async function findOperations(core: Core, filter: OperationFilter): Promise<OperationPage> {
  refuseUnknownOptions(filter, FILTERS, 'admin.find');
  const { state } = filter;
  if (state !== undefined && !SEARCHABLE_STATES.includes(state)) {
    throw new ActionRefused('invalid', `The state must be one of ${SEARCHABLE_STATES.join(', ')}.`);
  }
  const [texts, keys, scopes, references, mutations] = (['text', 'key', 'scope', 'reference', 'mutation'] as const).map(
    (name) => (filter[name] === undefined ? undefined : formsOf(filter[name], name)),
  );
  const size = pageSize(filter);
  const narrowing = [keys && { keys }, scopes && { scopes }, mutations && { mutations }].filter((match) => !!match);
  const search = {
    state: state === 'in_progress' ? ('processing' as const) : state,
    sinceMs: timeOf(filter.since, 'since'),
    untilMs: timeOf(filter.until, 'until'),
    after: readCursor(filter, 4),
  };
  const matches: Match[] = [...narrowing];
  if (texts) matches.push(await matchText(core, texts));
  if (references) matches.push(await matchReference(core, references));

  // A tombstone has no reference, outcome or time, and matching on what is left of them would give them away.
  const keyForms = texts ?? keys;
  const wantsTombstones = keyForms && !references && Object.values(search).every((part) => part === undefined);
  const [rows, memories, tombstones = []] = await readSnapshot(
    core.database,
    searchOperations({ ...search, matches }, size + 1),
    READ_MEMORY,
    ...(wantsTombstones ? [searchTombstones([{ keys: keyForms }, ...narrowing], MAX_TOMBSTONES)] : []),
  );
  const searched = memories.filter(({ mutation }) => mutations?.includes(mutation) ?? true);
  return {
    operations: Array.from(rows.slice(0, size), (row) => summarize(core.keyring, row)),
    next: nextCursor(rows, size, ({ position, key, scope, mutation }) => [position, key, scope, mutation]),
    tombstones: Array.from(tombstones, (row) => summarize(core.keyring, row)),
    absence: rows.length + tombstones.length > 0 ? null : explainAbsence(searched, keyForms ?? []),
  };
}
