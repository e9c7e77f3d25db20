import type { Outcome } from '@semel/client';
import { type ReactNode, useState } from 'react';
import { type Order, shop, useOrders, useProducts } from './api.js';
import { OutcomeNotice } from './intents/outcome-notice.js';
import { shortId } from './intents/wording.js';
import { formatCents } from './money.js';

const SHOWN_ORDERS = 20;

export function OrderList(): ReactNode {
  const { data: orders, isError } = useOrders();
  const { data: products } = useProducts();
  const [cancelling, setCancelling] = useState<string>();
  const [refusal, setRefusal] = useState<Outcome>();

  async function cancel({ orderId }: Order): Promise<void> {
    if (cancelling === orderId) return;
    setCancelling(orderId);
    const outcome = await shop.orders.delete.intent({ orderId }).send();
    setCancelling(undefined);
    // An unknown outcome appears among the earlier requests, with its choices.
    setRefusal(outcome.status === 'failed' || outcome.status === 'rejected' ? outcome : undefined);
  }

  return (
    <section className="card" aria-labelledby="orders">
      <h2 id="orders">Your orders {orders && <span className="count">{orders.length}</span>}</h2>
      {refusal && <OutcomeNotice outcome={refusal} noun="cancellation" />}
      {isError && <p className="empty">The shop cannot be reached, so this list may be out of date.</p>}
      {orders?.length === 0 && <p className="empty">None yet.</p>}
      <ul className="orders">
        {orders?.slice(0, SHOWN_ORDERS).map((order) => (
          <li key={order.orderId}>
            <span>
              <strong>
                {order.quantity} × {products?.find(({ sku }) => sku === order.sku)?.name ?? order.sku}
              </strong>
              <small>
                {shortId(order.orderId)} · {order.placedAt.toLocaleString('en-GB')} · {order.status}
              </small>
            </span>
            {order.status === 'placed' && (
              <button type="button" aria-label={`Cancel order ${shortId(order.orderId)}`} onClick={() => cancel(order)}>
                {cancelling === order.orderId ? 'Cancelling…' : 'Cancel'}
              </button>
            )}
            <b>{formatCents(order.cents)}</b>
          </li>
        ))}
      </ul>
      {orders && orders.length > SHOWN_ORDERS && <p className="empty">The newest {SHOWN_ORDERS} are shown.</p>}
    </section>
  );
}
