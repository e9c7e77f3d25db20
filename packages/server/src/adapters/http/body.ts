import { MIMEType } from 'node:util';
import { isPlainObject, SemelError } from '@semel/contract';
import { KEY_HEADER } from './key-header.js';

const JSON_TYPE = /^application\/(?:.+\+)?json$/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|[\d.eE+-]+/g;

function invalid(problem: string, status = 400): SemelError {
  return new SemelError('INPUT_INVALID', `${problem} Nothing ran.`, { status });
}

function requireUtf8Json(headers: Headers): void {
  const declared = headers.get('content-type') ?? '';
  let type: MIMEType | undefined;
  try {
    type = new MIMEType(declared);
  } catch {}
  if (!type || !JSON_TYPE.test(type.essence)) {
    throw invalid(`The Content-Type is ${declared || 'missing'}. Send a JSON body as application/json.`, 415);
  }
  if (!/^(?:utf-?8|us-ascii)$/i.test(type.params.get('charset') ?? 'utf-8')) {
    throw invalid(`The Content-Type is ${declared}, and JSON is always UTF-8. Send it with charset=utf-8.`, 415);
  }
  if (!/^identity$/i.test(headers.get('content-encoding') ?? 'identity')) {
    throw invalid('The body has a Content-Encoding. Send it uncompressed.', 415);
  }
}

function alreadyRead(): SemelError {
  return new SemelError(
    'MISCONFIGURED',
    'The request announced a body, and none reached the handler. Nothing ran. Mount it before any body parser, such as express.json(). A caller with no input can send {}.',
  );
}

/** A body in chunks has no length, and a proxy may send even an absent one that way, but then without a type. */
function announcesBody(headers: Headers): boolean {
  return Number(headers.get('content-length')) > 0 || (headers.has('transfer-encoding') && headers.has('content-type'));
}

async function readBytes({ headers, body }: Request, maxBytes: number): Promise<Buffer> {
  const tooLarge = () => new SemelError('INPUT_TOO_LARGE', `The body is larger than ${maxBytes} bytes. Nothing ran.`);
  if (Number(headers.get('content-length')) > maxBytes) throw tooLarge();
  const chunks: Uint8Array[] = [];
  // The rest of a large body is left unread, not cancelled: that would close the socket before the answer is sent.
  const reader = body?.getReader();
  for (let bytes = 0; bytes <= maxBytes; ) {
    const chunk = await reader?.read().catch(() => Promise.reject(invalid('The body ended before it was complete.')));
    if (!chunk || chunk.done) return Buffer.concat(chunks);
    chunks.push(chunk.value);
    bytes += chunk.value.length;
  }
  throw tooLarge();
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw invalid('The body is not UTF-8. Save or send it in that encoding.');
  }
}

/** Other languages write 64-bit integers, which parsing would round into someone else's id or amount. */
function refuseRoundedIntegers(json: string): void {
  if (!/\d{16}/.test(json)) return;
  for (const [token] of json.matchAll(STRING_OR_NUMBER)) {
    if (/^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token))) {
      throw invalid(`The integer ${token.slice(0, 40)} is too large to be read exactly. Send it as a string.`);
    }
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw invalid(`The body is not JSON: ${(error as Error).message}.`);
  }
}

/** A mutation's input: a JSON object, of which no more than `maxBytes` are read. No body is an empty input. */
export async function readInput(request: Request, maxBytes: number): Promise<Record<string, unknown>> {
  const { headers } = request;
  if (request.bodyUsed) throw alreadyRead();
  const bytes = await readBytes(request, maxBytes);
  // Taken as an empty input, a drained body would run a mutation whose fields are optional without them.
  if (bytes.length === 0 && announcesBody(headers)) throw alreadyRead();
  // A page on another site can send neither a key nor a JSON type without a preflight, so one of them is needed.
  if (bytes.length > 0 || !headers.has(KEY_HEADER)) requireUtf8Json(headers);
  const text = decode(bytes);
  if (text.trim() === '') return {};
  const input = parse(text);
  if (!isPlainObject(input)) throw invalid('The body must be a JSON object.');
  if (Object.hasOwn(input, 'idempotencyKey')) {
    throw invalid(`The body has the field idempotencyKey. Send the key only in the ${KEY_HEADER} header.`);
  }
  refuseRoundedIntegers(text);
  return input;
}
