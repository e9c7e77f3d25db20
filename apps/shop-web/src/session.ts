import { createStore, type Store } from './store.js';

/** DEMO ONLY: the shop takes the name as the whole sign-in. */
export const CUSTOMERS: readonly string[] = ['customer-a', 'customer-b', 'customer-c'];

const REMEMBERED = 'shop.customer';

function remembered(): string {
  const name = localStorage.getItem(REMEMBERED);
  return CUSTOMERS.find((known) => known === name) ?? 'customer-a';
}

/** Who is signed in. Like a cookie, it is shared by every tab. */
export const customer: Store<string> = createStore(remembered());

customer.subscribe(() => localStorage.setItem(REMEMBERED, customer.get()));
addEventListener('storage', ({ key }) => key === REMEMBERED && customer.set(remembered()));
