import { closeAll, testWith } from '@semel/harness';
import { afterEach, expect } from 'vitest';
import { describeFailure, figuresOf } from '../src/report.js';
import type { Variant } from '../src/rig/database.js';
import { torture } from '../src/run.js';

afterEach(closeAll);

const TIME_LIMIT_MS = 600_000;

/** One fault of every kind. */
async function expectNoViolation(variant: Variant) {
  const run = await torture({ variant, seed: 1, intents: 600, faults: 15, clients: 200, minutes: 7 });
  expect(describeFailure(run)).toBe('');
  const figures = figuresOf(run);
  expect(figures.Outcomes?.succeeded).toBeGreaterThan(0);
  expect(figures["The provider's log"]?.charged).toBeGreaterThan(0);
  return figures;
}

testWith('cluster', 'every promise holds on one server', () => expectNoViolation('single'), TIME_LIMIT_MS);

testWith(
  ['cluster', 'pgbouncer'],
  'every promise holds through PgBouncer in transaction mode',
  () => expectNoViolation('pgbouncer'),
  TIME_LIMIT_MS,
);

testWith(
  'cluster',
  'nothing is lost when a synchronous replica is promoted',
  () => expectNoViolation('sync-replica'),
  TIME_LIMIT_MS,
);

testWith(
  'cluster',
  'nobody is charged twice when an asynchronous replica is promoted without the last commits',
  async () => {
    const figures = await expectNoViolation('async-replica');
    expect(figures['Keys in use while commits were lost']?.['acknowledged and lost']).toBeGreaterThan(0);
  },
  TIME_LIMIT_MS,
);
