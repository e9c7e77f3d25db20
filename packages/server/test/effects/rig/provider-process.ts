// A payment provider in a process of its own. It has one account for each first segment of a path.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Call, Fault, Received } from './provider.js';

class Account {
  readonly received: Received = { calls: [], charges: [], questions: 0 };
  readonly faults: Fault[] = [];
  readonly remembered = new Set<string>();

  /** Gives an HTTP status, or what to do instead of answering. */
  charge(call: Call & { deduplicate: boolean }): number | 'reset' | 'hang' {
    const { to, providerKey } = call;
    this.received.calls.push({ to, providerKey });
    if (to === 'declined') return 402;
    if (to.startsWith('broken')) return 500;
    const fault = this.faults.shift();
    if (fault === 'lose-request') return 'reset';
    if (fault === 'busy') return 429;
    if (fault === 'decline') return 402;
    if (!(call.deduplicate && this.remembered.has(providerKey))) this.received.charges.push({ to, providerKey });
    this.remembered.add(providerKey);
    if (fault === 'lose-answer') return 'reset';
    return fault ?? 200;
  }

  find({ providerKey }: Call): boolean {
    this.received.questions++;
    return this.received.charges.some((charge) => charge.providerKey === providerKey);
  }
}

const accounts = new Map<string, Account>();

const server = createServer(async (request, response) => {
  const [, name = '', action] = request.url?.split('/') ?? [];
  const account = accounts.get(name) ?? new Account();
  accounts.set(name, account);
  const body = (await json(request)) as never;
  response.setHeader('connection', 'close');
  if (action === 'charge') {
    const answer = account.charge(body);
    if (answer === 'reset') request.socket.destroy();
    else if (answer !== 'hang') response.writeHead(answer).end();
    return;
  }
  if (action === 'faults') account.faults.push(...(body as Fault[]));
  if (action === 'forget') account.remembered.clear();
  response.end(JSON.stringify(action === 'find' ? account.find(body) : account.received));
});
server.listen(0, '127.0.0.1', () => process.send?.(server.address()));
