export type { Authorize, Operator } from './access.js';
export { type ConsoleHandler, type ConsoleOptions, createConsole } from './console.js';
export { type TokenAccess, tokenAccess } from './token.js';
