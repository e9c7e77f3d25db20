import { setTimeout as sleep } from 'node:timers/promises';
import { decodeValue, encodeValue, SemelError, type ValueLimits } from '@semel/contract';
import { addressOf, isStorable, type Operation, providerKeyOf } from '../model/address.js';
import { backoffMs } from '../model/backoff.js';
import type { Keyring } from '../model/keyring.js';
import { parseOwn } from '../model/validate.js';
import type { Report } from '../observe/report.js';
import { currentTrace } from '../observe/telemetry.js';
import { batched } from '../store/batched.js';
import type { Database } from '../store/database.js';
import { changeEffects, type EffectChange, type NewEffect, type StoredEffect } from '../store/effects.js';
import { writeLedger } from '../store/ledger-write.js';
import type { Effect } from './define.js';

const MAX_NAME_LENGTH = 255;
const MAX_RECORD_BATCH = 200;
const MAX_RECORD_TRIES = 5;
const RECORD_BACKOFF = { firstMs: 100, longestMs: 1000 };

export function requireName(name: unknown, what: string): string {
  if (typeof name === 'string' && name.length <= MAX_NAME_LENGTH && isStorable(name)) return name;
  throw new SemelError(
    'MISCONFIGURED',
    `${what} must be a string of up to ${MAX_NAME_LENGTH} characters, without NUL.`,
  );
}

export type Settled = Pick<EffectChange, 'outcome' | 'providerReference'> & { readonly state: 'succeeded' | 'refused' };

/** The effects that this process knows, and how their rows are written and read. */
export class Ledger {
  readonly database: Database;
  readonly keyring: Keyring;
  readonly report: Report;
  readonly effects: ReadonlyMap<string, Effect>;
  readonly #limits: ValueLimits;

  constructor(database: Database, keyring: Keyring, limits: ValueLimits, report: Report, effects: readonly Effect[]) {
    this.database = database;
    this.keyring = keyring;
    this.report = report;
    this.#limits = limits;
    this.effects = new Map(effects.map((effect) => [effect.name, effect]));
    const twin = effects.find((effect) => this.effects.get(effect.name) !== effect);
    if (twin) throw new TypeError(`Two effects are named "${twin.name}".`);
  }

  definition(name: string): Effect {
    const effect = this.effects.get(name);
    if (effect) return effect;
    throw new SemelError(
      'MISCONFIGURED',
      `The effect "${name}" is not in createSemel({ effects }), so nothing here can send it.`,
    );
  }

  async draft(
    operation: Operation,
    { name }: Effect,
    input: unknown,
    place: Pick<NewEffect, 'instance' | 'step' | 'delayMs' | 'sensitive'>,
  ): Promise<NewEffect> {
    const subject = `The input of ${name}`;
    const text = encodeValue(await parseOwn(this.definition(name).input, input, subject), this.#limits, subject);
    return {
      ...place,
      name,
      providerKey: providerKeyOf(operation.id, name, place.instance),
      payload: this.keyring.store(text, place.sensitive, operation.id),
      trace: currentTrace(),
    };
  }

  /** Writes a value that belongs to an effect, such as an error's text, as the ledger keeps it. */
  store(effect: StoredEffect, value: unknown): string {
    return this.keyring.store(encodeValue(value, this.#limits), effect.sensitive, addressOf(effect).id);
  }

  open(operation: Operation, stored: string | null): unknown {
    return stored === null ? undefined : decodeValue(this.keyring.open(stored, operation.id));
  }

  /** Only a step reads the value, so the outbox keeps just the reference. */
  async succeeded(effect: StoredEffect, answer: unknown): Promise<Settled> {
    const definition = this.definition(effect.name);
    const value = await parseOwn(definition.output, answer, `The answer of ${effect.name}`);
    return {
      state: 'succeeded',
      outcome: effect.step === null ? null : this.store(effect, value),
      providerReference: this.keyring.storeReference(definition.reference?.(value), effect.sensitive),
    };
  }

  async refused(effect: StoredEffect, details: unknown): Promise<Settled> {
    const value = await parseOwn(this.definition(effect.name).refusal, details, `The refusal of ${effect.name}`);
    return { state: 'refused', outcome: this.store(effect, value) };
  }

  /** False if someone else has changed the effect since. Changes from one turn of the event loop share a commit. */
  readonly record: (change: EffectChange) => Promise<boolean> = batched(MAX_RECORD_BATCH, async (changes) => {
    const applied = new Set((await this.#apply(changes)).map((row) => `${row.providerKey} ${row.revision}`));
    return changes.map((change) => applied.has(`${change.providerKey} ${change.revision}`));
  });

  /** An answer that is not recorded becomes an unknown outcome, so a short outage is sat out. Revisions make that safe. */
  async #apply(changes: readonly EffectChange[]) {
    for (let tries = 1; ; tries++) {
      try {
        return (await writeLedger(this.database, changeEffects(changes)))[0];
      } catch (error) {
        if (tries >= MAX_RECORD_TRIES) throw error;
        await sleep(backoffMs(RECORD_BACKOFF, tries));
      }
    }
  }
}
