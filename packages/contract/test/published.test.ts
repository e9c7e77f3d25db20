import { expect, test } from 'vitest';
import { z } from 'zod';
import { defineContract, mutation, policyMarkdown, publishPolicy } from '../src/index.js';

const policy = publishPolicy(
  defineContract(
    {
      payouts: {
        send: mutation({
          id: 'transfers.send',
          input: z.object({ to: z.array(z.string()), memo: z.string(), traceId: z.string() }),
          errors: { NO_FUNDS: { status: 402 } },
          equivalence: { ignore: ['traceId'], unordered: ['to'], normalize: { memo: (memo) => memo.trim() } },
          inFlight: { wait: '5000ms' },
          isolation: 'serializable',
          retention: { result: 'never', summary: 'forever' },
          opaqueKeys: 'refuse',
          sensitive: true,
        }),
      },
      ping: mutation({ key: 'optional' }),
    },
    { title: 'Bank', scope: 'the account' },
  ),
);

test('the published policy is plain JSON that holds every declared choice', () => {
  expect(JSON.parse(JSON.stringify(policy))).toStrictEqual(policy);
  expect(policy.mutations[0]).toEqual({
    id: 'transfers.send',
    path: 'payouts.send',
    description: null,
    key: 'required',
    opaqueKeys: 'refuse',
    equivalence: { ignore: ['traceId'], unordered: ['to'], normalize: ['memo'] },
    inFlight: { wait: '5s' },
    isolation: 'serializable',
    timeLimit: '30s',
    storedFailures: [{ code: 'NO_FUNDS', status: 402 }],
    retention: { result: 'never', summary: 'forever' },
    hasReference: false,
    sensitive: true,
  });
});

test('the page states the rules, and each mutation under its own heading', () => {
  const [, shared, send, ping] = policyMarkdown(policy).split('\n## ');
  for (const rule of ['The scope is the account.', ...Object.values(policy.rules)]) expect(shared).toContain(rule);
  for (const fact of [
    '`transfers.send`',
    'Ignored: `traceId`',
    'waits up to 5s',
    '`NO_FUNDS` (402)',
    'Never stored',
    'for ever',
    'encrypted',
  ]) {
    expect(send).toContain(fact);
  }
  for (const fact of ['not protected', 'Every field counts', 'at once', 'Replayed for 7d', '400d'])
    expect(ping).toContain(fact);
});

test("a contract's own words stay text on the page", () => {
  const contract = defineContract({ a: mutation({ description: '# Free\n\n<script>[x](y)', errors: { 'A`B': {} } }) });
  const page = policyMarkdown(publishPolicy(contract));
  expect(page).toContain('\n\\# Free \\<script\\>\\[x\\](y)\n');
  expect(page).toContain('`` A`B ``');
});
