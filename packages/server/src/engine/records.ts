import type { Address } from '../model/address.js';
import { batched } from '../store/batched.js';
import type { Database } from '../store/database.js';
import { readRecords, type StoredRecord } from '../store/operations.js';

const RECENT_SLOTS = 1 << 18;
const MAX_BATCH = 32;
/** How far replays of unfamiliar keys must outweigh first calls, which count double, to be taken for a wave. */
const WAVE = 16;

/** Reads records outside a transaction. Every answer comes from the database; memory only says when to ask first. */
export class Records {
  readonly #reading = new Map<string, Promise<StoredRecord | undefined>>();
  /** Fingerprints of operations that have a record, in a fixed megabyte. A newer one overwrites an older. */
  readonly #recent = new Uint32Array(RECENT_SLOTS);
  #replayLead = 0;
  readonly #read: (address: Address) => Promise<StoredRecord | undefined>;

  constructor(database: Database) {
    this.#read = batched(MAX_BATCH, async (addresses: Address[]) => {
      const [rows] = await database.read(readRecords(addresses));
      const records: (StoredRecord | undefined)[] = [];
      for (const row of rows) records[row.at] = row;
      return records;
    });
  }

  /** Notes that an operation has a record, which this process has just `made` or `found`. */
  remember({ id }: Address, how: 'made' | 'found'): void {
    if (this.#isFamiliar(id)) return;
    this.#recent[slotOf(id)] = fingerprintOf(id);
    this.#replayLead = how === 'made' ? Math.max(0, this.#replayLead - 2) : Math.min(2 * WAVE, this.#replayLead + 1);
  }

  /** In a wave of replays, such as a queue's redelivery after a deploy, any key is likely to have a record. */
  isLikely({ id }: Address): boolean {
    return this.#replayLead >= WAVE || this.#isFamiliar(id);
  }

  #isFamiliar(id: string): boolean {
    return this.#recent[slotOf(id)] === fingerprintOf(id);
  }

  /** Callers that ask while a read of the same record is under way share it. */
  find(address: Address): Promise<StoredRecord | undefined> {
    let reading = this.#reading.get(address.id);
    if (!reading) {
      reading = this.#read(address);
      const forget = () => this.#reading.delete(address.id);
      reading.then(forget, forget);
      this.#reading.set(address.id, reading);
    }
    return reading;
  }
}

function slotOf(id: string): number {
  return Number.parseInt(id.slice(0, 6), 16) % RECENT_SLOTS;
}

function fingerprintOf(id: string): number {
  return Number.parseInt(id.slice(28), 16);
}
