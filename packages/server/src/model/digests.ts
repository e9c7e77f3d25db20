import { hash } from 'node:crypto';
import { SemelError } from '@semel/contract';
import { type Keyring, mac, type Secret } from './keyring.js';

// The first byte of the stored form. A keyed one goes on with its secret's id; both end with the two digests.
const PLAIN = '01';
const KEYED = '02';
const DIGEST_HEX = 64;

export interface Digests {
  /** Of the input as it was sent. */
  readonly sent: string;
  /** Of the parsed input under its equivalence rules; absent when the input no longer validates. */
  readonly meaning: string | undefined;
}

export function digest(canonicalText: string): string {
  return hash('sha256', canonicalText, 'hex');
}

/** The operation id goes in, so that equal payloads of two operations cannot be told from a dump. */
function keyed(plain: string, secret: Secret | undefined, operationId: string): string {
  return secret ? mac(secret, operationId + plain) : plain;
}

/** The stored form, in hex. */
export function packDigests(
  { sent, meaning = sent }: Digests,
  secret: Secret | undefined,
  operationId: string,
): string {
  return (secret ? KEYED + secret.id : PLAIN) + keyed(sent, secret, operationId) + keyed(meaning, secret, operationId);
}

/** Compares in the stored record's own format, so a rotation or a change of `sensitive` orphans nothing. */
export function samePayload(
  stored: string,
  { sent, meaning }: Digests,
  keyring: Keyring,
  operationId: string,
): boolean {
  const format = stored.slice(0, 2);
  if (format !== PLAIN && format !== KEYED) {
    throw new SemelError('MISCONFIGURED', 'This record was written by a newer Semel. Upgrade this server.', {
      nothingCommitted: false,
    });
  }
  const secret = format === KEYED ? keyring.byId(stored.slice(2, 10)) : undefined;
  return (
    stored.slice(-2 * DIGEST_HEX, -DIGEST_HEX) === keyed(sent, secret, operationId) ||
    (meaning !== undefined && stored.slice(-DIGEST_HEX) === keyed(meaning, secret, operationId))
  );
}
