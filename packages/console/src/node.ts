import type { IncomingMessage, ServerResponse } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { ConsoleHandler } from './console.js';

/** The console for `node:http`, Express or Connect. Mount it before any body parser. */
export function nodeListener(
  handler: ConsoleHandler,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  return getRequestListener(handler, { overrideGlobalObjects: false });
}
