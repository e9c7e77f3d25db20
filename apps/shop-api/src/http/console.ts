import { createConsole, tokenAccess } from '@semel/console';
import { nodeListener } from '@semel/console/node';
import type { Shop } from '../shop.js';
import type { Handler } from './server.js';

// A real app gives `authorize` its own staff sign-in.
const { token, authorize } = tokenAccess({ actor: 'demo operator', mayAct: true });

/** Opens the console, and signs the browser in to it. */
export const CONSOLE_ENTRY = `/console/?token=${token}`;

export function operatorConsole({ semel }: Shop): Handler {
  return nodeListener(createConsole({ semel, authorize, basePath: '/console' }));
}
