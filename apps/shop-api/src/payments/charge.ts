import type { Duration } from '@semel/contract';
import { defineEffect } from '@semel/server';
import Stripe from 'stripe';
import { z } from 'zod';

const { StripeAuthenticationError, StripeCardError, StripeInvalidRequestError, StripeRateLimitError } = Stripe.errors;

export interface PaymentAccount {
  readonly url: string;
  readonly key: string;
}

export type ChargeCard = ReturnType<typeof defineCharge>;

/** What a payment proves about its charge; nothing while it is still under way. */
export function resolutionOf({ id, status, last_payment_error: error }: Stripe.PaymentIntent) {
  if (status === 'succeeded') return { outcome: 'happened', value: { paymentId: id } } as const;
  if (status !== 'canceled' && !(status === 'requires_payment_method' && error)) return undefined;
  return { outcome: 'refused', details: { reason: error?.message ?? 'The payment was cancelled.' } } as const;
}

function connect({ url, key }: PaymentAccount, signal: AbortSignal): Stripe {
  const { hostname, port, protocol } = new URL(url);
  const secure = protocol === 'https:';
  return new Stripe(key, {
    host: hostname,
    port: port || (secure ? 443 : 80),
    protocol: secure ? 'https' : 'http',
    telemetry: false,
    maxNetworkRetries: 0,
    // The default client resends once after a closed connection, even with retries off, and cannot be aborted.
    httpClient: Stripe.createFetchHttpClient((target: string | URL | Request, init?: RequestInit) =>
      fetch(target, { ...init, signal }),
    ),
  });
}

function isCertainlyUnsent(error: unknown): boolean {
  if (error instanceof StripeAuthenticationError || error instanceof StripeRateLimitError) return true;
  const syscall = (error as { detail?: { cause?: { syscall?: string } } }).detail?.cause?.syscall;
  return syscall === 'connect' || syscall === 'getaddrinfo';
}

export function defineCharge(account: PaymentAccount, timeLimit: Duration) {
  return defineEffect({
    name: 'charge',
    input: z.object({ orderId: z.string(), cents: z.int(), card: z.string() }),
    output: z.object({ paymentId: z.string() }),
    refusal: z.object({ reason: z.string() }),
    whenNotHappened: { reason: 'The card was not charged.' },
    reference: ({ paymentId }) => paymentId,
    timeLimit,
    maxAttempts: 12,
    backoff: { first: '250ms', longest: timeLimit },
    recovery: {
      deduplicatedFor: '24h',
      reconcile: {
        after: '2s',
        async ask({ providerKey, signal }) {
          const query = `metadata['provider_key']:'${providerKey}'`;
          const [payment] = (await connect(account, signal).paymentIntents.search({ query })).data;
          // Stripe's search can lag, so finding nothing does not prove that nothing happened.
          return (payment && resolutionOf(payment)) ?? { outcome: 'cannot_tell' };
        },
      },
    },
    async send({ input, providerKey, signal, refuse, notSent }) {
      const payment = await connect(account, signal)
        .paymentIntents.create(
          {
            amount: input.cents,
            currency: 'usd',
            payment_method: input.card,
            confirm: true,
            automatic_payment_methods: { enabled: true, allow_redirects: 'never' },
            metadata: { provider_key: providerKey, order_id: input.orderId },
          },
          { idempotencyKey: providerKey },
        )
        .catch((error: unknown) => {
          if (error instanceof StripeCardError || error instanceof StripeInvalidRequestError) {
            throw refuse({ reason: error.message });
          }
          throw isCertainlyUnsent(error) ? notSent(error) : error;
        });
      const resolution = resolutionOf(payment);
      if (!resolution) throw new Error(`Payment ${payment.id} is ${payment.status}. Its webhook will settle it.`);
      if (resolution.outcome === 'refused') throw refuse(resolution.details);
      return resolution.value;
    },
  });
}
