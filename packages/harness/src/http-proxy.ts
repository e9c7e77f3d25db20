import { once } from 'node:events';
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type RequestListener,
  request,
  type ServerResponse,
} from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Closable, closeOnce } from './cleanup.js';
import { listen } from './listen.js';

export interface HttpServer extends Closable {
  /** Such as `http://127.0.0.1:4711`, without a slash. */
  readonly url: string;
}

export async function serve(listener: RequestListener): Promise<HttpServer> {
  const server = createServer(listener);
  const port = await listen(server);
  return { url: `http://127.0.0.1:${port}`, close: closeOnce(() => server.close().closeAllConnections()) };
}

export interface SeenRequest {
  readonly method: string;
  /** The path and the query. */
  readonly url: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: string;
}

export interface Reply {
  readonly status: number;
  readonly headers?: IncomingHttpHeaders;
  readonly body?: string | Buffer;
}

/** In all but `lose-request` and `refuse`, the server gets the request and answers it in full. */
export type HttpFault =
  | 'lose-request'
  | 'lose-answer'
  | 'cut-answer'
  | 'double'
  | 'html-504'
  | 'foreign-json'
  | { readonly delayMs: number }
  | { readonly holdAnswer: Promise<unknown> }
  | { readonly holdRequest: Promise<unknown> }
  | { readonly replace: Reply }
  | { readonly refuse: Reply };

export interface HttpProxy extends HttpServer {
  /** Where requests go. Change it to follow a restarted server. */
  target: string;
  readonly requests: SeenRequest[];
  /** Queues faults, one for each coming POST. Other methods pass, so a lookup does not use one up. */
  inject(...faults: HttpFault[]): void;
  /** Decides for any request that gets no queued fault. */
  decide: (request: SeenRequest) => HttpFault | undefined;
}

const FOREIGN_REPLIES: Partial<Record<HttpFault & string, Reply>> = {
  'html-504': { status: 504, headers: { 'content-type': 'text/html' }, body: '<h1>504 Gateway Time-out</h1>' },
  'foreign-json': { status: 502, headers: { 'content-type': 'application/json' }, body: '{"message":"Bad gateway"}' },
};

export async function startHttpProxy(target: string): Promise<HttpProxy> {
  const queued: HttpFault[] = [];

  async function handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = 'GET', url = '/', headers } = incoming;
    const body = await buffer(incoming);
    const seen = { method, url, headers, body: body.toString() };
    proxy.requests.push(seen);
    const fault = (method === 'POST' ? queued.shift() : undefined) ?? proxy.decide(seen);
    await answer(response, fault ?? { delayMs: 0 }, async () => {
      const outgoing = request(proxy.target, { method, path: url, headers, agent: false }).end(body);
      const [reply] = (await once(outgoing, 'response')) as [IncomingMessage];
      return { status: reply.statusCode ?? 502, headers: reply.headers, body: await buffer(reply) };
    });
  }

  const proxy: HttpProxy = {
    ...(await serve((incoming, response) => handle(incoming, response).catch(() => response.destroy()))),
    target,
    requests: [],
    inject: (...faults) => void queued.push(...faults),
    decide: () => undefined,
  };
  return proxy;
}

async function answer(response: ServerResponse, fault: HttpFault, forward: () => Promise<Reply>): Promise<void> {
  const send = ({ status, headers, body }: Reply) => void response.writeHead(status, headers).end(body);
  if (fault === 'lose-request') return void response.destroy();
  if (fault === 'double') return send((await Promise.all([forward(), forward()]))[1]);
  if (typeof fault === 'string') {
    const reply = await forward();
    if (fault === 'lose-answer') return void response.destroy();
    if (fault !== 'cut-answer') return send(FOREIGN_REPLIES[fault] ?? reply);
    const body = Buffer.from(reply.body ?? '');
    response.writeHead(reply.status, reply.headers).write(body.subarray(0, body.length >> 1), () => response.destroy());
    return;
  }
  if ('refuse' in fault) return send(fault.refuse);
  if ('holdRequest' in fault) await fault.holdRequest;
  const reply = await forward();
  if ('holdAnswer' in fault) await fault.holdAnswer;
  if ('delayMs' in fault && fault.delayMs > 0) await sleep(fault.delayMs);
  send('replace' in fault ? fault.replace : reply);
}
