import { connect, createServer, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { type Closable, closeOnce } from '../cleanup.js';
import { listen, throughPort } from '../listen.js';

/** One address for whichever server is behind it, like a virtual IP. */
export interface Switch extends Closable {
  readonly url: string;
  /** Cuts every open connection. New ones go to this loopback port, or are cut too if there is none. */
  leadTo(port: number | undefined): void;
}

export async function startSwitch(url: string): Promise<Switch> {
  const clients = new Set<Socket>();
  let target: number | undefined = Number(new URL(url).port);
  const server = createServer({ noDelay: true }, (client) => {
    if (target === undefined) return void client.destroy();
    clients.add(client);
    pipeline(client, connect({ host: '127.0.0.1', port: target, noDelay: true }), client, () => clients.delete(client));
  });
  const leadTo = (port: number | undefined) => {
    target = port;
    for (const client of clients) client.destroy();
  };
  const close = closeOnce(() => {
    server.close();
    leadTo(undefined);
  });
  return { url: throughPort(url, await listen(server)), leadTo, close };
}
