import { createShopClient, type ShopClient } from '@semel/shop-client';
import { createTRPCClient, httpLink, type TRPCClient } from '@trpc/client';
import superjson from 'superjson';
import type { AppRouter } from '../router.js';

export interface Customer {
  readonly shop: ShopClient;
  readonly trpc: TRPCClient<AppRouter>;
  /** The same customer on another device. */
  another(): Customer;
  /** The shop will carry out the next mutation, and the network will lose its answer. */
  loseNextAnswer(): void;
}

/** A signed-in customer with the generated client. */
export function signIn(shopUrl: string, name: string): Customer {
  let losing = false;
  const link = httpLink({
    url: `${shopUrl}/trpc`,
    transformer: superjson,
    headers: { authorization: `Bearer ${name}` },
    async fetch(url, init) {
      const response = await fetch(url, init);
      if (!losing || init?.method !== 'POST') return response;
      losing = false;
      await response.body?.cancel();
      throw new TypeError('The answer was lost.');
    },
  });
  const trpc = createTRPCClient<AppRouter>({ links: [link] });
  return {
    shop: createShopClient(trpc, { scope: name }),
    trpc,
    another: () => signIn(shopUrl, name),
    loseNextAnswer() {
      losing = true;
    },
  };
}
