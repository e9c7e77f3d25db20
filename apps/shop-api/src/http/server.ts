import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

const DRAIN_MS = 5000;

export type Handler = (request: IncomingMessage, response: ServerResponse) => unknown;

/** Handlers by path. The first whose path is the request's, or a parent of it, answers. */
export type Mounts = Readonly<Record<`/${string}`, Handler>>;

export interface Listening {
  readonly url: string;
  /** Lets running requests end, for up to five seconds. */
  close(): Promise<void>;
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

/** The request's bytes, or `undefined` if there are more than `maxBytes`. */
export async function readBody(request: IncomingMessage, maxBytes: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request) {
    bytes += chunk.length;
    if (bytes <= maxBytes) chunks.push(chunk);
  }
  return bytes <= maxBytes ? Buffer.concat(chunks) : undefined;
}

/** Serves on loopback only. */
export async function listen(port: number, mounts: Mounts): Promise<Listening> {
  const entries = Object.entries(mounts);
  const server = createServer(async (request, response) => {
    const [path = ''] = (request.url ?? '').split('?', 1);
    const handler = entries.find(([at]) => at === '/' || path === at || path.startsWith(`${at}/`))?.[1];
    try {
      if (handler) await handler(request, response);
      else sendJson(response, 404, { message: 'There is nothing at this path.' });
    } catch (error) {
      console.error(error);
      if (response.headersSent) response.destroy();
      else sendJson(response, 500, { message: 'The request could not be completed. Its outcome is unknown.' });
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      const impatient = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      await once(server.close(), 'close');
      clearTimeout(impatient);
    },
  };
}
