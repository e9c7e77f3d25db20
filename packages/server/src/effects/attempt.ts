import { SpanStatusCode } from '@opentelemetry/api';
import { SemelError } from '@semel/contract';
import { addressOf, type Operation } from '../model/address.js';
import { afterCannotTell, afterDoubt, afterProvenUnsent, recover, type Unsettled } from '../model/recovery.js';
import { boundary } from '../observe/boundary.js';
import { errorText } from '../observe/report.js';
import { instruments, traced } from '../observe/telemetry.js';
import { type EffectChange, findEffect, type LeasedEffect, recordResend, type StoredEffect } from '../store/effects.js';
import { writeLedger } from '../store/ledger-write.js';
import { askProvider, sendToProvider, startTurn, type Turn } from './call.js';
import type { Ledger, Settled } from './ledger.js';

type Outcome = (Settled | Unsettled) & { readonly cause?: unknown; readonly callEnded?: boolean };

/** The provider did answer, so resending or asking again would teach nothing. */
function unreadable(cause: unknown): Outcome {
  return { state: 'needs_review', reviewReason: 'answer_unreadable', cause };
}

class Attempt {
  readonly #ledger: Ledger;
  readonly #operation: Operation;
  readonly #marginMs: number;
  #effect: StoredEffect;
  #turn: Turn;

  constructor(ledger: Ledger, effect: StoredEffect, operation: Operation, turn: Turn, marginMs: number) {
    this.#ledger = ledger;
    this.#effect = effect;
    this.#operation = operation;
    this.#turn = turn;
    this.#marginMs = marginMs;
  }

  get #rules() {
    return this.#ledger.definition(this.#effect.name).rules;
  }

  /** The effect as of now. The database's time is carried forward, so a pause cannot make a window look open. */
  get #progress() {
    return { ...this.#effect, now: this.#effect.now + this.#turn.elapsedMs() };
  }

  async run(): Promise<EffectChange | undefined> {
    const outcome = this.#effect.state === 'sending' ? await this.#send(false) : await this.#recover();
    return outcome && this.#record(outcome);
  }

  async #recover(): Promise<Outcome | undefined> {
    // A resend's time runs from before it is judged safe, so that no pause can fall between the two.
    const resendTurn = startTurn(this.#turn.signal);
    const move = recover(this.#progress, this.#rules);
    if (move === 'ask') return this.#ask();
    if (move !== 'resend') return move;
    this.#turn = resendTurn;
    const [[recorded]] = await writeLedger(
      this.#ledger.database,
      recordResend(this.#effect, this.#rules.timeLimitMs, this.#marginMs),
    );
    if (!recorded) return undefined;
    this.#effect = recorded;
    return this.#send(true);
  }

  async #send(isInDoubt: boolean): Promise<Outcome> {
    await this.#boundary('before_send');
    const result = await sendToProvider(this.#ledger, this.#effect, this.#operation, this.#turn);
    await this.#boundary('after_send');
    if (result.kind === 'answered') return this.#ledger.succeeded(this.#effect, result.value).catch(unreadable);
    if (result.kind === 'refused') {
      if (!isInDoubt) return this.#ledger.refused(this.#effect, result.details).catch(unreadable);
      // This call was refused; an earlier one may still have gone through.
      const cause = new Error('A resend was refused, which does not tell what became of the earlier call.');
      return { ...afterDoubt({ ...this.#progress, resendBarred: true }, this.#rules), cause, callEnded: true };
    }
    const next = result.kind === 'not_sent' && !isInDoubt ? afterProvenUnsent : afterDoubt;
    // A call that was given up early may ignore its signal and run on to its time limit.
    return { ...next(this.#progress, this.#rules), cause: result.error, callEnded: !this.#turn.signal?.aborted };
  }

  async #ask(): Promise<Outcome> {
    const finding = await askProvider(this.#ledger, this.#effect, this.#operation, this.#turn);
    switch (finding.outcome) {
      case 'happened':
        return this.#ledger.succeeded(this.#effect, finding.value).catch(unreadable);
      case 'refused':
        return this.#ledger.refused(this.#effect, finding.details).catch(unreadable);
      case 'did_not_happen':
        return afterProvenUnsent(this.#progress, this.#rules);
      default:
        return { ...afterCannotTell(this.#progress, this.#rules), cause: finding.error };
    }
  }

  async #record({ cause, ...outcome }: Outcome): Promise<EffectChange | undefined> {
    const { providerKey, scope, revision } = this.#effect;
    if (cause !== undefined) this.#report(cause);
    const error = cause === undefined ? undefined : this.#ledger.store(this.#effect, errorText(cause));
    const change: EffectChange = { ...outcome, providerKey, scope, revision, error };
    if (!(await this.#ledger.record(change))) return this.#reportIfOverruled(change);
    await this.#boundary('after_record');
    return change;
  }

  /** An answer that comes too late changes nothing, but where the ledger says otherwise someone must hear of it. */
  async #reportIfOverruled({ state, providerKey }: EffectChange): Promise<undefined> {
    if (state !== 'succeeded' && state !== 'refused') return;
    const [[current]] = await this.#ledger.database.read(findEffect(providerKey, false));
    if (current?.state === state) return;
    const message = `The call with provider key ${providerKey} ended as ${state} after others had taken it over. The ledger has it as ${current?.state}. Check it with the provider.`;
    this.#report(new SemelError('NEEDS_REVIEW', message));
  }

  #report(error: unknown): void {
    const { mutation, name } = this.#effect;
    this.#ledger.report(error, { task: 'effect', mutation, effect: name, operationId: this.#operation.id });
  }

  #boundary(point: 'before_send' | 'after_send' | 'after_record'): Promise<void> | undefined {
    const { name, step, instance } = this.#effect;
    return boundary(point, this.#effect, { effect: name, step: step === null ? undefined : instance });
  }
}

/**
 * Takes a leased effect one move further, for the outbox and for steps alike, and gives the change that it recorded.
 * It gives nothing if someone else has taken the effect over. `marginMs` is how long a lease outlasts its call.
 */
export function attemptEffect(
  ledger: Ledger,
  effect: LeasedEffect,
  turn: Turn,
  marginMs: number,
): Promise<EffectChange | undefined> {
  const operation = addressOf(effect);
  const labels = { 'semel.effect': effect.name };
  instruments().effectLag.record(effect.lagMs / 1000, labels);
  return traced(
    `semel.effect ${effect.name}`,
    { ...labels, 'semel.mutation': effect.mutation, 'semel.operation_id': operation.id },
    async (span) => {
      const change = await new Attempt(ledger, effect, operation, turn, marginMs).run();
      const outcome = change?.state ?? 'lease_lost';
      span.setAttribute('semel.outcome', outcome);
      if (outcome !== 'succeeded' && outcome !== 'refused') span.setStatus({ code: SpanStatusCode.ERROR });
      instruments().effectAttempts.add(1, { ...labels, 'semel.outcome': outcome });
      return change;
    },
    effect.step === null ? effect.trace : undefined,
  );
}
