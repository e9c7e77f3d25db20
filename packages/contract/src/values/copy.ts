import { isPlainObject } from './write.js';

/** A deep copy of plain data. Unlike `structuredClone`, it leaves instances of other classes as they are. */
export function copyData(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyData);
  if (isPlainObject(value)) {
    const copy = { ...value };
    for (const name of Object.keys(copy)) copy[name] = copyData(copy[name]);
    return copy;
  }
  if (value instanceof Date) return new Date(value);
  if (value instanceof Uint8Array) return Uint8Array.prototype.slice.call(value);
  if (value instanceof Set) return new Set(Array.from(value, copyData));
  if (value instanceof Map) return new Map(Array.from(value, ([key, item]) => [copyData(key), copyData(item)]));
  return value;
}
