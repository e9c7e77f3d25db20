import { type Operation, operationOf } from '../model/address.js';
import { Deadline } from '../model/deadline.js';
import type { StoredEffect } from '../store/effects.js';
import type { Effect, Finding } from './define.js';
import type { Ledger } from './ledger.js';

/** The right to act on an effect, for one time limit from just before the ledger granted it. */
export interface Turn {
  readonly elapsedMs: () => number;
  /** Aborts when the right is withdrawn early. */
  readonly signal: AbortSignal | undefined;
}

/** Reads both clocks, since the monotonic one stands still while a machine is suspended. */
export function startTurn(signal: AbortSignal | undefined): Turn {
  const wall = Date.now();
  const monotonic = performance.now();
  return { signal, elapsedMs: () => Math.max(Date.now() - wall, performance.now() - monotonic) };
}

export type CallResult =
  | { readonly kind: 'answered'; readonly value: unknown }
  | { readonly kind: 'refused'; readonly details: unknown }
  | { readonly kind: 'not_sent' | 'unknown'; readonly error: unknown };

class Verdict extends Error {
  readonly result: CallResult;

  constructor(result: CallResult) {
    super(`The provider call ended as ${result.kind}.`);
    this.result = result;
  }
}

const refuse = (details: unknown) => new Verdict({ kind: 'refused', details });
const notSent = (error: unknown = 'The call was not sent.') => new Verdict({ kind: 'not_sent', error });

async function callProvider(
  ledger: Ledger,
  effect: StoredEffect,
  operation: Operation,
  turn: Turn,
  call: Effect['send'],
): Promise<CallResult> {
  const { timeLimitMs } = ledger.definition(effect.name).rules;
  let input: unknown;
  try {
    input = ledger.open(operation, effect.payload);
  } catch (error) {
    return { kind: 'not_sent', error };
  }
  // The last check before the call leaves. One that starts with little time left would only end as unknown.
  const leftMs = timeLimitMs - turn.elapsedMs();
  if (leftMs < timeLimitMs / 2 || turn.signal?.aborted) {
    return { kind: 'not_sent', error: new Error('The call was not made: too much of its lease had passed.') };
  }
  const deadline = new Deadline(Math.floor(leftMs));
  const withdraw = () => deadline.expire(new Error('This process lost the right to make the call.'));
  turn.signal?.addEventListener('abort', withdraw);
  try {
    const answer = call({
      input,
      providerKey: effect.providerKey,
      operation: operationOf(operation),
      attempt: effect.attempts,
      refuse,
      notSent,
      get signal() {
        return deadline.signal;
      },
    });
    const value = await deadline.race(Promise.resolve(answer));
    // A verdict that was returned instead of thrown must not pass for a success.
    return value instanceof Verdict ? value.result : { kind: 'answered', value };
  } catch (error) {
    return error instanceof Verdict ? error.result : { kind: 'unknown', error };
  } finally {
    deadline.clear();
    turn.signal?.removeEventListener('abort', withdraw);
  }
}

export function sendToProvider(
  ledger: Ledger,
  effect: StoredEffect,
  operation: Operation,
  turn: Turn,
): Promise<CallResult> {
  return callProvider(ledger, effect, operation, turn, ledger.definition(effect.name).send);
}

/** A question that fails has found nothing out. */
export async function askProvider(
  ledger: Ledger,
  effect: StoredEffect,
  operation: Operation,
  turn: Turn,
): Promise<Finding & { readonly error?: unknown }> {
  const { ask } = ledger.definition(effect.name);
  const result = await callProvider(ledger, effect, operation, turn, (call) => ask?.(call));
  if (result.kind === 'answered' && result.value) return result.value as Finding;
  return { outcome: 'cannot_tell', error: 'error' in result ? result.error : undefined };
}
