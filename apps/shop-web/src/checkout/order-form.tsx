import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useProducts } from '../api.js';
import { Choices } from '../intents/choices.js';
import { OutcomeNotice } from '../intents/outcome-notice.js';
import { formatCents } from '../money.js';
import { ProductChoice } from './product-choice.js';
import { type Basket, useCheckout } from './use-checkout.js';

const PAYMENTS = [
  ['', 'Pay on delivery'],
  ['ok', 'Test card that pays'],
  ['declined', 'Test card that is declined'],
  ['lost-answer', 'Test card whose answer is lost'],
];

export function OrderForm(): ReactNode {
  const { data: products = [], isError } = useProducts();
  const { loading, intent, outcome, place, reset, ...checkout } = useCheckout();
  const [draft, setDraft] = useState<Basket>({ sku: 'X', quantity: 1 });
  const basket = checkout.basket ?? draft;
  const edit = (change: Partial<Basket>) => setDraft({ ...draft, ...change });
  const cents = (products.find(({ sku }) => sku === basket.sku)?.cents ?? 0) * basket.quantity;

  // A button that was pressed is often replaced by the next one, and the keyboard must not lose its place.
  const actions = useRef<HTMLDivElement>(null);
  const used = useRef(false);
  useEffect(() => {
    const focused = document.activeElement;
    if (used.current && (focused === document.body || focused?.matches(':disabled'))) actions.current?.focus();
  });

  return (
    <section className="card" aria-labelledby="new-order" onFocus={() => (used.current = true)}>
      <h2 id="new-order">New order</h2>
      <form
        id="order"
        onSubmit={(event) => {
          event.preventDefault();
          place(basket);
        }}
      >
        <fieldset disabled={intent !== undefined}>
          <div className="products" role="radiogroup" aria-label="Piece">
            {products.map((product) => (
              <ProductChoice
                key={product.sku}
                product={product}
                chosen={product.sku === basket.sku}
                onChoose={() => edit({ sku: product.sku })}
              />
            ))}
          </div>
          {isError && products.length === 0 && <p className="empty">The catalogue could not be loaded.</p>}
          <div className="fields">
            <label>
              Quantity
              <input
                type="number"
                required
                min={1}
                max={999}
                value={basket.quantity || ''}
                onChange={({ target }) => edit({ quantity: target.valueAsNumber || 0 })}
              />
            </label>
            <label>
              Payment
              <select value={basket.card ?? ''} onChange={({ target }) => edit({ card: target.value || undefined })}>
                {PAYMENTS.map(([card, title]) => (
                  <option key={card} value={card}>
                    {title}
                  </option>
                ))}
              </select>
            </label>
            <p className="total">
              Total <strong>{formatCents(cents)}</strong>
            </p>
          </div>
        </fieldset>
      </form>

      <div ref={actions} tabIndex={-1} className="actions">
        {(intent || outcome) && (
          <OutcomeNotice outcome={outcome} noun="order" busy={intent?.status === 'sending'} intentKey={intent?.key}>
            {intent && outcome?.status === 'unknown' && (
              <Choices intent={intent} noun="order" onSecondOrder={() => place(basket, intent)} />
            )}
            {intent && outcome && outcome.status !== 'unknown' && (
              <button type="button" onClick={reset}>
                Start a new order
              </button>
            )}
          </OutcomeNotice>
        )}
        {!intent && (
          <button type="submit" form="order" className="primary" disabled={loading}>
            {basket.card ? 'Pay and order' : 'Place order'}
          </button>
        )}
      </div>
    </section>
  );
}
