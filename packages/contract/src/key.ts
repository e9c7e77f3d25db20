export const MAX_KEY_LENGTH = 255;

const UUID_SHAPED = /^(?:s1_)?[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const MINTED = /^s1_([0-9a-f]{8})-([0-9a-f]{4})-7[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$/;

/** Makes the key of a new intent: `s1_` and a UUIDv7 that carries its birth time. */
export function mintKey(nowMs: number = Date.now()): string {
  // Laid out here because a UUID library does not fit in the browser's bundle. Plain HTTP pages have getRandomValues.
  const time = Math.max(0, Math.floor(nowMs)).toString(16).padStart(12, '0');
  const random = crypto.getRandomValues(new Uint8Array(24));
  // An x is any digit, and the y is UUID's variant, from 8 to b.
  const digit = (mark: string, at: number) =>
    (mark === 'x' ? (random[at] as number) % 16 : 8 + ((random[at] as number) % 4)).toString(16);
  return `s1_${time.slice(0, 8)}-${time.slice(8)}${'-7xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, digit)}`;
}

/** Says what is wrong with a key, or nothing if it is usable. */
export function keyProblem(key: unknown): string | undefined {
  if (typeof key !== 'string') return 'it is not a string';
  if (key.length === 0) return 'it is empty';
  if (key.length > MAX_KEY_LENGTH) return `it has ${key.length} characters and the limit is ${MAX_KEY_LENGTH}`;
  if (/[^ -~]/.test(key)) return 'it has a character outside printable ASCII';
  if (key.trim() === '') return 'it is blank';
  return undefined;
}

/** The form in which keys are stored and compared: UUID-shaped ones lose their letter case. */
export function normalizeKey(key: string): string {
  return UUID_SHAPED.test(key) ? key.toLowerCase() : key;
}

/** When a minted key was made, in epoch milliseconds. Every other key is opaque and has no birth time. */
export function keyBirthMs(key: string): number | null {
  const parts = MINTED.exec(normalizeKey(key));
  return parts ? Number.parseInt(`${parts[1]}${parts[2]}`, 16) : null;
}
