import { channel } from 'node:diagnostics_channel';

/** The name of the `node:diagnostics_channel` on which each `BoundaryEvent` is published. */
export const BOUNDARY_CHANNEL = 'semel:boundary';

export type Boundary =
  /** The claim is made and nothing of the handler has run. In a stepped mutation the claim has committed. */
  | 'claimed'
  /** Before and after the commit of a step's transaction (with `step`), or of the operation's outcome (without). */
  | 'before_commit'
  | 'after_commit'
  /** An effect's attempt is recorded and the call is about to leave. */
  | 'before_send'
  /** The call has ended and the ledger does not know yet. */
  | 'after_send'
  /** The ledger has the attempt's outcome. */
  | 'after_record';

/** A point at which a crash would matter. Tests subscribe to stop, stall or fail the process exactly there. */
export interface BoundaryEvent {
  readonly point: Boundary;
  readonly mutation: string;
  readonly key: string;
  readonly step?: string;
  readonly effect?: string;
  /** A subscriber may set this. The engine waits for it, and a rejection is thrown at the boundary. */
  hold?: Promise<void>;
}

const boundaries = channel(BOUNDARY_CHANNEL);

export function boundary(
  point: Boundary,
  { mutation, key }: { mutation: string; key: string },
  detail?: { step?: string; effect?: string },
): Promise<void> | undefined {
  if (!boundaries.hasSubscribers) return undefined;
  const event: BoundaryEvent = { point, mutation, key, ...detail };
  boundaries.publish(event);
  return event.hold;
}
