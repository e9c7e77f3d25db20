import { createSemel } from '@semel/server';
import { contract } from '@semel/shop-contract';
import type { Queries } from './database/schema.js';
import type { Providers } from './local/providers.js';
import { defineReceipt } from './orders/receipt.js';
import { defineCharge } from './payments/charge.js';
import type { SignedIn } from './trpc.js';

const CALL_LIMIT_MS = { shortest: 2000, longest: 10_000 };

export type Shop = ReturnType<typeof createShop>;

/** The engine and its effects, which the router and the webhook share. */
export function createShop(db: Queries, providers: Providers, leaseMs = 30_000) {
  // The call of a process that died is waited for until its time limit, so a short lease shortens that too.
  const callLimitMs = Math.min(Math.max(leaseMs, CALL_LIMIT_MS.shortest), CALL_LIMIT_MS.longest);
  const sendReceipt = defineReceipt(providers.smtpUrl, `${callLimitMs}ms`);
  const chargeCard = defineCharge(providers.payments, `${callLimitMs}ms`);
  const semel = createSemel({
    db,
    contract,
    scope: (ctx: SignedIn) => ctx.customer,
    effects: [sendReceipt, chargeCard],
    lease: `${leaseMs}ms`,
    onError: (error, { task, effect }) =>
      console.error(`[${effect ?? task}] ${error instanceof Error ? error.message : error}`),
  });
  return { db, semel, sendReceipt, chargeCard };
}
