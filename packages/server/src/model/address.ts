import { hash } from 'node:crypto';
import { keyBirthMs, keyProblem, mintKey, normalizeKey, SemelError } from '@semel/contract';

export const MAX_SCOPE_BYTES = 1024;

/** Marks the record of a call that had no key. It is outside ASCII, so no caller can present such a key. */
export const KEYLESS_PREFIX = '∅';

/** What identifies one operation in the tables. */
export interface OperationKey {
  readonly scope: string;
  readonly mutation: string;
  readonly key: string;
}

/** An operation's identity, as handlers and effects see it. */
export interface Operation extends OperationKey {
  readonly id: string;
}

/** An operation's identity with everything that is derived from it. */
export interface Address extends Operation {
  /** The advisory lock that a running attempt holds: 63 bits, in decimal. */
  readonly lock: string;
  readonly bornMs: number | null;
}

function digestOf(...parts: string[]): string {
  return hash('sha256', parts.join('\0'), 'hex');
}

/** Shapes a digest as a version 8 UUID. */
function asUuid(hex: string): string {
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-8${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20, 32)}`;
}

export function addressOf({ scope, mutation, key }: OperationKey): Address {
  const digest = digestOf('operation', scope, mutation, key);
  const lock = `${BigInt(`0x${digest.slice(48)}`) >> 1n}`;
  return { scope, mutation, key, id: asUuid(digest), lock, bornMs: keyBirthMs(key) };
}

export function operationOf({ id, scope, mutation, key }: Operation): Operation {
  return { id, scope, mutation, key };
}

/** Derived rather than random, so that it is the same after a crash or a restore. */
export function providerKeyOf(operationId: string, effect: string, instance: string): string {
  return asUuid(digestOf('effect', operationId, effect, instance));
}

export function keylessKey(): string {
  return KEYLESS_PREFIX + mintKey().slice(3);
}

export function requireKey(key: unknown, what = 'The idempotency key'): string {
  if (key === undefined || key === null) {
    throw new SemelError(
      'KEY_REQUIRED',
      `${what} is missing. Nothing ran. Send one key with all attempts of an intent.`,
    );
  }
  const problem = keyProblem(key);
  if (problem) {
    throw new SemelError(
      'KEY_INVALID',
      `${what} cannot be used: ${problem}. Nothing ran. Send 1 to 255 printable ASCII characters.`,
    );
  }
  return normalizeKey(key as string);
}

// PostgreSQL refuses NUL, and turns every lone surrogate into the same character, which would merge two scopes.
const UNSTORABLE = /[\0\p{Surrogate}]/u;

export function isStorable(text: string): boolean {
  return !UNSTORABLE.test(text);
}

function scopeProblem(scope: unknown): string | undefined {
  if (typeof scope !== 'string') return `it is ${scope === null ? 'null' : typeof scope}, not a string`;
  if (scope.trim() === '') return 'it is empty';
  if (!isStorable(scope)) return 'it holds NUL or a lone surrogate';
  return Buffer.byteLength(scope) > MAX_SCOPE_BYTES ? `it is longer than ${MAX_SCOPE_BYTES} bytes` : undefined;
}

export function requireScope(scope: unknown): string {
  const problem = scopeProblem(scope);
  if (problem) {
    throw new SemelError(
      'SCOPE_INVALID',
      `The scope cannot be used: ${problem}. Nothing ran. It must name the authenticated caller.`,
    );
  }
  return scope as string;
}
