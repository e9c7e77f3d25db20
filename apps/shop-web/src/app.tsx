import type { ReactNode } from 'react';
import { OrderForm } from './checkout/order-form.js';
import { LooseEnds } from './intents/loose-ends.js';
import { NetworkPanel } from './network/network-panel.js';
import { TimelinePanel } from './network/timeline-panel.js';
import { OrderList } from './order-list.js';
import { CUSTOMERS, customer } from './session.js';
import { useStore } from './store.js';

export function App(): ReactNode {
  const signedIn = useStore(customer);
  return (
    <div className="page">
      <header>
        <div className="brand">
          <h1>Semel Pottery</h1>
          <p>Break the network however you like. One order stays one order.</p>
        </div>
        <label>
          Demo sign-in
          <select value={signedIn} onChange={({ target }) => customer.set(target.value)}>
            {CUSTOMERS.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      </header>
      <main key={signedIn}>
        <OrderForm />
        <LooseEnds />
        <OrderList />
      </main>
      <aside aria-label="Network">
        <NetworkPanel />
        <TimelinePanel />
      </aside>
    </div>
  );
}
