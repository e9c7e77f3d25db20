export const MAX_KEY_LENGTH = 255;

const UUID_SHAPED = /^(?:s1_)?[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const MINTED = /^s1_([0-9a-f]{8})-([0-9a-f]{4})-7[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$/;

/** Makes the key of a new intent: `s1_` and a UUIDv7 that carries its birth time. */
export function mintKey(nowMs: number = Date.now()): string {
  // Laid out here because a UUID library does not fit in the browser's bundle. Plain HTTP pages have getRandomValues.
  const hex = (value: number, digits: number) => value.toString(16).padStart(digits, '0');
  const time = hex(Math.max(0, Math.floor(nowMs)), 12);
  const [a = 0, b = 0, ...rest] = crypto.getRandomValues(new Uint16Array(5));
  const [version, variant] = [hex(0x7000 | (a >> 4), 4), hex(0x8000 | (b >> 2), 4)];
  return `s1_${time.slice(0, 8)}-${time.slice(8)}-${version}-${variant}-${rest.map((part) => hex(part, 4)).join('')}`;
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
