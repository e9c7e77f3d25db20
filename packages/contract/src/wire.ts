import type { InputOf, Mutation } from './mutation.js';

/** The reserved `$semel` field of an input. Sending it, even empty, asks for an `Envelope`. */
export interface CallOptions {
  /** The scope that the intent belongs to. Anyone else gets `SCOPE_CHANGED`. */
  readonly scope?: string;
  /** The id of the mutation that the caller means. A procedure that enforces another answers `NOT_ENFORCED`. */
  readonly mutation?: string;
  /** The key of the intent that this one replaces. It is recorded, and stops nothing. */
  readonly supersedes?: string;
}

/** The input of a Semel procedure as a tRPC client sends it. */
export type WireInput<M extends Mutation> = (M['input'] extends undefined ? unknown : InputOf<M>) & {
  idempotencyKey?: string;
  $semel?: CallOptions;
};

/** The answer to a call that carried `$semel`. */
export interface Envelope<Value = unknown> {
  readonly $semel: {
    readonly replayed: boolean;
    readonly operationId: string;
    /** The database's clock in epoch milliseconds. */
    readonly serverTime: number;
  };
  readonly value: Value;
}

/** The input of `semel.lookup` and `semel.seal`. */
export interface KeyQuery {
  /** The mutation's id. */
  readonly mutation: string;
  readonly key: string;
  /** The scope that the caller expects to be. Anyone else gets `SCOPE_CHANGED`. */
  readonly scope?: string;
}

export type KeyStatus = 'not_seen' | 'in_progress' | 'succeeded' | 'failed' | 'sealed' | 'needs_review' | 'too_old';

export type EffectState =
  /** Not sent yet, or certainly not received so far. */
  | 'pending'
  /** A call has left and its answer is awaited. */
  | 'sending'
  /** A call may have been received. The effect's recovery is at work. */
  | 'unknown'
  /** Recovery could not settle it. It waits for a person or a webhook. */
  | 'needs_review'
  | 'succeeded'
  /** The provider refused it, or it is known not to have happened and will not be sent. */
  | 'refused'
  /** A person sent it again as a new effect. Its own outcome stays unknown. */
  | 'replaced';

export interface EffectReport {
  readonly name: string;
  readonly instance: string;
  readonly state: EffectState;
  readonly providerKey: string;
  readonly providerReference: string | null;
}

export interface StepReport {
  readonly name: string;
  readonly kind: 'transaction' | 'effect';
  /** `committed` for a transaction; an effect step has its effect's state. */
  readonly state: 'committed' | EffectState;
}

/** The answer of `semel.lookup` and `semel.seal`. It is plain JSON and never holds a result. */
export interface KeyReport {
  readonly status: KeyStatus;
  readonly operationId: string;
  readonly reference: string | null;
  /** The key of the intent that this one replaced. */
  readonly supersedes: string | null;
  /** Whether a resend of the original payload would get the first answer now. */
  readonly replayable: boolean;
  /** Epoch milliseconds, by the database's clock, as are the next two. */
  readonly acceptedAt: number | null;
  readonly settledAt: number | null;
  readonly serverTime: number;
  readonly steps: readonly StepReport[];
  readonly effects: readonly EffectReport[];
}
