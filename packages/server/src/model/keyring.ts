import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { SemelError } from '@semel/contract';

const MIN_SECRET_LENGTH = 32;
const MAX_REFERENCE_LENGTH = 1024;
const IV_BYTES = 12;
const TAG_BYTES = 16;

/** Starts encrypted text of any format. Nothing else that Semel stores starts with a control character. */
const ENCRYPTED = '\u0001';
const FORMAT = `${ENCRYPTED}e1`;

/** The keys derived from one secret. */
export interface Secret {
  /** Eight hex digits, stored beside whatever this secret protected. */
  readonly id: string;
  readonly mac: Buffer;
  readonly cipher: Buffer;
}

function derive(secret: string, at: number): Secret {
  // One server reads a secret with its file's newline or quotes, and the next without.
  const text = typeof secret === 'string' ? secret.trim().replace(/^(["'])(.*)\1$/s, '$2') : '';
  if (text.length < MIN_SECRET_LENGTH) {
    throw new TypeError(
      `secrets[${at}] must have at least ${MIN_SECRET_LENGTH} characters. Make one with: openssl rand -base64 32`,
    );
  }
  const key = (use: string, bytes: number) => Buffer.from(hkdfSync('sha256', text, 'semel', use, bytes));
  return { id: key('id', 4).toString('hex'), mac: key('mac', 32), cipher: key('cipher', 32) };
}

export function mac(secret: Secret, text: string): string {
  return createHmac('sha256', secret.mac).update(text).digest('hex');
}

function encrypt(secret: Secret, text: string, context: string, iv: Buffer): string {
  const cipher = createCipheriv('aes-256-gcm', secret.cipher, iv).setAAD(Buffer.from(context));
  const body = Buffer.concat([iv, cipher.update(text), cipher.final(), cipher.getAuthTag()]);
  return `${FORMAT}:${secret.id}:${body.toString('base64')}`;
}

function decrypt(secret: Secret, body: Buffer, context: string): string {
  const iv = body.subarray(0, IV_BYTES);
  const decipher = createDecipheriv('aes-256-gcm', secret.cipher, iv, { authTagLength: TAG_BYTES });
  decipher.setAAD(Buffer.from(context)).setAuthTag(body.subarray(-TAG_BYTES));
  return Buffer.concat([decipher.update(body.subarray(IV_BYTES, -TAG_BYTES)), decipher.final()]).toString();
}

/** The record exists, so the caller must not be told that nothing was committed. */
function unreadable(why: string, cause?: unknown): SemelError {
  return new SemelError('MISCONFIGURED', `This record ${why}`, { nothingCommitted: false }, cause);
}

/** Equal references encrypt equally, so that support can still search by one. */
function encryptReference(secret: Secret, reference: string): string {
  return encrypt(
    secret,
    reference,
    'reference',
    Buffer.from(mac(secret, `reference:${reference}`), 'hex').subarray(0, IV_BYTES),
  );
}

function tidyReference(reference: string): string {
  return reference.slice(0, MAX_REFERENCE_LENGTH).replace(/[\p{Cc}\p{Surrogate}]/gu, '\ufffd');
}

export function isEncrypted(stored: string): boolean {
  return stored.startsWith(ENCRYPTED);
}

/** The server's secrets. The first protects what is written now; any of them opens what was written before. */
export class Keyring {
  readonly #secrets: readonly Secret[];

  constructor(secrets: readonly string[] = []) {
    if (!Array.isArray(secrets)) throw new TypeError('secrets must be a list, newest first: [current, previous].');
    this.#secrets = secrets.map(derive);
  }

  current(): Secret {
    const [first] = this.#secrets;
    if (first) return first;
    throw new SemelError('MISCONFIGURED', 'A sensitive mutation needs `secrets` in createSemel.');
  }

  byId(id: string): Secret {
    const secret = this.#secrets.find((candidate) => candidate.id === id);
    if (secret) return secret;
    throw unreadable(`is protected by a secret (id ${id}) that the server does not have. Put it back in \`secrets\`.`);
  }

  /** `context` binds the text to its row, so that it cannot be moved to another. */
  store(text: string, sensitive: boolean, context: string): string {
    return sensitive ? encrypt(this.current(), text, context, randomBytes(IV_BYTES)) : text;
  }

  open(stored: string, context: string): string {
    if (!isEncrypted(stored)) return stored;
    const [format, id = '', encoded = ''] = stored.split(':');
    if (format !== FORMAT) throw unreadable('was written by a newer Semel. Upgrade this server.');
    const secret = this.byId(id);
    try {
      return decrypt(secret, Buffer.from(encoded, 'base64'), context);
    } catch (error) {
      throw unreadable('cannot be decrypted: it was changed, or copied from another row.', error);
    }
  }

  storeReference(reference: string | number | bigint | null | undefined, sensitive: boolean): string | null {
    if (reference === null || reference === undefined) return null;
    const text = tidyReference(`${reference}`);
    return sensitive ? encryptReference(this.current(), text) : text;
  }

  openReference(stored: string | null): string | null {
    return stored === null ? null : this.open(stored, 'reference');
  }

  /** Every form in which a reference may be stored. */
  referenceForms(reference: string): string[] {
    const text = tidyReference(reference);
    return [text, ...this.#secrets.map((secret) => encryptReference(secret, text))];
  }
}
