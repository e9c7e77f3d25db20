import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import type { Listening } from '../http/server.js';

const KEPT_MESSAGES = 1000;

export interface MailSink extends Listening {
  /** The newest thousand, as they were received. */
  readonly messages: readonly string[];
}

/** An SMTP server on loopback that accepts every message and delivers none. */
export async function startMailSink(port = 0): Promise<MailSink> {
  const messages: string[] = [];
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, _session, done) {
      text(stream).then((message) => {
        if (messages.push(message) > KEPT_MESSAGES) messages.shift();
        done();
      }, done);
    },
  });
  const server = smtp.listen(port, '127.0.0.1');
  // A sender that is killed resets its connection, which is no fault of the sink's.
  smtp.on('error', () => {});
  await once(server, 'listening');
  return {
    url: `smtp://127.0.0.1:${(server.address() as AddressInfo).port}`,
    messages,
    close: () => new Promise((resolve) => smtp.close(() => resolve())),
  };
}
