import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { type Handler, sendJson } from './server.js';

const BUILT_PAGE = fileURLToPath(new URL('../../../shop-web/dist', import.meta.url));

/** Serves apps/shop-web as it is on disk, so the page may be built or rebuilt while the shop runs. */
export function webPage(): Handler {
  const files = sirv(BUILT_PAGE, { dev: true, etag: true });
  const message =
    'There is nothing at this path. The API is at /trpc, and the page is at / once `npm run build` has run.';
  return (request, response) => files(request, response, () => sendJson(response, 404, { message }));
}
