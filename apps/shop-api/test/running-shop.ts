import { type Child, createDatabase, type ScriptOptions, startScript } from '@semel/harness';
import superjson from 'superjson';
import type { SimulatorControls, SimulatorReport } from '../dist/local/payment-simulator.js';

export { signIn } from '../dist/tour/customer.js';

const UNSET = Object.fromEntries(
  ['DATABASE_URL', 'SMTP_URL', 'PAYMENTS_URL', 'PAYMENTS_WEBHOOK_SECRET', 'WORKER', 'SHOP_LEASE_MS'].map((name) => [
    name,
    undefined,
  ]),
);

export const WATCHED = { preload: [new URL('./watch-boundaries.mjs', import.meta.url)] };

export function launch(script: string, env: NodeJS.ProcessEnv, options: ScriptOptions = {}): Child {
  return startScript(new URL(`../dist/${script}`, import.meta.url), {
    ...options,
    env: { ...UNSET, PORT: '0', ...env },
  });
}

/** The built shop, in a process of its own. */
export async function startShop(env: NodeJS.ProcessEnv, options?: ScriptOptions) {
  const child = launch('main.js', env, options);
  const [url] = await child.printed(/http:\/\/127\.0\.0\.1:\d+(?=\D)/);

  /** One request with no retry, as any tRPC client would send it. */
  async function post(path: string, input: object, customer = 'ada') {
    const response = await fetch(`${url}/trpc/${path}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${customer}`, 'content-type': 'application/json' },
      body: superjson.stringify(input),
    });
    const { result, error } = await response.json();
    const value = result && superjson.deserialize<Record<string, unknown>>(result.data);
    return {
      status: response.status,
      value,
      ...(error && { code: error.json.data.semel?.code, info: error.json.data.semel }),
    };
  }
  return { url, child, post };
}

/** The payment simulator, in a process of its own. */
export async function startSimulator() {
  const child = launch('local/main.js', {});
  const [, url = ''] = await child.printed(/PAYMENTS_URL=(\S+) /);
  const control = async (changes: SimulatorControls): Promise<SimulatorReport> =>
    (await fetch(`${url}/_simulator`, { method: 'POST', body: JSON.stringify(changes) })).json();
  return { url, control, report: () => control({}), close: child.close };
}

export async function shopDatabase() {
  const { url, query } = await createDatabase();
  return {
    url,
    query,
    orders: () => query<{ id: string; status: string; payment_id: string }>('select * from shop.orders'),
    unitsTaken: async () =>
      (await query<{ n: number }>(`select (1000000 - stock)::int as n from shop.products where sku = 'X'`))[0]?.n,
  };
}
