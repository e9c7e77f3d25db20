import { isStorable } from '../model/address.js';
import type { Signature } from '../store/audit.js';

const MAX_SIGNATURE_LENGTH = { actor: 200, reason: 2000 };

/** An operator's action or search that was not carried out. Nothing changed. */
export class ActionRefused extends Error {
  override readonly name = 'ActionRefused';
  /** `stale`: it changed since the operator looked. `not_allowed`: not in this state, or not safely. */
  readonly code: 'not_found' | 'stale' | 'not_allowed' | 'invalid';

  constructor(code: ActionRefused['code'], message: string) {
    super(message);
    this.code = code;
  }
}

export function requireSignature(signature: Signature): Signature {
  const [actor = '', reason = ''] = (['actor', 'reason'] as const).map((field) => {
    const text = typeof signature[field] === 'string' ? signature[field].trim() : '';
    if (text !== '' && text.length <= MAX_SIGNATURE_LENGTH[field] && isStorable(text)) return text;
    throw new ActionRefused(
      'invalid',
      `The audit trail needs the ${field}, in up to ${MAX_SIGNATURE_LENGTH[field]} characters.`,
    );
  });
  return { actor, reason };
}
