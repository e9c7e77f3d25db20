import { setTimeout as sleep } from 'node:timers/promises';
import { type History, trueTime } from '../checker/history.js';
import { drawRound, type Fault } from './faults.js';
import type { Member } from './member.js';
import type { Rig } from './rig.js';

const LONGEST_PAUSE_MS = 300;
/** The operator takes this long to declare a failover, while the clients carry on. */
const OPERATOR_MS = 1500;

/** Strikes processes and the database. Faults on different targets overlap. */
export class Nemesis {
  readonly injected: string[] = [];
  loss: History['loss'];
  readonly #rig: Rig;
  readonly #crowds: Member[];
  readonly #chance: Chance.Chance;
  readonly #struck = new Map<object, Promise<unknown>>();
  #round: Fault[] = [];

  constructor(rig: Rig, crowds: Member[], chance: Chance.Chance) {
    this.#rig = rig;
    this.#crowds = crowds;
    this.#chance = chance;
  }

  async strike(): Promise<void> {
    if (this.#round.length === 0) this.#round = drawRound(this.#rig, this.#crowds, this.#chance);
    const { name, target, strike } = this.#round.pop() as Fault;
    await Promise.all([sleep(this.#chance.integer({ min: 0, max: LONGEST_PAUSE_MS })), this.#struck.get(target)]);
    const healed = strike();
    // Whoever waits for this target next gets the error.
    healed.catch(() => {});
    this.#struck.set(target, healed);
    this.injected.push(name);
    this.#rig.wire.reset();
  }

  async healed(): Promise<void> {
    await Promise.all(this.#struck.values());
  }

  /** Promotes the replica, if there is one, and does what an operator has to. */
  async failOver(): Promise<void> {
    const { database, variant, operate } = this.#rig;
    if (!database.failOver) return;
    await this.healed();
    const from = await database.failOver();
    this.injected.push('replica promoted');
    await sleep(OPERATOR_MS);
    if (variant === 'sync-replica') return operate((semel) => semel.confirmNothingLost());
    await operate((semel) => semel.markRestored());
    this.loss = { from, until: trueTime() };
  }
}
