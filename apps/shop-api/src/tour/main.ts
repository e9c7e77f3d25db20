import { CONSOLE_ENTRY } from '../http/console.js';
import { providers, server } from '../main.js';
import { walkThrough } from './steps.js';

await walkThrough(server.url, providers.simulator);
console.log(`\nThe shop keeps serving at ${server.url}. Press Ctrl+C to stop it.`);
console.log(`See these operations in the console: ${server.url}${CONSOLE_ENTRY}`);
