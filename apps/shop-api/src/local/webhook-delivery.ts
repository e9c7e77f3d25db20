import { setTimeout as sleep } from 'node:timers/promises';
import Stripe from 'stripe';
import type { PaymentIntent } from './payment-ledger.js';

const DELAYS_MS = [1000, 1000, 2000, 4000, 8000, 16_000, 32_000, 64_000];
const TIME_LIMIT_MS = 10_000;

interface Endpoint {
  readonly url: string;
  readonly secret: string;
}

/** Posts a payment's event once, signed as Stripe signs. */
export function postEvent({ url, secret }: Endpoint, payment: PaymentIntent): Promise<Response> {
  const type = payment.status === 'succeeded' ? 'payment_intent.succeeded' : 'payment_intent.payment_failed';
  const payload = JSON.stringify({
    id: payment.id.replace('pi_', 'evt_'),
    object: 'event',
    type,
    data: { object: payment },
  });
  const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret });
  const headers = { 'content-type': 'application/json', 'stripe-signature': signature };
  return fetch(url, { method: 'POST', headers, body: payload, signal: AbortSignal.timeout(TIME_LIMIT_MS) });
}

/** Posts it until it is acknowledged, for about two minutes. */
export async function deliverWebhook(endpoint: Endpoint, payment: PaymentIntent, stopped: AbortSignal): Promise<void> {
  for (const delayMs of DELAYS_MS) {
    await sleep(delayMs, undefined, { ref: false });
    if (stopped.aborted) return;
    const response = await postEvent(endpoint, payment).catch(() => undefined);
    await response?.body?.cancel();
    if (response?.ok) return;
  }
}
