import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { normalizeKey, refuseUnknownOptions } from '@semel/contract';
import { BOUNDARY_CHANNEL, type Boundary, type BoundaryEvent } from '@semel/server';

/** A named point, narrowed by any of a mutation's id, a key, a step and an effect. `step: undefined` means no step. */
export type Place = Boundary | (Pick<BoundaryEvent, 'point'> & Partial<Omit<BoundaryEvent, 'hold'>>);

/** It springs once, for the first work in this process that comes to its place. */
export interface Trap {
  readonly reached: Promise<void>;
  readonly hasSprung: boolean;
  /** Removes it, and lets paused work go on. */
  release(): void;
}

export class SimulatedCrash extends Error {
  override readonly name = 'SimulatedCrash';
}

const POINTS: Record<Boundary, true> = {
  claimed: true,
  before_commit: true,
  after_commit: true,
  before_send: true,
  after_send: true,
  after_record: true,
};

const PLACE_FIELDS = ['point', 'mutation', 'key', 'step', 'effect'];

/** Calls `listener` at every boundary, until the function that it returns is called. */
export function watchBoundaries(listener: (event: BoundaryEvent) => void): () => void {
  const onMessage = (event: unknown) => listener(event as BoundaryEvent);
  subscribe(BOUNDARY_CHANNEL, onMessage);
  return () => void unsubscribe(BOUNDARY_CHANNEL, onMessage);
}

function setTrap(place: Place, hold: (released: Promise<void>) => Promise<void>): Trap {
  const wanted =
    typeof place === 'string' ? { point: place } : { ...place, ...(place.key && { key: normalizeKey(place.key) }) };
  if (!Object.hasOwn(POINTS, wanted.point)) {
    throw new TypeError(`There is no point "${wanted.point}". Use one of ${Object.keys(POINTS).join(', ')}.`);
  }
  refuseUnknownOptions(wanted, PLACE_FIELDS, 'A place');
  let hasSprung = false;
  let reach: () => void;
  let letGo: () => void;
  const reached = new Promise<void>((resolve) => {
    reach = resolve;
  });
  const released = new Promise<void>((resolve) => {
    letGo = resolve;
  });
  const stopWatching = watchBoundaries((event) => {
    const isHere = Object.entries(wanted).every(([name, value]) => event[name as keyof BoundaryEvent] === value);
    // A second trap at one place waits for the next attempt.
    if (!isHere || event.hold) return;
    stopWatching();
    hasSprung = true;
    event.hold = hold(released);
    reach();
  });
  return {
    reached,
    get hasSprung() {
      return hasSprung;
    },
    release() {
      stopWatching();
      letGo();
    },
  };
}

/** Ends the work at a place with an error that it cannot get past, or with `'kill'` ends the whole process there. */
export function crashAt(place: Place, how: 'throw' | 'kill' = 'throw'): Trap {
  return setTrap(place, async () => {
    if (how === 'kill') process.kill(process.pid, 'SIGKILL');
    throw new SimulatedCrash(`A simulated crash at ${JSON.stringify(place)}.`);
  });
}

/** Holds the work at a place until `release()`. */
export function pauseAt(place: Place): Trap {
  return setTrap(place, (released) => released);
}
