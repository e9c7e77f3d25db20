import { inspect } from 'node:util';
import { decodeValue, type KeyStatus, normalizeKey } from '@semel/contract';
import type { Core } from '../engine/core.js';
import { type Address, addressOf, type OperationKey } from '../model/address.js';
import { isEncrypted } from '../model/keyring.js';
import { isTooOld } from '../model/record.js';
import { readEffects, type StoredEffect } from '../store/effects.js';
import {
  type EffectHistory,
  type RunHistory,
  readAudit,
  readEffectHistory,
  readResult,
  readRunHistory,
  readStepHistory,
} from '../store/history.js';
import { findHolder } from '../store/holders.js';
import { type Match, type Memory, READ_MEMORY, readOperation, searchOperations } from '../store/search.js';
import { readSnapshot } from '../store/snapshot.js';
import { ActionRefused } from './action-error.js';
import { type EffectDetail, historyOf, type OperationDetail, type RunDetail } from './detail.js';
import { bareForm, requireText } from './input.js';
import { offerActions } from './offers.js';
import { operationActions } from './operation-actions.js';
import { bareSummary, type OperationSummary, readable, readableReference, summarize, wholeMs } from './summary.js';
import { explainReview, STATUS_MEANING } from './wording.js';

const MAX_RELATED = 20;
const WITHHELD = '(sensitive: shown with payloads)';

export interface InspectOptions {
  /** Also gives the result, the input of an unsettled operation, and what its steps and effects carry. */
  readonly payloads?: boolean;
}

/** Opens what one operation has stored, as far as the operator may see it. */
class Reader {
  readonly #core: Core;
  readonly #address: Address;
  readonly #payloads: boolean;

  constructor(core: Core, address: Address, payloads: boolean) {
    this.#core = core;
    this.#address = address;
    this.#payloads = payloads;
  }

  #open(stored: string, show: (value: unknown) => string): string {
    return readable(stored, (text) => show(decodeValue(this.#core.keyring.open(text, this.#address.id))));
  }

  payload(stored: string | null | undefined): string | undefined {
    return stored && this.#payloads ? this.#open(stored, (value) => inspect(value, { depth: null })) : undefined;
  }

  #error(stored: string | null): string | null {
    if (stored === null) return null;
    return isEncrypted(stored) && !this.#payloads ? WITHHELD : this.#open(stored, String);
  }

  effect(effect: StoredEffect, { createdAt, settledAt, reviewReason, error }: EffectHistory): EffectDetail {
    const { name, instance, state, providerKey, revision, attempts } = effect;
    const definition = this.#core.ledger.effects.get(name);
    return {
      name,
      instance,
      state,
      providerKey,
      revision,
      attempts,
      providerReference: readableReference(this.#core.keyring, effect.providerReference),
      createdAt: Math.floor(createdAt),
      dueAt: wholeMs(effect.dueAt),
      settledAt: wholeMs(settledAt),
      whyHeld: reviewReason && explainReview(reviewReason),
      error: this.#error(error),
      defined: definition !== undefined,
      actions: offerActions(effect, definition),
      payload: this.payload(effect.payload),
    };
  }

  run(run: RunHistory): RunDetail {
    return {
      revision: run.fence,
      version: run.version,
      whyHeld: run.reviewReason && explainReview(run.reviewReason),
      error: this.#error(run.error),
      actions: operationActions(run),
      payload: this.payload(run.input),
    };
  }
}

function statusWithoutRecord({ mutation, bornMs }: Address, memories: readonly Memory[], isHeld: boolean): KeyStatus {
  const memory = memories.find((candidate) => candidate.mutation === mutation);
  if (!memory) {
    throw new ActionRefused('not_found', `No server has used a mutation ${JSON.stringify(mutation)} on this database.`);
  }
  if (isHeld) return 'in_progress';
  return isTooOld(bornMs, memory, memory) ? 'too_old' : 'not_seen';
}

/** As it is written if that has a record, and else as it was meant: sealing a key with a stray space would seal nothing. */
async function addressMeant({ database }: Core, target: OperationKey): Promise<Address> {
  const named = (read: (text: string, what: string) => string) =>
    addressOf({
      key: normalizeKey(read(target.key, 'key')),
      scope: read(target.scope, 'scope'),
      mutation: read(target.mutation, 'mutation'),
    });
  const [written, meant] = [named(requireText), named(bareForm)];
  if (written.id === meant.id) return written;
  const [records] = await readSnapshot(database, readOperation(written));
  return records.length > 0 ? written : meant;
}

/** A mistyped scope or mutation must not pass for a key that has not run. */
async function meaningOf({ database }: Core, { status, key }: OperationSummary): Promise<string> {
  if (status !== 'not_seen') return STATUS_MEANING[status];
  const [[elsewhere]] = await readSnapshot(database, searchOperations({ matches: [{ keys: [key] }] }, 1));
  if (!elsewhere) return STATUS_MEANING[status];
  return `This key has no record here, but has one in the scope ${JSON.stringify(elsewhere.scope)} for ${elsewhere.mutation}. Check the scope and the mutation.`;
}

export async function inspectOperation(
  core: Core,
  target: OperationKey,
  { payloads = false }: InspectOptions = {},
): Promise<OperationDetail> {
  const address = await addressMeant(core, target);
  const related = (match: Match) => searchOperations({ matches: [match, { scopes: [address.scope] }] }, MAX_RELATED);
  // Asked before the snapshot is taken: a claim's lock outlasts its commit, so a running attempt shows in one of them.
  const [holders] = await core.database.read(findHolder(address));
  const [[row], memories, later, ...stored] = await readSnapshot(
    core.database,
    readOperation(address),
    READ_MEMORY,
    related({ supersedes: [address.key] }),
    readRunHistory(address),
    readStepHistory(address),
    readEffects(address),
    readEffectHistory(address),
    readAudit(address),
    readResult(address),
  );
  const summary = row
    ? summarize(core.keyring, row)
    : bareSummary(address, statusWithoutRecord(address, memories, holders.length > 0));
  const [earlier] = summary.supersedes
    ? await readSnapshot(core.database, related({ keys: [summary.supersedes] }))
    : [[]];

  const isRemembered = row !== undefined && summary.stage !== 'tombstone';
  const [[run], steps, effects, histories, audit, [record]] = isRemembered ? stored : [[], [], [], [], [], []];
  const reader = new Reader(core, address, payloads);
  const historyByKey = new Map(histories.map((history) => [history.providerKey, history]));
  const parts = {
    steps: Array.from(steps, ({ name, kind, recordedAt, result }, position) => ({
      name,
      kind,
      state:
        effects.find(({ step, state }) => step === position && state !== 'replaced')?.state ?? ('committed' as const),
      recordedAt: Math.floor(recordedAt),
      payload: reader.payload(result),
    })),
    effects: Array.from(effects, (effect) =>
      reader.effect(effect, historyByKey.get(effect.providerKey) as EffectHistory),
    ),
    audit: Array.from(audit, (entry) => ({ ...entry, at: Math.floor(entry.at) })),
  };
  return {
    ...summary,
    ...parts,
    meaning: await meaningOf(core, summary),
    run: run ? reader.run(run) : null,
    history: historyOf(summary, parts),
    superseded: Array.from(earlier, (other) => summarize(core.keyring, other)),
    supersededBy: Array.from(later, (other) => summarize(core.keyring, other)),
    result: summary.stage === 'result' ? reader.payload(record?.result) : undefined,
  };
}
