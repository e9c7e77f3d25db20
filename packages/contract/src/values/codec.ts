import { NO_LIMITS, type Notation, type ValueLimits, writeValue } from './write.js';

const FORMAT = 'v1:';

const isMarked = (name: string) => name[0] === '$';

// A tagged value is `{"$Date":0}`. Properties that start with `$` gain another, so none can imitate a tag.
const STORED: Notation = {
  canonical: false,
  tag: (tag, json) => `{"$${tag}":${json}}`,
  property: (name) => (isMarked(name) ? `$${name}` : name),
};

/** Writes a value for storage. The text holds no U+0000 and no lone surrogate, so any database can keep it. */
export function encodeValue(value: unknown, limits: ValueLimits = NO_LIMITS, subject = 'The value'): string {
  return FORMAT + writeValue(value, STORED, limits, subject);
}

/** Reads what `encodeValue` wrote. Throws on damaged text and on a format from a later release. */
export function decodeValue(text: string): unknown {
  if (!text.startsWith(FORMAT)) throw new SyntaxError('The stored value is damaged, or was written by a newer Semel.');
  const json: unknown = JSON.parse(text.slice(FORMAT.length));
  return text.includes('"$') ? revive(json) : json;
}

function revive(json: unknown): unknown {
  if (typeof json !== 'object' || json === null) return json;
  if (Array.isArray(json)) return json.map(revive);
  const record = json as Record<string, unknown>;
  const names = Object.keys(record);
  const [first = ''] = names;
  if (isMarked(first) && first[1] !== '$') return reviveTag(first, record[first]);
  for (const name of names) record[name] = revive(record[name]);
  if (!names.some(isMarked)) return record;
  return Object.fromEntries(names.map((name) => [isMarked(name) ? name.slice(1) : name, record[name]]));
}

function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

function reviveTag(tag: string, json: unknown): unknown {
  if (tag === '$Undefined') return undefined;
  if (tag === '$Date' && typeof json === 'number') return new Date(json);
  if (typeof json === 'string') {
    if (tag === '$Number') return Number(json);
    if (tag === '$BigInt') return BigInt(json);
    if (tag === '$Bytes') return fromBase64(json);
  }
  if (Array.isArray(json)) {
    if (tag === '$Set') return new Set(json.map(revive));
    if (tag === '$Map') return new Map(json.map(revive) as [unknown, unknown][]);
  }
  throw new SyntaxError('The stored value is damaged: it has a tag that cannot be read.');
}
