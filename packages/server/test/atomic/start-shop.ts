import { startScript } from '@semel/harness';
import { onTestFinished } from 'vitest';
import { clientOf } from '../support/app.js';
import type { ShopRouter } from './shop.js';
import type { ProcessOptions, Question } from './shop-process.js';

/** Starts a shop in another process, with a heap of 256 MB, for the length of the test. */
export async function startShop(database: Pick<ProcessOptions, 'driver' | 'url'>, options?: Partial<ProcessOptions>) {
  const child = startScript(new URL('./shop-process.ts', import.meta.url), {
    args: [JSON.stringify({ driver: database.driver, url: database.url, ...options })],
    env: { NODE_OPTIONS: '--max-old-space-size=256 --expose-gc' },
  });
  onTestFinished(child.close);
  const [, url = ''] = await child.printed(/serving (\S+)/);
  const { create } = clientOf<ShopRouter>(url).orders;
  return {
    child,
    url,
    order: (idempotencyKey: string, extra?: unknown) => create.mutate({ idempotencyKey, extra }),
    ask<Answer = number>(question: Question) {
      child.send(question);
      return child.message<Answer>();
    },
  };
}
