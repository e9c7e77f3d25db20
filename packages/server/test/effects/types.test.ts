import { typeErrors } from '@semel/harness';
import { beforeAll, expect, test } from 'vitest';

const PRELUDE = `import { defineEffect, type SemelRuntime, type Step, type TransactionTools } from '@semel/server';
import { z } from 'zod';
declare const [step, tools, semel]: [Step<unknown>, TransactionTools<unknown>, SemelRuntime];
const schemas = { name: 'charge', input: z.object({ cents: z.int() }), output: z.object({ id: z.string() }), refusal: z.object({ reason: z.enum(['stolen', 'poor']) }) };
const charge = defineEffect({ ...schemas, recovery: 'manual', send: () => ({ id: 'p' }) });
const signed = { providerKey: 'k', actor: 'me', reason: 'why' };
export const used = [step, tools, semel, charge, signed];
`;

const INFERRED = `const pay = defineEffect({
  ...schemas,
  reference: (payment) => payment.id,
  whenNotHappened: { reason: 'poor' },
  recovery: { deduplicatedFor: '24h', reconcile: { after: '1m', async ask({ input }) {
    if (input.cents === 0) return { outcome: 'did_not_happen' };
    if (input.cents === 1) return { outcome: 'refused', details: { reason: 'stolen' } };
    return input.cents === 2 ? { outcome: 'happened', value: { id: 'p' } } : { outcome: 'cannot_tell' };
  } } },
  async send({ input, refuse }) {
    if (input.cents > 9) throw refuse({ reason: 'poor' });
    return { id: 'p' };
  },
});
const payment = await step.effect('pay', pay, { cents: 1 });
export const told: 'stolen' | 'poor' | number = payment.refused ? payment.details.reason : payment.value.id.length;
await semel.resolveEffect(pay, { ...signed, outcome: 'happened', value: { id: 'p' } });
defineEffect({ name: 'mail', input: z.string(), recovery: { reconcile: { after: '1m', ask: () => ({ outcome: 'happened' }) } }, send({ refuse }) { throw refuse(); } });`;

const MISTAKES: [string, string, RegExp][] = [
  [
    'an effect without a recovery',
    "defineEffect({ ...schemas, send: () => ({ id: 'p' }) });",
    /Property 'recovery' is missing/,
  ],
  [
    'an empty recovery',
    "defineEffect({ ...schemas, recovery: {}, send: () => ({ id: 'p' }) });",
    /Type '\{\}' is not assignable/,
  ],
  [
    'an undeclared refusal',
    "defineEffect({ ...schemas, recovery: 'manual', send({ refuse }) { throw refuse({ reason: 'bored' }); } });",
    /"bored"/,
  ],
  [
    'a finding without its value',
    "defineEffect({ ...schemas, send: () => ({ id: 'p' }), recovery: { reconcile: { after: '1m', ask: () => ({ outcome: 'happened' }) } } });",
    /'value' is missing/,
  ],
  [
    'a value that is read before the refusal is ruled out',
    "(await step.effect('pay', charge, { cents: 1 })).value;",
    /Property 'value' does not exist/,
  ],
  ['a wrong input', "tools.enqueue(charge, { cents: '1' });", /'string' is not assignable to type 'number'/],
  [
    'a resolution without its value',
    "semel.resolveEffect(charge, { ...signed, outcome: 'happened' });",
    /'value' is missing/,
  ],
];

let errors: Record<string, string>;
beforeAll(async () => {
  const sources = [INFERRED, ...MISTAKES.map(([, source]) => source)];
  errors = await typeErrors(
    import.meta.url,
    Object.fromEntries(sources.map((source, n) => [`${n}.ts`, PRELUDE + source])),
  );
});

test('refusals, findings and resolutions are typed without a cast', () => {
  expect(errors['0.ts']).toBe('');
});

test.each(MISTAKES.map(([name, , message], n) => ({ name, message, n })))(
  '$name does not compile',
  ({ message, n }) => {
    expect(errors[`${n + 1}.ts`]).toMatch(message);
  },
);
