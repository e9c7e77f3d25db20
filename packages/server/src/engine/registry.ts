import { type Isolation, isMutation, type Mutation, SemelError } from '@semel/contract';
import { type Database, unavailable } from '../store/database.js';
import { limitHolder, READ_SETTINGS, type ServerSettings } from '../store/holders.js';
import { type Clock, RECORD_FIRST_TIMELINE, registerMutations } from '../store/horizons.js';
import { requireCurrentSchema } from '../store/migrate.js';
import { claimText } from '../store/operations.js';
import { write } from '../store/write.js';

const MAX_MUTATIONS = 10_000;

/** How one mutation's transactions are opened on this database. */
export interface Prepared {
  readonly isolation: Isolation;
  /** An SQL condition that arms the database's side of the time limit. */
  readonly limit: string;
  readonly claim: string;
}

/** Checks the tables once, and gives each mutation its horizon row before its first claim. */
export class Registry {
  readonly #database: Database;
  readonly #hasEffects: boolean;
  readonly #mutations = new Map<string, Mutation>();
  readonly #prepared = new Map<Mutation, Prepared>();
  #isChecked = false;
  #registering: Promise<void> | undefined;

  constructor(database: Database, mutations: readonly Mutation[], hasEffects: boolean) {
    this.#database = database;
    this.#hasEffects = hasEffects;
    for (const mutation of mutations) this.add(mutation);
  }

  /** An embedded database has no holder in another process. */
  get needsReaper(): boolean {
    return !this.#database.driver.embedded;
  }

  find(id: string): Mutation | undefined {
    return this.#mutations.get(id);
  }

  add(mutation: Mutation): void {
    if (!isMutation(mutation)) throw new TypeError('Give Semel an entry of the contract that defineContract returned.');
    const known = this.#mutations.get(mutation.id);
    if (known === mutation) return;
    if (known)
      throw new SemelError(
        'MISCONFIGURED',
        `Two different mutations have the id "${mutation.id}" and would share keys.`,
      );
    if (this.#mutations.size >= MAX_MUTATIONS) {
      throw new SemelError(
        'MISCONFIGURED',
        `More than ${MAX_MUTATIONS} mutations are in use. What varies belongs in the key, not the name.`,
      );
    }
    this.#mutations.set(mutation.id, mutation);
  }

  prepare(mutation: Mutation): Prepared | Promise<Prepared> {
    const prepared = this.#prepared.get(mutation);
    if (prepared) return prepared;
    this.add(mutation);
    return this.ready().then(() => this.prepare(mutation));
  }

  async ready(): Promise<void> {
    while (!this.#isChecked || this.#prepared.size < this.#mutations.size) {
      this.#registering ??= this.#register().finally(() => {
        this.#registering = undefined;
      });
      await this.#registering;
    }
  }

  /** The row is missing only if the database was replaced under this process, by one that never saw the mutation. */
  requireClock([clock]: readonly Clock[]): Clock {
    if (clock) return clock;
    this.#prepared.clear();
    throw unavailable(undefined, "Semel's tables changed under this server. Send the same key again.");
  }

  async #register(): Promise<void> {
    const database = this.#database;
    const mutations = [...this.#mutations.values()].filter((mutation) => !this.#prepared.has(mutation));
    await requireCurrentSchema(database);
    const [[row]] = await write(
      database,
      READ_SETTINGS,
      // This goes first: two processes that each held the next one's share lock on its row would deadlock.
      ...(this.#hasEffects ? [RECORD_FIRST_TIMELINE] : []),
      registerMutations(mutations),
    );
    const settings = row as ServerSettings;
    this.#isChecked = true;
    for (const mutation of mutations) {
      const { isolation, timeLimitMs } = mutation.policy;
      const limit = database.driver.embedded ? 'true' : limitHolder(settings, timeLimitMs);
      this.#prepared.set(mutation, {
        isolation: isolation ?? settings.isolation,
        limit,
        claim: claimText(limit),
      });
    }
  }
}
