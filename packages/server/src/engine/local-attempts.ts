import type { Address } from '../model/address.js';
import type { StoredRecord } from '../store/operations.js';

const RECENT_SLOTS = 1 << 18;

/** An attempt in this process that is trying for a claim, or has it. */
export class LocalAttempt {
  /** `held`: some attempt has the claim. `over`: look again. */
  phase: 'claiming' | 'held' | 'over' = 'claiming';
  #changed: Promise<void> | undefined;
  #announce: (() => void) | undefined;

  changed(): Promise<void> {
    this.#changed ??= new Promise((resolve) => {
      this.#announce = resolve;
    });
    return this.#changed;
  }

  enter(phase: LocalAttempt['phase']): void {
    this.phase = phase;
    this.#announce?.();
    this.#changed = undefined;
  }
}

/**
 * What this process knows without asking the database. It only saves work: a storm of duplicates costs one
 * connection, and a replay one read. The unique key alone decides who runs.
 */
export class LocalAttempts {
  readonly running: Map<string, LocalAttempt> = new Map();
  readonly #reads = new Map<string, Promise<StoredRecord | undefined>>();
  /** Fingerprints of operations that have a record, in a fixed megabyte. A newer one overwrites an older. */
  readonly #recent = new Uint32Array(RECENT_SLOTS);

  remember({ id }: Address): void {
    this.#recent[slotOf(id)] = fingerprintOf(id);
  }

  isLikelyRecorded({ id }: Address): boolean {
    return this.#recent[slotOf(id)] === fingerprintOf(id);
  }

  /** Callers that ask while a read of the same record is under way share it. */
  read({ id }: Address, start: () => Promise<StoredRecord | undefined>): Promise<StoredRecord | undefined> {
    let reading = this.#reads.get(id);
    if (!reading) {
      reading = start().finally(() => this.#reads.delete(id));
      this.#reads.set(id, reading);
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
