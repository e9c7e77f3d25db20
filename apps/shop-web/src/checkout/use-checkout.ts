import type { Intent, Outcome } from '@semel/client';
import { useIntent } from '@semel/client/react';
import { shop } from '../api.js';

export interface Basket {
  readonly sku: string;
  readonly quantity: number;
  /** Absent for payment on delivery. */
  readonly card?: string;
}

export interface Checkout {
  readonly loading: boolean;
  readonly intent: Intent | undefined;
  readonly outcome: Outcome | undefined;
  /** What the intent was made with, which after a reload is all that is left of the form. */
  readonly basket: Basket | undefined;
  place(basket: Basket, supersedes?: Intent): void;
  reset(): void;
}

/** One form over two mutations. It shows whichever of them holds an intent. */
export function useCheckout(): Checkout {
  const onDelivery = useIntent(shop.orders.create, { slot: 'checkout' });
  const byCard = useIntent(shop.checkout.pay, { slot: 'checkout' });
  const { intent, outcome, status, reset } =
    byCard.intent || (byCard.outcome && !onDelivery.intent) ? byCard : onDelivery;
  return {
    loading: status === 'loading',
    intent,
    outcome,
    basket: intent?.input,
    reset,
    place({ sku, quantity, card }, supersedes) {
      // The other way to pay may still be showing a rejection.
      void (card ? onDelivery : byCard).reset();
      void (card
        ? byCard.send({ sku, quantity, card }, { supersedes })
        : onDelivery.send({ sku, quantity }, { supersedes }));
    },
  };
}
