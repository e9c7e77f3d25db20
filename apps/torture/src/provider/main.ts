import { appendFileSync, openSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ProviderCall, trueTime } from '../checker/history.js';
import { readLog } from './log.js';
import { type ChargeRequest, KEYS_KEPT_MS, REQUEST_VALID_MS, type Reply } from './terms.js';

// A payment provider. Its log is its only memory, so it can be killed at any moment.
const [socketPath = '', logPath = ''] = process.argv.slice(2);
const log = openSync(logPath, 'a');
const called = new Set<string>();
const deeds = new Map<string, { at: number; did: 'charged' | 'declined' }>();

function remember({ providerKey, at, did }: ProviderCall): void {
  called.add(providerKey);
  if (did === 'charged' || did === 'declined') deeds.set(providerKey, { at, did });
}

function decide({ providerKey, recovery, sentAt, declines }: ChargeRequest, at: number): ProviderCall['did'] {
  if (at > sentAt + REQUEST_VALID_MS) return 'nothing';
  const deduplicates = recovery === 'deduplicated' || recovery === 'both';
  if (deduplicates && at < (deeds.get(providerKey)?.at ?? 0) + KEYS_KEPT_MS) return 'recognised';
  return declines ? 'declined' : 'charged';
}

/** Gives nothing where the connection is to be reset. */
async function charge(request: ChargeRequest): Promise<Reply | undefined> {
  const { scope, mutation, key, providerKey, recovery, providerFault } = request;
  const isLasting = providerFault === 'acts and never answers' || providerFault === 'acts and cannot tell';
  const fault = isLasting || !called.has(providerKey) ? providerFault : undefined;
  if (fault === 'acts after the time limit') await sleep(1100);
  const at = trueTime();
  const did = fault === 'loses the request' || fault === 'turns the call away' ? 'nothing' : decide(request, at);
  const call = { at, scope, mutation, key, providerKey, recovery, did, fault };
  appendFileSync(log, `${JSON.stringify(call)}\n`);
  remember(call);
  if (fault === 'turns the call away') return 'busy';
  if (fault === 'acts and times out') await sleep(2000);
  return fault || did === 'nothing' ? undefined : deeds.get(providerKey)?.did;
}

function find({ providerKey, providerFault }: ChargeRequest): Reply {
  return providerFault === 'acts and cannot tell' ? 'unsure' : (deeds.get(providerKey)?.did ?? 'absent');
}

for (const call of readLog(logPath)) remember(call);
rmSync(socketPath, { force: true });
createServer(async (incoming, response) => {
  const request = (await json(incoming).catch(() => undefined)) as ChargeRequest | undefined;
  const reply = request && (await (incoming.url === '/charge' ? charge(request) : find(request)));
  if (reply) response.end(reply);
  else response.destroy();
}).listen(socketPath, () => console.log('ready'));
