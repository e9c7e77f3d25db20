import type { Outcome, StopCode } from '@semel/client';

export interface Wording {
  readonly title: string;
  readonly detail: string;
}

export const shortId = (orderId: string): string => `#${orderId.slice(0, 8)}`;

const FAILURES: Record<string, (details: { available?: number }) => string> = {
  OUT_OF_STOCK: ({ available }) => (available ? `Only ${available} are left.` : 'That piece is sold out.'),
  UNKNOWN_SKU: () => 'That piece is no longer in the shop.',
  CARD_DECLINED: () => 'The card was declined. Nothing was charged.',
  ORDER_NOT_FOUND: () => 'That order is already gone.',
  PAID_BY_CARD: () => 'An order that was paid by card cannot be cancelled here.',
};

const DOUBTS: Partial<Record<StopCode, string>> = {
  UNREACHABLE: 'No answer came back. The shop may or may not have it.',
  NOT_SEEN: 'The shop has not seen it, but it could still be on its way.',
  IN_PROGRESS: 'The shop has it and is still working on it.',
  NEEDS_REVIEW: 'The shop has it, and a person has to check the payment.',
  WINDOW_PASSED: 'It is more than a day old, so it will not be sent unless you say so.',
};

export function wordOutcome(outcome: Outcome, noun: 'order' | 'cancellation'): Wording {
  switch (outcome.status) {
    case 'succeeded': {
      const { orderId } = outcome.value as { orderId: string };
      const how = outcome.replayed ? 'An earlier attempt had gone through, and it was not done again.' : 'Thank you.';
      return { title: `Order ${shortId(orderId)} is ${noun === 'order' ? 'placed' : 'cancelled'}`, detail: how };
    }
    case 'failed': {
      const { code, details } = outcome.failure;
      return { title: `The ${noun} was declined`, detail: FAILURES[code]?.(details ?? {}) ?? code };
    }
    case 'result_expired': {
      const title = `This ${noun} ${outcome.state === 'succeeded' ? 'went through' : 'was declined'} earlier`;
      return {
        title,
        detail: outcome.reference ? `It is order ${shortId(outcome.reference)}.` : 'It was not sent again.',
      };
    }
    case 'sealed':
      return { title: `This ${noun} never ran, and never will`, detail: 'It is safe to start again.' };
    case 'rejected': {
      const twin = `An equal ${noun} may already have gone through. Look at that one first.`;
      return { title: 'Nothing was done', detail: outcome.blockedBy ? twin : outcome.message };
    }
    case 'unknown':
      return {
        title: `We do not know yet if this ${noun} went through`,
        detail: DOUBTS[outcome.code] ?? outcome.message,
      };
  }
}
