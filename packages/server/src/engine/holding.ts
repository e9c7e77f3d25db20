import type { Mutation } from '@semel/contract';
import { SemelError } from '@semel/contract';
import { type Address, addressOf } from '../model/address.js';
import { writeLedger } from '../store/ledger-write.js';
import { type Run, type RunReviewReason, renewLease } from '../store/runs.js';
import type { Core } from './core.js';
import type { DeclaredFailure } from './outcome.js';

/** Why a run stops before its handler has returned. */
export type Halt =
  | { readonly kind: 'lease_lost' }
  | { readonly kind: 'waiting'; readonly forMs: number }
  | { readonly kind: 'review'; readonly reason: RunReviewReason; readonly detail?: string }
  | { readonly kind: 'failed'; readonly failure: DeclaredFailure }
  | { readonly kind: 'error'; readonly error: unknown };

/** Unwinds a handler whose run has halted. Catching it changes nothing: every later step throws it again. */
export class Halted extends Error {
  override readonly name = 'Halted';
}

/** This process's hold on one stepped operation. It renews the lease until it is ended or halts. */
export class Holding {
  readonly core: Core;
  readonly mutation: Mutation;
  readonly run: Run;
  readonly address: Address;
  readonly halted: Promise<Halt>;
  /** What the handler is waiting for. A transaction has the run's row locked, and needs no renewal. */
  activity: 'transaction' | 'effect' | undefined;
  #idleSince = performance.now();
  #halt: Halt | undefined;
  #announce: (halt: Halt) => void = () => {};
  #controller: AbortController | undefined;
  #isRenewing = false;
  readonly #timer: NodeJS.Timeout;

  constructor(core: Core, mutation: Mutation, run: Run) {
    this.core = core;
    this.mutation = mutation;
    this.run = run;
    this.address = addressOf(run);
    this.halted = new Promise((resolve) => {
      this.#announce = resolve;
    });
    this.#timer = setInterval(() => this.#tick(), Math.min(core.leaseMs / 3, mutation.policy.timeLimitMs));
  }

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.#halt) this.#controller.abort();
    return this.#controller.signal;
  }

  /** The first halt stands. The error that it returns is for the handler. */
  halt(halt: Halt): Error {
    this.#halt ??= halt;
    this.#announce(this.#halt);
    this.#controller?.abort();
    return new Halted(`${this.mutation.path} has stopped here (${this.#halt.kind}). Let this error pass.`);
  }

  requireLive(): void {
    if (this.#halt) throw this.halt(this.#halt);
  }

  becomeIdle(): void {
    this.activity = undefined;
    this.#idleSince = performance.now();
  }

  /** Cuts short the step that is under way, if any, and refuses every later one. */
  end(): void {
    clearInterval(this.#timer);
    if (this.activity) this.halt({ kind: 'lease_lost' });
    this.#halt ??= { kind: 'lease_lost' };
  }

  async #tick(): Promise<void> {
    const { timeLimitMs } = this.mutation.policy;
    // Otherwise a handler that hangs between steps would have its lease renewed for ever.
    if (!this.activity && performance.now() - this.#idleSince > timeLimitMs) {
      const message = `${this.mutation.path} spent more than ${timeLimitMs} ms between steps. Slow work belongs in a step.`;
      this.halt({ kind: 'error', error: new SemelError('TIME_LIMIT', message) });
    }
    if (this.#halt || this.#isRenewing || this.activity === 'transaction') return;
    this.#isRenewing = true;
    // A renewal that fails is no loss yet. If the lease does run out, the fence stops this holder.
    const renewed = await writeLedger(this.core.database, renewLease(this.run, this.core.leaseMs)).catch(
      () => undefined,
    );
    this.#isRenewing = false;
    if (renewed?.[0].length === 0) this.halt({ kind: 'lease_lost' });
  }
}
