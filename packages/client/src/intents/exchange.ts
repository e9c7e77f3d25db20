import type { KeyReport } from '@semel/contract';
import { within } from '../delivery/retry.js';
import { type Reply, readAnswer, readError, readReport, type Verdict } from '../model/verdict.js';
import type { Run } from './deliver.js';
import type { Attempt } from './settings.js';

/** Makes one request for an intent and reads the reply. Never throws. */
export async function exchange({ intent, endsAt, signal, context }: Run, kind: Attempt['kind']): Promise<Verdict> {
  const { scope, owner } = intent.ledger;
  const { settings } = owner;
  const { key, mutation, supersedes } = intent.entry;
  // Left out rather than `undefined`, which a transformer would carry over the wire.
  const about = { mutation, ...(scope && { scope }) };
  const isSend = kind === 'send';
  const path = isSend ? intent.mutation : `semel.${kind}`;
  const input = isSend
    ? { ...(intent.input as object), idempotencyKey: key, $semel: { ...about, ...(supersedes && { supersedes }) } }
    : { ...about, key };

  const limitMs = Math.min(settings.retry.attemptTimeoutMs, endsAt - Date.now());
  const reply = (await within<Reply>(limitMs, signal, async (signal) => {
    try {
      return {
        data: await settings.transport(kind === 'lookup' ? 'query' : 'mutation', path, input, { signal, context }),
      };
    } catch (error) {
      return { error };
    }
  })) ?? { error: undefined };

  let verdict = 'error' in reply ? readError(reply.error) : (isSend ? readAnswer : readReport)(reply.data);
  if (Number.isFinite(verdict.serverTime)) {
    settings.skewMs = (verdict.serverTime as number) - Date.now();
    if (!isSend && 'data' in reply) intent.report = reply.data as KeyReport;
  }
  // That a question was turned down says nothing about the operation.
  if (!isSend && verdict.outcome.status === 'rejected') {
    verdict = { ...verdict, outcome: { ...verdict.outcome, status: 'unknown' } };
  }
  settings.onAttempt({ intent, key, kind, outcome: verdict.outcome });
  return verdict;
}
