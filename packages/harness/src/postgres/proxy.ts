import { connect, createServer, type Socket } from 'node:net';
import { type Closable, closeOnce } from '../cleanup.js';
import { latch } from '../eventually.js';
import { listen, throughPort } from '../listen.js';
import { asksForEncryption, leadingStrings, messageReader, statementReader } from './protocol.js';

const COMMIT = /(^|;)\s*commit\b/i;

export interface Traffic {
  /** How often a client sent after it had heard from the server. Exact with a few milliseconds of latency. */
  roundTrips: number;
  /** Explicit COMMITs that the server confirmed. */
  commits: number;
  rollbacks: number;
  connections: number;
  statements: string[];
}

export interface PostgresProxy extends Closable {
  readonly url: string;
  /** What passed since the start or the last `reset`. */
  readonly traffic: Traffic;
  reset(): void;
  /** Added to every round trip. */
  latencyMs: number;
  /** Cuts the next connection that sends COMMIT: before the server gets it, or once it has answered, unheard. */
  cutAtCommit(when: 'before' | 'after'): Promise<void>;
  /** Cuts the next connection that sends a matching statement, which the server never gets. */
  cutBefore(statement: RegExp): Promise<void>;
  /** Leaves the next connection that sends a matching statement half-open, from that statement on. */
  halfOpenBefore(statement: RegExp): Promise<void>;
  /** Makes every open connection half-open: nothing passes, and neither end learns that the other has gone. */
  halfOpen(): void;
  cutAll(): void;
}

interface Trap {
  readonly statement: RegExp;
  readonly action: 'cut' | 'cut-after-answer' | 'half-open';
  sprung(): void;
}

interface Link {
  silent: boolean;
  cut(): void;
}

const noTraffic = (): Traffic => ({ roundTrips: 0, commits: 0, rollbacks: 0, connections: 0, statements: [] });

/** A TCP proxy that reads PostgreSQL's protocol. It declines TLS, so the server must accept plain connections. */
export async function startPostgresProxy(url: string, options: { latencyMs?: number } = {}): Promise<PostgresProxy> {
  const target = new URL(url);
  const links = new Set<Link>();
  const traps: Trap[] = [];
  const server = createServer({ noDelay: true, allowHalfOpen: true }, (client) => {
    const upstream = connect({ host: target.hostname, port: Number(target.port || 5432), noDelay: true });
    links.add(relay(client, upstream, proxy, traps));
  });
  const setTrap = (statement: RegExp, action: Trap['action']) => {
    const { opened, open } = latch();
    traps.push({ statement, action, sprung: open });
    return opened;
  };
  const proxy: PostgresProxy = {
    url: throughPort(url, await listen(server)),
    traffic: noTraffic(),
    reset: () => void Object.assign(proxy.traffic, noTraffic()),
    latencyMs: options.latencyMs ?? 0,
    cutAtCommit: (when) => setTrap(COMMIT, when === 'before' ? 'cut' : 'cut-after-answer'),
    cutBefore: (statement) => setTrap(statement, 'cut'),
    halfOpenBefore: (statement) => setTrap(statement, 'half-open'),
    halfOpen() {
      for (const link of links) link.silent = true;
    },
    cutAll() {
      for (const link of links) link.cut();
      links.clear();
    },
    close: closeOnce(() => {
      server.close();
      proxy.cutAll();
    }),
  };
  return proxy;
}

function relay(client: Socket, upstream: Socket, proxy: PostgresProxy, traps: Trap[]): Link {
  const { traffic } = proxy;
  const [fromClient, fromServer, statementOf] = [messageReader('client'), messageReader('server'), statementReader()];
  const link: Link = {
    silent: false,
    cut() {
      link.silent = true;
      client.destroy();
      upstream.destroy();
    },
  };
  let heardFromServer = true;
  let awaitedCommit: Trap | undefined;
  let delivered: Promise<unknown> = Promise.resolve();
  traffic.connections++;

  function toClient(deliver: () => void): void {
    const due = proxy.latencyMs > 0 && new Promise((resolve) => setTimeout(resolve, proxy.latencyMs));
    delivered = Promise.all([delivered, due]).then(() => link.silent || deliver());
  }

  client.on('data', (chunk: Buffer) => {
    if (link.silent) return;
    if (heardFromServer) traffic.roundTrips++;
    heardFromServer = false;
    const passed: Buffer[] = [];
    for (const message of fromClient(chunk)) {
      if (asksForEncryption(message)) return void client.write('N');
      const statement = statementOf(message);
      const at = statement === undefined ? -1 : traps.findIndex((trap) => trap.statement.test(statement));
      const [trap] = at === -1 ? [] : traps.splice(at, 1);
      if (trap && trap.action !== 'cut-after-answer') {
        link.silent = true;
        if (trap.action === 'cut') link.cut();
        trap.sprung();
        break;
      }
      awaitedCommit ??= trap;
      if (statement !== undefined) traffic.statements.push(statement);
      passed.push(message.bytes);
    }
    if (upstream.writable) upstream.write(Buffer.concat(passed));
  });

  upstream.on('data', (chunk: Buffer) => {
    for (const message of fromServer(chunk)) {
      const tag = message.type === 'C' ? leadingStrings(message)[0] : undefined;
      if (tag === 'COMMIT') traffic.commits++;
      if (tag === 'ROLLBACK') traffic.rollbacks++;
      if (awaitedCommit && (tag === 'COMMIT' || tag === 'ROLLBACK' || message.type === 'E')) {
        link.cut();
        awaitedCommit.sprung();
      }
    }
    if (awaitedCommit) return;
    toClient(() => {
      heardFromServer = true;
      client.write(chunk);
    });
  });

  // 'close' follows every error, and is what the other end is told.
  for (const socket of [client, upstream]) socket.on('error', () => {});
  for (const event of ['end', 'close']) client.on(event, () => link.silent || upstream.end());
  upstream.on('close', () => toClient(() => client.end()));
  return link;
}
