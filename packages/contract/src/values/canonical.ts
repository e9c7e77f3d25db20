import { NO_LIMITS, type Notation, type ValueLimits, writeValue } from './write.js';

// A tag is not valid JSON, so no JSON value can imitate one.
const CANONICAL: Notation = { canonical: true, tag: (tag, json) => `${tag}(${json})`, property: (name) => name };

/**
 * The one text that all equal values share: RFC 8785 for JSON, and tags such as `Date(0)` for the rest.
 * Stored digests are taken of this text, so changing it needs a new digest format.
 */
export function canonicalize(value: unknown, limits: ValueLimits = NO_LIMITS, subject = 'The value'): string {
  return writeValue(value, CANONICAL, limits, subject);
}
