import { getRequestListener } from '@hono/node-server';
import { createHttpHandler } from '@semel/server';
import { demoCustomer } from '../demo-sign-in.js';
import type { AppRouter } from '../router.js';
import type { Shop } from '../shop.js';
import type { Handler } from './server.js';

/** The same mutations as plain JSON, for curl and other languages. */
export function plainApi({ semel }: Shop, router: AppRouter): Handler {
  const handler = createHttpHandler({
    semel,
    router,
    basePath: '/api',
    createContext: ({ req }) => ({ customer: demoCustomer(req.headers.get('authorization')) }),
    openapi: { securitySchemes: { customer: { type: 'http', scheme: 'bearer' } } },
    onError({ error, req }) {
      if (error.code === 'INTERNAL_SERVER_ERROR') console.error(`${req.url}: ${error.message}`);
    },
  });
  return getRequestListener(handler, { overrideGlobalObjects: false });
}
