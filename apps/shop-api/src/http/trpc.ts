import { createHTTPHandler } from '@trpc/server/adapters/standalone';
import type { AppRouter } from '../router.js';
import { createContext } from '../trpc.js';
import type { Handler } from './server.js';

// Above Semel's limit for one input, so that an input which is too large is refused by name.
const MAX_BODY_BYTES = 16 << 20;

export function trpcHandler(router: AppRouter): Handler {
  return createHTTPHandler({
    router,
    createContext,
    basePath: '/trpc/',
    maxBodySize: MAX_BODY_BYTES,
    onError({ error, path }) {
      if (error.code === 'INTERNAL_SERVER_ERROR') console.error(`${path}: ${error.message}`);
    },
  });
}
