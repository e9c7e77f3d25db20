import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '@semel/harness/parts';
import type { CrowdCommand } from '../clients/main.js';
import type { Member } from './member.js';
import type { Rig } from './rig.js';

export interface Fault {
  readonly name: string;
  /** One fault at a time strikes a target. */
  readonly target: object;
  /** Resolves once the target is whole again. */
  strike(): Promise<unknown>;
}

const YEAR_MS = 365 * 86_400_000;
const BACKENDS = `from pg_stat_activity where backend_type = 'client backend' and pid <> pg_backend_pid()`;

/** A backend may end between being listed and being signalled. */
function signal(pid: number, name: NodeJS.Signals): boolean {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}

function databaseFaults({ database, wire }: Rig, drawMs: () => number): Fault[] {
  const { query } = database;
  const signalBackend = (name: NodeJS.Signals) =>
    eventually(async () => {
      const [backend] = await query<{ pid: number }>(`select pid ${BACKENDS} order by state_change desc limit 1`);
      return backend !== undefined && signal(backend.pid, name) && backend.pid;
    });
  const recoveries = () => database.primary().log().split('ready to accept connections').length;
  const [frozenMs, silentMs] = [drawMs(), drawMs()];
  const ofDatabase = {
    'backends terminated': () => query(`select pg_terminate_backend(pid) ${BACKENDS} and random() < 0.5`),
    'PostgreSQL stopped with immediate': () => database.primary().restart('immediate'),
    'SIGKILL of a backend': async () => {
      const before = recoveries();
      await signalBackend('SIGKILL');
      await eventually(() => recoveries() > before);
    },
    'SIGSTOP of a backend': async () => {
      const pid = await signalBackend('SIGSTOP');
      await sleep(frozenMs);
      signal(pid, 'SIGCONT');
    },
  };
  const ofWire = {
    'connection cut before a COMMIT': () => wire.cutAtCommit('before'),
    'connection cut after a COMMIT': () => wire.cutAtCommit('after'),
    'connections left half-open': async () => {
      wire.halfOpen();
      await sleep(silentMs);
      wire.cutAll();
    },
  };
  return [
    ...Object.entries(ofDatabase).map(([name, strike]) => ({ name, strike, target: database })),
    ...Object.entries(ofWire).map(([name, strike]) => ({ name, strike, target: wire })),
  ];
}

/** One fault of every kind, in a random order. The clock of the last crowd is the one that goes wrong. */
export function drawRound(rig: Rig, crowds: Member[], chance: Chance.Chance): Fault[] {
  // Mostly longer than a lease, and often longer than a time limit.
  const drawMs = () => chance.integer({ min: 500, max: 3000 });
  const kill = (kind: string, among: Member[]): Fault => {
    const target = chance.pickone(among);
    return { name: `SIGKILL of ${kind}`, target, strike: () => target.killAndRestart() };
  };
  const freeze = (kind: string, among: Member[]): Fault => {
    const [target, ms] = [chance.pickone(among), drawMs()];
    return { name: `SIGSTOP of ${kind}`, target, strike: () => target.freeze(ms) };
  };
  const servers = { 'an API process': rig.apis, 'a worker': rig.workers, 'the provider': [rig.provider] };

  const slow = [-Date.now(), -3_600_000, -6000];
  // A key from the future has no birth time to trust, and no horizon can cover it once its record is lost.
  const fast = rig.variant === 'async-replica' ? [] : [120_000, 70 * YEAR_MS];
  const clock: CrowdCommand = { clockErrorMs: chance.pickone([...slow, ...fast]) };
  const misled = crowds.at(-1) as Member;

  return chance.shuffle([
    ...Object.entries(servers).flatMap(([kind, among]) => [kill(kind, among), freeze(kind, among)]),
    freeze('the clients', crowds),
    { name: "clients' clock set wrong", target: misled, strike: async () => misled.child.send(clock) },
    ...databaseFaults(rig, drawMs),
  ]);
}
