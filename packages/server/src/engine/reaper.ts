import type { Report } from '../observe/report.js';
import type { Database } from '../store/database.js';
import { REAP_HOLDERS } from '../store/holders.js';
import type { Registry } from './registry.js';

const PAUSE_MS = 250;

/** Ends claim holders that are frozen past their time limit. Workers call it, and so does a duplicate that meets one. */
export class Reaper {
  readonly #database: Database;
  readonly #registry: Registry;
  readonly #report: Report;
  #notBefore = 0;

  constructor(database: Database, registry: Registry, report: Report) {
    this.#database = database;
    this.#registry = registry;
    this.#report = report;
  }

  /** Never throws, and looks only a few times a second however often it is called. */
  async reap(): Promise<void> {
    if (!this.#registry.needsReaper || performance.now() < this.#notBefore) return;
    this.#notBefore = Number.POSITIVE_INFINITY;
    await this.#database.read(REAP_HOLDERS).catch((error) => this.#report(error, { task: 'reap' }));
    this.#notBefore = performance.now() + PAUSE_MS;
  }
}
