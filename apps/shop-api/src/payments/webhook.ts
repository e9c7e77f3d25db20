import { SemelError } from '@semel/contract';
import Stripe from 'stripe';
import { type Handler, readBody, sendJson } from '../http/server.js';
import type { Shop } from '../shop.js';
import { resolutionOf } from './charge.js';

const MAX_EVENT_BYTES = 1 << 20;

/** Settles the charge that an event speaks of. However often the event arrives, it is applied once. */
async function applyEvent({ semel, chargeCard }: Shop, event: Stripe.Event): Promise<string> {
  if (event.type !== 'payment_intent.succeeded' && event.type !== 'payment_intent.payment_failed') return 'ignored';
  const providerKey = event.data.object.metadata?.provider_key;
  const resolution = resolutionOf(event.data.object);
  if (!providerKey || !resolution) return 'ignored';

  // The input is only what the event means here: a redelivery's other fields may differ.
  const call = { scope: 'provider:stripe', key: event.id, input: { providerKey, outcome: resolution.outcome } };
  const { value: status } = await semel.run('payments.webhook', call, async ({ tx }) => {
    const signature = { actor: 'Stripe webhook', reason: `Event ${event.id}` };
    return (await semel.resolveEffect(chargeCard, { ...resolution, ...signature, providerKey, tx })).status;
  });
  if (status === 'contradicted') console.error(`Event ${event.id} contradicts the record of charge ${providerKey}.`);
  return status;
}

/** Any answer but 200 makes the provider deliver the event again. */
export function paymentWebhook(shop: Shop, secret: string | undefined): Handler {
  return async (request, response) => {
    if (!secret) return sendJson(response, 503, { message: 'Set PAYMENTS_WEBHOOK_SECRET to receive events.' });
    const body = await readBody(request, MAX_EVENT_BYTES);
    if (!body) return sendJson(response, 413, { message: `An event has at most ${MAX_EVENT_BYTES} bytes.` });
    let event: Stripe.Event;
    try {
      event = Stripe.webhooks.constructEvent(body, request.headers['stripe-signature'] ?? '', secret);
    } catch {
      return sendJson(response, 400, { message: 'The event has no valid and recent Stripe-Signature.' });
    }
    try {
      sendJson(response, 200, { status: await applyEvent(shop, event) });
    } catch (error) {
      if (!(error instanceof SemelError)) throw error;
      // An expired result is that of an event which was applied long ago.
      sendJson(response, error.code === 'RESULT_EXPIRED' ? 200 : error.info.status, {
        code: error.code,
        message: error.message,
      });
    }
  };
}
