import type { SendOptions } from '../model/intent.js';

/** Makes one request to a procedure, by its path. It resolves with the data or rejects with tRPC's error. */
export type Transport = (
  type: 'query' | 'mutation',
  path: string,
  input: object,
  options: SendOptions,
) => Promise<unknown>;
