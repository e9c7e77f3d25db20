import { randomUUID } from 'node:crypto';
import type { Config } from '../config.js';
import { startMailSink } from './mail-sink.js';
import { type PaymentSimulator, startPaymentSimulator } from './payment-simulator.js';

export interface Providers {
  readonly smtpUrl: string;
  readonly payments: { readonly url: string; readonly key: string; readonly webhookSecret: string | undefined };
  /** Present if this process runs it. */
  readonly simulator: PaymentSimulator | undefined;
  /** Gives that simulator the shop's webhook, which a real provider is told in its dashboard. */
  sendEventsTo(url: string): void;
}

async function givenOrLocal<Local extends { url: string }>(url: string | undefined, start: () => Promise<Local>) {
  if (url) return { url, local: undefined };
  const local = await start();
  return { url: local.url, local };
}

/** The providers that the environment names, with a local stand-in for each that it does not. */
export async function connectProviders(config: Config): Promise<Providers> {
  const mail = await givenOrLocal(config.SMTP_URL, startMailSink);
  const payments = await givenOrLocal(config.PAYMENTS_URL, startPaymentSimulator);
  // There is no default secret: anyone who knew it could mark an order as paid.
  const webhookSecret = config.PAYMENTS_WEBHOOK_SECRET ?? (payments.local && `whsec_${randomUUID()}`);
  return {
    smtpUrl: mail.url,
    payments: { url: payments.url, key: config.PAYMENTS_KEY, webhookSecret },
    simulator: payments.local,
    sendEventsTo: (url) => payments.local?.control({ webhook: webhookSecret ? { url, secret: webhookSecret } : null }),
  };
}
