import { useState } from 'react';
import type { Client } from '../../src/index.js';
import { useIntent, usePendingIntents } from '../../src/react/index.js';
import type { contract } from './contract.js';

/** A form with no guard of its own: its buttons are never disabled. */
export function Form({ shop }: { shop: Client<typeof contract> }) {
  const order = useIntent(shop.orders.create, { slot: 'checkout' });
  const pending = usePendingIntents(shop);
  const [sku, setSku] = useState('X');
  const input = () => ({ sku, quantity: 1, traceId: `${Math.random()}` });
  const actions = {
    order: () => order.send(input()),
    second: () => order.send(input(), { supersedes: order.intent }),
    seal: () => order.intent?.seal(),
    reset: order.reset,
  };
  const outcome = order.outcome;
  return (
    <>
      <input value={sku} onChange={(event) => setSku(event.target.value)} />
      {Object.entries(actions).map(([name, action]) => (
        <button key={name} id={name} type="button" onClick={action}>
          {name}
        </button>
      ))}
      <p id="status">{order.status}</p>
      <p id="code">{outcome && 'code' in outcome ? outcome.code : ''}</p>
      <p id="message">{outcome && 'message' in outcome ? outcome.message : ''}</p>
      <p id="refusal">{order.refusal?.code}</p>
      <p id="pending">{pending.length}</p>
    </>
  );
}
