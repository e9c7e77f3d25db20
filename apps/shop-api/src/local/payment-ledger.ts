import { randomUUID } from 'node:crypto';

const KEY_LIFETIME_MS = 86_400_000;
const MAX_KEY_LENGTH = 255;
const MAX_AMOUNT = 99_999_999;
const MAX_PAYMENTS = 100_000;

/** What each of the simulator's cards does. Any other card is refused as unknown. */
export const CARDS: Readonly<Record<string, 'pays' | 'declines' | 'fails after paying'>> = {
  ok: 'pays',
  declined: 'declines',
  'lost-answer': 'pays',
  'server-error': 'fails after paying',
};

export interface PaymentIntent {
  readonly id: string;
  readonly object: 'payment_intent';
  readonly amount: number;
  readonly currency: string;
  readonly status: 'succeeded' | 'requires_payment_method';
  readonly metadata: Readonly<Record<string, string>>;
  readonly last_payment_error: object | null;
}

export interface Answer {
  readonly status: number;
  readonly body: object;
  readonly replayed?: boolean;
  /** The payment that this very request made. */
  readonly made?: PaymentIntent;
}

export function errorAnswer(status: number, type: string, message: string, more: object = {}): Answer {
  return { status, body: { error: { type, message, ...more } } };
}

function validate(form: URLSearchParams): Answer | undefined {
  const invalid = (param: string, message: string) => errorAnswer(400, 'invalid_request_error', message, { param });
  const amount = Number(form.get('amount'));
  if (!Number.isInteger(amount) || amount < 1 || amount > MAX_AMOUNT) {
    return invalid('amount', `The amount must be from 1 to ${MAX_AMOUNT}.`);
  }
  if (!form.get('currency')) return invalid('currency', 'The currency is missing.');
  if (Object.hasOwn(CARDS, form.get('payment_method') ?? '')) return undefined;
  return invalid('payment_method', `There is no such card. Try ${Object.keys(CARDS).join(', ')}.`);
}

/** The simulator's memory, under the idempotency rules that Stripe documents for its v1 API. */
export class PaymentLedger {
  readonly payments: PaymentIntent[] = [];
  readonly #keys = new Map<string, { parameters: string; usedAt: number; answer?: Answer }>();

  /** `processing` is awaited while the key is in use, which is when a duplicate conflicts. */
  async create(key: string | undefined, form: URLSearchParams, processing: () => Promise<void>): Promise<Answer> {
    form.sort();
    const parameters = form.toString();
    const refusal = this.#answerUsedKey(key, parameters) ?? validate(form);
    if (refusal) return refusal;
    if (this.payments.length >= MAX_PAYMENTS) {
      return errorAnswer(429, 'rate_limit_error', `The simulator holds ${MAX_PAYMENTS} payments. Restart it.`);
    }
    // Only a request that starts to execute uses its key up, and then whatever it answers is kept.
    const use = { parameters, usedAt: Date.now() };
    if (key !== undefined) this.#keys.set(key, use);
    await processing();
    const answer = this.#execute(form);
    Object.assign(use, { answer });
    return answer;
  }

  /** As if a day had passed: a key that is sent again makes another payment. */
  forgetKeys(): void {
    this.#keys.clear();
  }

  #answerUsedKey(key: string | undefined, parameters: string): Answer | undefined {
    if (key === undefined) return undefined;
    if (key.length > MAX_KEY_LENGTH) return errorAnswer(400, 'invalid_request_error', 'The key is too long.');
    const use = this.#keys.get(key);
    if (!use || Date.now() - use.usedAt >= KEY_LIFETIME_MS) return undefined;
    if (use.parameters !== parameters)
      return errorAnswer(400, 'idempotency_error', 'This key was used with other parameters.');
    if (use.answer) return { status: use.answer.status, body: use.answer.body, replayed: true };
    return errorAnswer(409, 'invalid_request_error', 'A request with this key is running.', {
      code: 'idempotency_key_in_use',
    });
  }

  #execute(form: URLSearchParams): Answer {
    const behaviour = CARDS[form.get('payment_method') ?? ''];
    const decline = { code: 'card_declined', decline_code: 'generic_decline', message: 'The card was declined.' };
    const metadata = [...form].flatMap(([name, value]) =>
      name.startsWith('metadata[') ? [[name.slice(9, -1), value]] : [],
    );
    const made: PaymentIntent = {
      id: `pi_${randomUUID().replaceAll('-', '')}`,
      object: 'payment_intent',
      amount: Number(form.get('amount')),
      currency: form.get('currency') ?? '',
      status: behaviour === 'declines' ? 'requires_payment_method' : 'succeeded',
      metadata: Object.fromEntries(metadata),
      last_payment_error: behaviour === 'declines' ? decline : null,
    };
    this.payments.push(made);
    if (behaviour === 'pays') return { status: 200, body: made, made };
    if (behaviour === 'declines')
      return { ...errorAnswer(402, 'card_error', decline.message, { ...decline, payment_intent: made }), made };
    return { ...errorAnswer(500, 'api_error', 'Something went wrong.'), made };
  }
}
