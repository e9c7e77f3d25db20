import { SemelError } from '@semel/contract';
import { parseItem } from 'structured-headers';

export const KEY_HEADER = 'Idempotency-Key';
export const REPLAYED_HEADER = 'Idempotent-Replayed';

function unusable(reason: string): SemelError {
  return new SemelError(
    'KEY_INVALID',
    `The ${KEY_HEADER} header cannot be used: ${reason}. Nothing ran. Send one header with one key, as k1 or "k1".`,
  );
}

/** The key in a request's header, quoted as in RFC 8941 or bare. Its length and alphabet are the engine's to check. */
export function readKey(headers: Headers, need: 'required' | 'optional'): string | undefined {
  const value = headers.get(KEY_HEADER);
  if (value === null) {
    if (need === 'optional') return undefined;
    throw new SemelError(
      'KEY_REQUIRED',
      `The ${KEY_HEADER} header is missing. Nothing ran. Send one key with all attempts of an intent.`,
    );
  }
  if (value.startsWith('"')) {
    try {
      return parseItem(value)[0] as string;
    } catch {
      throw unusable('it was sent twice, or is not one well-formed quoted string');
    }
  }
  // Repeated headers arrive joined by commas, and taking them as one key would make a retry a new intent.
  if (value.includes(',')) throw unusable('it was sent twice, or holds a comma outside quotes');
  if (/^'.*'$/.test(value)) throw unusable('it is in single quotes');
  return value;
}
