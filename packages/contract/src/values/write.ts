export interface ValueLimits {
  /** The most UTF-8 bytes that the written value may take. */
  readonly maxBytes: number;
  /** The most levels of objects, arrays, maps and sets. */
  readonly maxDepth: number;
}

export type ValueProblem = 'too_large' | 'too_deep' | 'unsupported';

/** A value that cannot be written down. `path` leads to the part at fault. */
export class ValueError extends Error {
  override readonly name = 'ValueError';
  readonly problem: ValueProblem;
  readonly path: (string | number)[] = [];

  constructor(problem: ValueProblem, message: string) {
    super(message);
    this.problem = problem;
  }
}

export type Tag = 'Date' | 'BigInt' | 'Bytes' | 'Map' | 'Set' | 'Undefined' | 'Number';

/** The two ways of writing a value, canonical and stored, differ only in these choices. */
export interface Notation {
  /** Canonical writing sorts, drops `undefined` properties and refuses what JSON numbers cannot hold. */
  readonly canonical: boolean;
  tag(tag: Tag, json: string): string;
  property(name: string): string;
}

/** Deeper than any limit that the stack could honour. */
export const NO_LIMITS: ValueLimits = { maxBytes: Number.POSITIVE_INFINITY, maxDepth: 1000 };

const NEEDS_ESCAPE = /[^ !#-[\]-\ud7ff\ue000-\uffff]/;
const SHOWN_PATH_PARTS = 12;
/** Text built with `+` keeps all its pieces alive, which slows the garbage collector. Joining a batch frees them. */
const BATCH = 256;

function unsupported(reason: string): ValueError {
  return new ValueError(
    'unsupported',
    `${reason}. Use JSON values, Date, bigint, Map, Set or Uint8Array, without cycles`,
  );
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  if (prototype === Object.prototype || prototype === null) return true;
  // Another realm's Object.prototype, such as a vm context's: the end of a chain, with no data to inherit.
  return Object.getPrototypeOf(prototype) === null && Object.keys(prototype).length === 0;
}

/** Without the quotes, so that they can be written in one piece with the punctuation around them. */
function escaped(text: string): string {
  return NEEDS_ESCAPE.test(text) ? JSON.stringify(text).slice(1, -1) : text;
}

function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += 8192) {
    // Spreading the bytes as arguments would go through an iterator, which is several times slower.
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192));
  }
  return btoa(binary);
}

/** Most objects have few properties, and for those this is several times faster than `Array.prototype.sort`. */
function sortNames(names: string[]): string[] {
  if (names.length > 24) return names.sort();
  for (let next = 1; next < names.length; next++) {
    const name = names[next] as string;
    let at = next;
    for (; at > 0 && (names[at - 1] as string) > name; at--) names[at] = names[at - 1] as string;
    names[at] = name;
  }
  return names;
}

function writeNumber(value: number, { canonical, tag }: Notation): string {
  if (!canonical && Object.is(value, -0)) return tag('Number', '"-0"');
  if (Number.isFinite(value)) return `${value}`;
  if (canonical) throw unsupported(`is ${value}`);
  return tag('Number', `"${value}"`);
}

/** Writes a value as text, or throws a `ValueError` whose message starts with `subject`. */
export function writeValue(root: unknown, notation: Notation, limits: ValueLimits, subject: string): string {
  const { canonical, tag, property } = notation;
  const { maxBytes, maxDepth } = limits;
  const ancestors: object[] = [];
  /** A lower bound of the bytes so far, which stops a huge value before it is all written. */
  let spent = 0;

  function spend(bytes: number): void {
    spent += bytes;
    if (spent > maxBytes) throw new ValueError('too_large', `is larger than the limit of ${maxBytes} bytes`);
  }

  function write(value: unknown): string {
    spend(typeof value === 'string' ? value.length + 2 : 1);
    if (typeof value === 'string') return `"${escaped(value)}"`;
    if (typeof value === 'number') return writeNumber(value, notation);
    if (typeof value === 'boolean' || value === null) return `${value}`;
    if (typeof value === 'object') return writeObject(value);
    if (value === undefined) return tag('Undefined', 'null');
    if (typeof value !== 'bigint') throw unsupported(`is a ${typeof value}`);
    spend(value.toString(16).length);
    return tag('BigInt', `"${value}"`);
  }

  function writeObject(value: object): string {
    if (value instanceof Date) {
      if (Number.isNaN(value.getTime())) throw unsupported('is an invalid Date');
      return tag('Date', `${value.getTime()}`);
    }
    if (value instanceof Uint8Array) {
      spend(value.length);
      return tag('Bytes', `"${toBase64(value)}"`);
    }
    if (ancestors.includes(value)) throw unsupported('is circular');
    if (ancestors.push(value) > maxDepth)
      throw new ValueError('too_deep', `is nested more than ${maxDepth} levels deep`);
    const text = Array.isArray(value)
      ? writeArray(value)
      : isPlainObject(value)
        ? writeRecord(value)
        : writeCollection(value);
    ancestors.pop();
    return text;
  }

  function writeCollection(value: object): string {
    const list = (members: string[]) => `[${(canonical ? members.sort() : members).join()}]`;
    if (value instanceof Set) return tag('Set', list([...value].map(writeChild)));
    if (value instanceof Map) {
      return tag('Map', list([...value].map(([key, item], at) => `[${writeChild(key, at)},${writeChild(item, at)}]`)));
    }
    const kind = value.constructor?.name || 'a class';
    throw unsupported(kind === 'Object' ? 'inherits from another object' : `is an instance of ${kind}`);
  }

  function writeArray(items: readonly unknown[]): string {
    spend(items.length);
    let text = '';
    for (let at = 0; at < items.length; ) {
      const batch: string[] = [];
      for (; at < items.length && batch.length < BATCH; at++) batch.push(writeChild(items[at], at));
      text += (text && ',') + batch.join();
    }
    return `[${text}]`;
  }

  function writeRecord(record: Record<string, unknown>): string {
    const names = Object.keys(record);
    let text = '';
    for (const name of canonical ? sortNames(names) : names) {
      const item = record[name];
      if (item === undefined && canonical) continue;
      spend(name.length + 3);
      text += `${text ? ',"' : '{"'}${escaped(property(name))}":${writeChild(item, name)}`;
    }
    return `${text || '{'}}`;
  }

  function writeChild(value: unknown, place: string | number): string {
    try {
      return write(value);
    } catch (error) {
      if (error instanceof ValueError && error.problem !== 'too_large') error.path.unshift(place);
      throw error;
    }
  }

  try {
    const text = write(root);
    // A UTF-16 unit takes at most three bytes, so short texts need no exact count.
    if (text.length * 3 > maxBytes) spend(new TextEncoder().encode(text).length - spent);
    return text;
  } catch (error) {
    if (error instanceof ValueError) {
      const shown = error.path.slice(0, SHOWN_PATH_PARTS).map((part) => `${part}`.slice(0, 64));
      const place = shown.length === 0 ? '' : ` at "${escaped(shown.join('.'))}"`;
      error.message = `${subject}${place} ${error.message}.`;
    }
    throw error;
  }
}
