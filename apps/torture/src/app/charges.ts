import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { defineEffect, type Effect, type ProviderCall } from '@semel/server';
import { trueTime } from '../checker/history.js';
import { KEYS_KEPT_MS, REQUEST_VALID_MS, type Recovery, type Reply } from '../provider/terms.js';
import { purchase } from './contract.js';

export type Charges = Record<Recovery, Effect<typeof purchase, undefined, undefined>>;

const FINDINGS = {
  charged: 'happened',
  declined: 'refused',
  absent: 'did_not_happen',
  busy: 'cannot_tell',
  unsure: 'cannot_tell',
} as const;

/** One charge under each recovery, declared as the provider's terms allow. */
export function defineCharges(socketPath: string): Charges {
  async function post(path: string, call: ProviderCall<typeof purchase>): Promise<Reply> {
    const { input, operation, providerKey, signal } = call;
    const body = JSON.stringify({ ...input, ...operation, providerKey, sentAt: trueTime() });
    const outgoing = request({ socketPath, path, signal, method: 'POST' }).end(body);
    const [response] = (await once(outgoing, 'response')) as [IncomingMessage];
    return (await text(response)) as Reply;
  }

  const deduplicatedFor = `${KEYS_KEPT_MS}ms` as const;
  const reconcile = {
    after: `${REQUEST_VALID_MS + 600}ms` as const,
    ask: async (call: ProviderCall<typeof purchase>) => ({ outcome: FINDINGS[await post('/find', call)] }),
  };
  type Declared = Parameters<typeof defineEffect<typeof purchase>>[0]['recovery'];
  const charge = (name: Recovery, recovery: Declared) =>
    defineEffect({
      name,
      input: purchase,
      recovery,
      timeLimit: '1s',
      backoff: { first: '200ms', longest: '1s' },
      async send(call) {
        const reply = await post('/charge', call).catch((error) => {
          throw error.syscall === 'connect' ? call.notSent(error) : error;
        });
        if (reply === 'busy') throw call.notSent();
        if (reply === 'declined') throw call.refuse();
      },
    });
  return {
    deduplicated: charge('deduplicated', { deduplicatedFor }),
    reconciled: charge('reconciled', { reconcile }),
    both: charge('both', { deduplicatedFor, reconcile }),
    repeatable: charge('repeatable', 'repeatable'),
    manual: charge('manual', 'manual'),
  };
}
