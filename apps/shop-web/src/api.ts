import type { AppRouter } from '@semel/shop-api';
import { createShopClient, type ShopClient } from '@semel/shop-client';
import { QueryClient, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { createTRPCClient, httpLink } from '@trpc/client';
import superjson from 'superjson';
import { faultyLink, network } from './network/faulty-link.js';
import { timeline } from './network/timeline.js';
import { customer } from './session.js';
import { useStore } from './store.js';

export const queryClient: QueryClient = new QueryClient();

const trpc = createTRPCClient<AppRouter>({
  links: [
    faultyLink,
    httpLink({ url: '/trpc', transformer: superjson, headers: () => ({ authorization: `Bearer ${customer.get()}` }) }),
  ],
});

export const shop: ShopClient = createShopClient(trpc, {
  scope: customer.get(),
  // Less patient than the default, so that an unknown outcome is only a moment away.
  retry: { maxAttempts: 4, firstDelay: '400ms' },
  onAttempt({ outcome }) {
    if (outcome.status !== 'unknown') void queryClient.invalidateQueries();
  },
});

customer.subscribe(() => {
  shop.semel.setScope(customer.get());
  timeline.set([]);
});

// The rest is for the demo's faults: a real network tells the client of a reconnect by itself.
let wasOffline = false;
network.subscribe(() => {
  if (wasOffline) void shop.semel.resume().then(() => queryClient.invalidateQueries());
  wasOffline = network.get() === 'offline';
});

let sending = 0;
shop.semel.subscribe(() => {
  const before = sending;
  sending = shop.semel.pending().filter(({ status }) => status === 'sending').length;
  const outage = network.get() === 'lose-answers' || network.get() === 'lose-requests';
  if (outage && before > 0 && sending === 0) network.set('working');
});

export type Product = Awaited<ReturnType<typeof trpc.products.list.query>>[number];
export type Order = Awaited<ReturnType<typeof trpc.orders.list.query>>[number];

export function useProducts(): UseQueryResult<Product[]> {
  return useQuery({ queryKey: ['products'], queryFn: () => trpc.products.list.query() });
}

export function useOrders(): UseQueryResult<Order[]> {
  return useQuery({ queryKey: ['orders', useStore(customer)], queryFn: () => trpc.orders.list.query() });
}
