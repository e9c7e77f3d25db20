import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { type Handler, type Listening, listen, readBody, sendJson } from '../http/server.js';
import { type Answer, errorAnswer, type PaymentIntent, PaymentLedger } from './payment-ledger.js';
import { deliverWebhook } from './webhook-delivery.js';

const MAX_BODY_BYTES = 65_536;
const KEPT_REQUESTS = 10_000;

const controls = z
  .strictObject({
    /** How many of the coming payment requests are carried out and then not answered. */
    loseAnswers: z.int().min(0),
    processingMs: z.int().min(0).max(60_000),
    /** Off, a search finds nothing, as when Stripe's index is behind. */
    searchable: z.boolean(),
    /** Where the events of later payments go. */
    webhook: z.strictObject({ url: z.url(), secret: z.string() }).nullable(),
    forgetKeys: z.literal(true),
  })
  .partial();

export type SimulatorControls = z.infer<typeof controls>;

/** What the simulator really received and did. */
export interface SimulatorReport {
  readonly requests: { key: string | undefined; status: number; replayed: boolean; lost: boolean }[];
  readonly charges: PaymentIntent[];
}

export interface PaymentSimulator extends Listening {
  control(changes: SimulatorControls): void;
  report(): SimulatorReport;
}

function send(response: ServerResponse, { status, body, replayed }: Answer): void {
  if (replayed) response.setHeader('idempotent-replayed', 'true');
  sendJson(response, status, body);
}

async function readText(request: IncomingMessage): Promise<string> {
  return (await readBody(request, MAX_BODY_BYTES))?.toString() ?? '';
}

/** The part of Stripe's API that the shop uses, with controls under /_simulator. It forgets everything when it stops. */
export async function startPaymentSimulator(port = 0): Promise<PaymentSimulator> {
  const ledger = new PaymentLedger();
  const requests: SimulatorReport['requests'] = [];
  const settings: SimulatorControls = { searchable: true };
  const stopped = new AbortController();

  const report = () => ({ requests, charges: ledger.payments.filter(({ status }) => status === 'succeeded') });

  function control({ forgetKeys, ...changes }: SimulatorControls): void {
    if (forgetKeys) ledger.forgetKeys();
    Object.assign(settings, changes);
  }

  const create: Handler = async (request, response) => {
    if (request.method !== 'POST') return send(response, errorAnswer(404, 'invalid_request_error', 'Not simulated.'));
    const key = request.headersDistinct['idempotency-key']?.[0];
    const form = new URLSearchParams(await readText(request));
    const answer = await ledger.create(key, form, () => sleep(settings.processingMs ?? 0));
    const lost = Boolean(settings.loseAnswers || (answer.made && form.get('payment_method') === 'lost-answer'));
    if (settings.loseAnswers) settings.loseAnswers--;
    if (requests.push({ key, status: answer.status, replayed: answer.replayed ?? false, lost }) > KEPT_REQUESTS)
      requests.shift();
    if (lost) response.destroy();
    else send(response, answer);
    if (answer.made && settings.webhook) void deliverWebhook(settings.webhook, answer.made, stopped.signal);
  };

  const search: Handler = (request, response) => {
    const query = new URLSearchParams(request.url?.split('?')[1]).get('query') ?? '';
    const [, name = '', value] = /^metadata\['(\w+)'\]:'([^']*)'$/.exec(query) ?? [];
    if (!name)
      return send(response, errorAnswer(400, 'invalid_request_error', 'Only one metadata field can be searched.'));
    const data = settings.searchable ? ledger.payments.filter(({ metadata }) => metadata[name] === value) : [];
    sendJson(response, 200, { object: 'search_result', data, has_more: false, next_page: null });
  };

  const simulator: Handler = async (request, response) => {
    try {
      if (request.method === 'POST') control(controls.parse(JSON.parse(await readText(request))));
    } catch (error) {
      return sendJson(response, 400, { message: error instanceof z.ZodError ? z.prettifyError(error) : 'Send JSON.' });
    }
    sendJson(response, 200, report());
  };

  const server = await listen(port, {
    '/v1/payment_intents/search': search,
    '/v1/payment_intents': create,
    '/_simulator': simulator,
  });
  return {
    url: server.url,
    control,
    report,
    close() {
      stopped.abort();
      return server.close();
    },
  };
}
