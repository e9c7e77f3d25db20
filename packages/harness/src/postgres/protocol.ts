/** One message of PostgreSQL's wire protocol. Messages sent before the start-up has ended have the type `''`. */
export interface Message {
  readonly type: string;
  readonly bytes: Buffer;
}

const ENCRYPTION_REQUESTS = [80877103, 80877104];

export function asksForEncryption({ type, bytes }: Message): boolean {
  return type === '' && ENCRYPTION_REQUESTS.includes(bytes.readInt32BE(4));
}

/** Gives a function that is fed one direction's chunks and returns the messages that they complete. */
export function messageReader(from: 'client' | 'server'): (chunk: Buffer) => Message[] {
  let rest: Buffer = Buffer.alloc(0);
  let typed = from === 'server';
  return (chunk) => {
    rest = rest.length === 0 ? chunk : Buffer.concat([rest, chunk]);
    const messages: Message[] = [];
    while (rest.length >= 5) {
      const size = typed ? 1 + rest.readInt32BE(1) : rest.readInt32BE(0);
      if (rest.length < size) break;
      const message = { type: typed ? rest.toString('latin1', 0, 1) : '', bytes: rest.subarray(0, size) };
      messages.push(message);
      rest = rest.subarray(size);
      typed ||= !asksForEncryption(message);
    }
    return messages;
  };
}

/** The NUL-terminated strings that open a message's body. */
export function leadingStrings({ bytes }: Message): string[] {
  return bytes.toString('utf8', 5).split('\0', 2);
}

/** Gives a function that is fed a client's messages and names the SQL that each one runs, prepared or not. */
export function statementReader(): (message: Message) => string | undefined {
  const prepared = new Map<string, string>();
  return (message) => {
    if (!['Q', 'P', 'B'].includes(message.type)) return undefined;
    const [first = '', second = ''] = leadingStrings(message);
    if (message.type === 'Q') return first;
    if (message.type === 'B') return prepared.get(second);
    prepared.set(first, second);
    return undefined;
  };
}
