import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { BOUNDARY_CHANNEL, type Boundary, type BoundaryEvent } from '../../../src/index.js';

export interface Place {
  readonly point: Boundary;
  readonly step?: string;
}

/** Runs `work` the next time that this process reaches `place`, while the engine waits there. */
export function atBoundary<T>({ point, step }: Place, work: () => Promise<T>): Promise<T> {
  return new Promise((resolve) => {
    const listener = (message: unknown) => {
      const event = message as BoundaryEvent;
      if (event.point !== point || (step !== undefined && event.step !== step)) return;
      unsubscribe(BOUNDARY_CHANNEL, listener);
      const done = work();
      event.hold = done.then(() => {});
      resolve(done);
    };
    subscribe(BOUNDARY_CHANNEL, listener);
  });
}
