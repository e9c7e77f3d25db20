import { fileURLToPath } from 'node:url';
import { z } from 'zod';

const wholeNumber = z.coerce.number().int();

const environment = z.object({
  PORT: wholeNumber.min(0).max(65_535).default(3000),
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/ }).optional(),
  SHOP_DATA: z.string().default(fileURLToPath(new URL('../.data/pglite', import.meta.url))),
  SMTP_URL: z.url({ protocol: /^smtps?$/ }).optional(),
  PAYMENTS_URL: z.url({ protocol: /^https?$/ }).optional(),
  PAYMENTS_KEY: z.string().default('sk_test_simulator'),
  PAYMENTS_WEBHOOK_SECRET: z.string().optional(),
  WORKER: z.stringbool().default(true),
  SHOP_LEASE_MS: wholeNumber.min(1).max(3_600_000).optional(),
});

export type Config = z.output<typeof environment>;

/** A variable that is empty counts as unset, and quotes that a .env file left around a value do not count. */
export function readConfig(env: NodeJS.ProcessEnv): Config {
  const given = Object.keys(environment.shape).map((name) => [
    name,
    env[name]?.trim().replace(/^(["'])(.*)\1$/, '$2') || undefined,
  ]);
  const parsed = environment.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  throw new Error(parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('\n'));
}
