import type { Duration } from '@semel/contract';
import { defineEffect } from '@semel/server';
import { createTransport } from 'nodemailer';
import { z } from 'zod';

interface SmtpError {
  readonly code?: string;
  readonly syscall?: string;
  readonly responseCode?: number;
}

function addressOf(customer: string): string {
  return `${customer.replace(/[^a-z0-9]+/gi, '-').slice(0, 64)}@customers.example`;
}

export function defineReceipt(smtpUrl: string, timeLimit: Duration) {
  const transport = createTransport(smtpUrl);
  return defineEffect({
    name: 'receipt',
    input: z.object({ orderId: z.string(), customer: z.string(), sku: z.string(), quantity: z.int(), cents: z.int() }),
    // SMTP neither recognises a repeat nor answers questions, so a message that may have arrived is not sent again.
    recovery: 'manual',
    timeLimit,
    async send({ input: order, providerKey, refuse, notSent }) {
      try {
        await transport.sendMail({
          from: 'receipts@shop.example',
          to: addressOf(order.customer),
          messageId: `<${providerKey}@shop.example>`,
          subject: `Your order ${order.orderId}`,
          text: `Thank you for ordering ${order.quantity} of ${order.sku}, for $${(order.cents / 100).toFixed(2)}.\n`,
        });
      } catch (error) {
        const { code, syscall, responseCode = 0 } = error as SmtpError;
        const neverConnected = syscall === 'connect' || code === 'EDNS' || code === 'EAUTH';
        const turnedDown = (code === 'EENVELOPE' || code === 'EMESSAGE') && responseCode >= 400;
        if (turnedDown && responseCode >= 500) throw refuse();
        throw neverConnected || turnedDown ? notSent(error) : error;
      }
    },
  });
}
