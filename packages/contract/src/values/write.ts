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

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  if (prototype === Object.prototype || prototype === null) return true;
  // Another realm's Object.prototype, such as a vm context's: the end of a chain, with no data to inherit.
  return Object.getPrototypeOf(prototype) === null && Object.keys(prototype).length === 0;
}

function quote(text: string): string {
  return NEEDS_ESCAPE.test(text) ? JSON.stringify(text) : `"${text}"`;
}

function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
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

class Writer {
  /** A lower bound of the bytes so far, which stops a huge value before it is all written. */
  private spent = 0;
  private readonly ancestors: object[] = [];
  private readonly notation: Notation;
  private readonly limits: ValueLimits;

  constructor(notation: Notation, limits: ValueLimits) {
    this.notation = notation;
    this.limits = limits;
  }

  spend(bytes: number): void {
    this.spent += bytes;
    if (this.spent > this.limits.maxBytes) throw tooLarge(this.limits);
  }

  value(value: unknown): string {
    this.spend(typeof value === 'string' ? value.length + 2 : 1);
    switch (typeof value) {
      case 'string':
        return quote(value);
      case 'number':
        return this.number(value);
      case 'boolean':
        return value ? 'true' : 'false';
      case 'bigint':
        this.spend(value.toString(16).length);
        return this.notation.tag('BigInt', `"${value}"`);
      case 'undefined':
        return this.notation.tag('Undefined', 'null');
      case 'object':
        return value === null ? 'null' : this.object(value);
      default:
        throw new ValueError('unsupported', `is a ${typeof value}`);
    }
  }

  private number(value: number): string {
    if (this.notation.canonical) {
      if (!Number.isFinite(value)) throw new ValueError('unsupported', `is ${value}`);
      return `${value}`;
    }
    if (Object.is(value, -0)) return this.notation.tag('Number', '"-0"');
    return Number.isFinite(value) ? `${value}` : this.notation.tag('Number', `"${value}"`);
  }

  private object(value: object): string {
    if (value instanceof Date) {
      if (Number.isNaN(value.getTime())) throw new ValueError('unsupported', 'is an invalid Date');
      return this.notation.tag('Date', `${value.getTime()}`);
    }
    if (value instanceof Uint8Array) {
      this.spend(value.length);
      return this.notation.tag('Bytes', `"${toBase64(value)}"`);
    }
    if (this.ancestors.includes(value)) throw new ValueError('unsupported', 'is circular');
    if (this.ancestors.length >= this.limits.maxDepth) {
      throw new ValueError('too_deep', `is nested more than ${this.limits.maxDepth} levels deep`);
    }
    this.ancestors.push(value);
    const text = this.container(value);
    this.ancestors.pop();
    return text;
  }

  private container(value: object): string {
    if (Array.isArray(value)) return this.array(value);
    if (isPlainObject(value)) return this.record(value);
    if (value instanceof Set) return this.members('Set', Array.from(value, this.child, this));
    if (value instanceof Map) {
      const entries = Array.from(value, ([key, item], at) => `[${this.child(key, at)},${this.child(item, at)}]`);
      return this.members('Map', entries);
    }
    const kind = value.constructor?.name || 'a class';
    throw new ValueError(
      'unsupported',
      kind === 'Object' ? 'inherits from another object' : `is an instance of ${kind}`,
    );
  }

  private members(tag: Tag, members: string[]): string {
    return this.notation.tag(tag, `[${(this.notation.canonical ? members.sort() : members).join(',')}]`);
  }

  private array(items: readonly unknown[]): string {
    this.spend(items.length);
    let text = '[';
    for (let at = 0; at < items.length; at++)
      text += at === 0 ? this.child(items[at], at) : `,${this.child(items[at], at)}`;
    return `${text}]`;
  }

  private record(record: Record<string, unknown>): string {
    const { canonical, property } = this.notation;
    const names = Object.keys(record);
    let text = '';
    for (const name of canonical ? sortNames(names) : names) {
      const item = record[name];
      if (item === undefined && canonical) continue;
      this.spend(name.length + 3);
      text += `${text === '' ? '' : ','}${quote(property(name))}:${this.child(item, name)}`;
    }
    return `{${text}}`;
  }

  private child(value: unknown, place: string | number): string {
    try {
      return this.value(value);
    } catch (error) {
      if (error instanceof ValueError && error.problem !== 'too_large') error.path.unshift(place);
      throw error;
    }
  }
}

function tooLarge(limits: ValueLimits): ValueError {
  return new ValueError('too_large', `is larger than the limit of ${limits.maxBytes} bytes`);
}

/** Writes a value as text, or throws a `ValueError` whose message starts with `subject`. */
export function writeValue(value: unknown, notation: Notation, limits: ValueLimits, subject: string): string {
  try {
    const text = new Writer(notation, limits).value(value);
    // A UTF-16 unit takes at most three bytes, so short texts need no exact count.
    if (text.length * 3 > limits.maxBytes && new TextEncoder().encode(text).length > limits.maxBytes) {
      throw tooLarge(limits);
    }
    return text;
  } catch (error) {
    if (error instanceof ValueError) {
      const shown = error.path.slice(0, SHOWN_PATH_PARTS).map((part) => `${part}`.slice(0, 64));
      const place = shown.length === 0 ? '' : ` at ${JSON.stringify(shown.join('.'))}`;
      const advice =
        error.problem === 'unsupported'
          ? ' Use JSON values, Date, bigint, Map, Set or Uint8Array, without cycles.'
          : '';
      error.message = `${subject}${place} ${error.message}.${advice}`;
    }
    throw error;
  }
}
