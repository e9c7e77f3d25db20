import { randomUUID } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import { startScript } from '@semel/harness/parts';

/** What happens to one coming call. `lose-answer` and `hang` do charge; the others do not. */
export type Fault = 'lose-request' | 'lose-answer' | 'hang' | 'busy' | 'decline';

export interface Call {
  readonly to: string;
  readonly providerKey: string;
}

export interface Received {
  readonly calls: Call[];
  /** The calls that moved money. */
  readonly charges: Call[];
  questions: number;
}

export function post(url: string, body: unknown, signal?: AbortSignal) {
  return fetch(url, { method: 'POST', body: JSON.stringify(body), signal });
}

let listening: Promise<AddressInfo> | undefined;

/** A new account at the simulator, which is started once for each test file. */
export async function openAccount(...faults: Fault[]) {
  listening ??= startScript(new URL('./provider-process.ts', import.meta.url)).message<AddressInfo>();
  const url = `http://127.0.0.1:${(await listening).port}/${randomUUID()}`;
  const tell = async (action: string, body: unknown = {}) =>
    (await (await post(`${url}/${action}`, body)).json()) as Received;
  await tell('faults', faults);
  return {
    url,
    inject: (...coming: Fault[]) => tell('faults', coming),
    received: () => tell('received'),
    /** Ends the window in which it recognises the provider keys that it has seen. */
    forgetKeys: () => tell('forget'),
    async counts() {
      const { calls, charges } = await tell('received');
      return { calls: calls.length, charges: charges.length };
    },
  };
}
