import { setTimeout as sleep } from 'node:timers/promises';
import { SpanStatusCode } from '@opentelemetry/api';
import { SemelError } from '@semel/contract';
import type { Address } from '../model/address.js';
import { backoffMs } from '../model/backoff.js';
import { within } from '../model/deadline.js';
import { samePayload } from '../model/digests.js';
import { afterCommitting, asSemelError, inProgress } from '../model/refusals.js';
import { instruments, traced } from '../observe/telemetry.js';
import type { Core } from './core.js';
import { answerFromRecord } from './duplicate.js';
import type { Answer } from './outcome.js';
import { type Admitted, addressOfRequest, authorize, parseRequest, type Request } from './request.js';

const WAIT_BACKOFF = { firstMs: 10, longestMs: 200 };

/** An operation that some other attempt is working on. */
export interface Busy {
  readonly busy: true;
  readonly retryAfterMs?: number;
}

/** Runs or replays an admitted attempt: atomically, or in steps. */
export type Strategy = (admitted: Admitted) => Promise<Answer | Busy>;

/** The one way into the engine. Whatever it throws is a `SemelError`. */
export function execute(core: Core, request: Request, strategy: Strategy): Promise<Answer> {
  const { id } = request.mutation;
  return traced(`semel.mutation ${id}`, { 'semel.mutation': id }, async (span) => {
    const count = (outcome: string, replayed: boolean) => {
      const labels = { 'semel.mutation': id, 'semel.outcome': outcome, 'semel.replayed': replayed };
      const { attempts, replays, mismatches } = instruments();
      span.setAttributes(labels);
      attempts.add(1, labels);
      if (replayed) replays.add(1, { 'semel.mutation': id });
      if (outcome === 'payload_mismatch') mismatches.add(1, { 'semel.mutation': id });
    };
    try {
      const address = addressOfRequest(request);
      span.setAttribute('semel.operation_id', address.id);
      const answer = await attempt(core, request, address, strategy);
      count('succeeded', answer.replayed);
      return answer;
    } catch (thrown) {
      const error = asSemelError(thrown);
      count(error.code.toLowerCase(), error.info.replayed ?? false);
      if (error.info.status >= 500) span.setStatus({ code: SpanStatusCode.ERROR });
      throw error;
    }
  });
}

async function attempt(core: Core, request: Request, address: Address, strategy: Strategy): Promise<Answer> {
  const admitted = await parseRequest(request, address);
  if (admitted instanceof SemelError) return replayInadmissible(core, request, address, admitted);
  if (request.authorize) await authorize(request, admitted.input);
  const waitEndsAt = performance.now() + request.mutation.policy.waitMs;
  for (let waits = 1; ; waits++) {
    // Once it has met a running attempt, a failure of its own no longer shows that nothing ran.
    const result = await (waits === 1 ? strategy(admitted) : strategy(admitted).catch(keepDoubt));
    if (!('busy' in result)) return result;
    const leftMs = waitEndsAt - performance.now();
    if (leftMs <= 0) throw inProgress(address, result.retryAfterMs);
    // The wait holds no connection. An attempt in this process says when it ends; any other is polled.
    const twin = core.attempts.get(address.id);
    await (twin
      ? within(leftMs, twin.changed()).catch(() => {})
      : sleep(Math.min(leftMs, backoffMs(WAIT_BACKOFF, waits))));
  }
}

function keepDoubt(error: unknown): never {
  throw asSemelError(error).info.retryable ? afterCommitting(error) : error;
}

/** An exact resend is answered from its record even if today's contract would refuse it. */
async function replayInadmissible(
  core: Core,
  request: Request,
  address: Address,
  refusal: SemelError,
): Promise<Answer> {
  await core.registry.prepare(request.mutation);
  const record = await core.records.find(address);
  const digests = { sent: request.payload.sent, meaning: undefined };
  if (!record || (record.digests !== null && !samePayload(record.digests, digests, core.keyring, address.id)))
    throw refusal;
  // Only an input that an earlier contract accepted may reach `authorize` unparsed.
  if (request.authorize && record.digests !== null) await authorize(request, request.payload.input);
  const answer = await answerFromRecord(core, request.mutation, address, digests, record);
  if (!answer) throw inProgress(address);
  return answer;
}
