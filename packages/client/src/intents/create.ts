import { encodeValue, isPlainObject, mintKey, normalizeKey } from '@semel/contract';
import type { IntentOptions } from '../model/intent.js';
import { rejected } from '../model/verdict.js';
import type { Ledger } from './ledger.js';
import type { Target } from './settings.js';
import { TrackedIntent } from './tracked-intent.js';

/** Bounds a journal entry. The server has its own limits, which are lower by default. */
const INPUT_LIMITS = { maxBytes: 16 * 1024 * 1024, maxDepth: 256 };

/** Copies the input and gives it a key. Nothing is written or sent yet. */
export function createIntent(
  ledger: Ledger,
  target: Target,
  input: unknown = {},
  { key, supersedes }: IntentOptions = {},
  slot?: string,
): TrackedIntent {
  const { skewMs } = ledger.owner.settings;
  const createdAt = Date.now();
  const id = mintKey(createdAt + (skewMs ?? 0));
  const { idempotencyKey = id, ...fields } = (input ?? {}) as { idempotencyKey?: string };
  // Only a key that is left out is minted. A null or empty one is the app's mistake, and the server names it.
  const chosen = key === undefined ? idempotencyKey : key;
  const intent = new TrackedIntent(ledger, target, {
    id,
    mutation: target.id,
    key: typeof chosen === 'string' ? normalizeKey(chosen) : chosen,
    createdAt,
    skewMs,
    order: 0,
    doubts: 0,
    slot,
    supersedes: typeof supersedes === 'object' ? supersedes?.key : supersedes,
  });
  try {
    if (!isPlainObject(input)) throw new TypeError('The input must be a plain object.');
    const payload = encodeValue(fields, INPUT_LIMITS, 'The input');
    // NaN and Infinity can be stored, under this tag, but not compared. Taking the meaning refuses them.
    if (payload.includes('$Number')) target.meaning(fields);
    intent.payload = payload;
    if (!target.sensitive) intent.entry = { ...intent.entry, input: payload };
  } catch (error) {
    intent.outcome = rejected('INPUT_INVALID', error);
    intent.refused = true;
  }
  return intent;
}
