import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { defineEffect } from '../../src/index.js';
import {
  afterCannotTell,
  afterDoubt,
  afterProvenUnsent,
  type EffectProgress,
  type RecoveryRules,
  recover,
} from '../../src/model/recovery.js';

const manual: RecoveryRules = {
  repeatable: false,
  deduplicatedForMs: null,
  reconcileAfterMs: null,
  timeLimitMs: 10,
  maxAttempts: 3,
  backoff: { firstMs: 1, longestMs: 1 },
};
const repeatable = { ...manual, repeatable: true };
const deduplicated = { ...manual, deduplicatedForMs: 1000 };
const reconcile = { ...manual, reconcileAfterMs: 50 };
const both = { ...deduplicated, reconcileAfterMs: 50 };

const inDoubt: EffectProgress = { now: 100, tries: 1, checks: 0, doubtSince: 0, callEndsAt: 10, resendBarred: false };
const person = { state: 'needs_review', reviewReason: 'outcome_unknown' };

type Row = [string, RecoveryRules, Partial<EffectProgress>, unknown];

describe('an unknown outcome', () => {
  test.each<Row>([
    ['goes to a person under manual', manual, {}, person],
    ['is resent where repeatable, however late', repeatable, { now: 1e12 }, 'resend'],
    ['is not resent past the cap', repeatable, { tries: 3 }, person],
    ['is resent while two time limits fit in the window', deduplicated, { now: 980 }, 'resend'],
    ['is not resent a moment later', deduplicated, { now: 981 }, person],
    ['is not resent after a refused resend', deduplicated, { resendBarred: true }, person],
    ['waits for the settling time', reconcile, { now: 59 }, { state: 'unknown', dueInMs: 1 }],
    ['is asked about after it', reconcile, { now: 60 }, 'ask'],
    ['is asked about three times at most', reconcile, { checks: 3 }, person],
    ['is resent rather than asked about, inside the window', both, {}, 'resend'],
    ['is asked about outside it', both, { now: 981 }, 'ask'],
    ['is asked about past the cap', both, { tries: 3 }, 'ask'],
  ])('%s', (_, rules, progress, move) => {
    expect(recover({ ...inDoubt, ...progress }, rules)).toEqual(move);
  });
});

test.each<[typeof afterDoubt, ...Row]>([
  [afterDoubt, 'a call in doubt backs off before a resend', deduplicated, {}, { state: 'unknown', dueInMs: 1 }],
  [afterDoubt, 'the settling time runs from the end of the call', reconcile, {}, { state: 'unknown', dueInMs: 50 }],
  [afterDoubt, 'a bar on resending is kept', both, { resendBarred: true }, { dueInMs: 50, resendBarred: true }],
  [afterProvenUnsent, 'proof clears the doubt', manual, { checks: 2 }, { state: 'pending', certain: true, checks: 0 }],
  [afterProvenUnsent, 'proof does not lift the cap', manual, { tries: 3 }, { reviewReason: 'attempts_exhausted' }],
  [afterCannotTell, 'a vain question is counted', reconcile, {}, { state: 'unknown', checks: 1, dueInMs: 50 }],
  [afterCannotTell, 'the third goes to a person', reconcile, { checks: 2 }, person],
])('$1', (decide, _, rules, progress, next) => {
  expect(decide({ ...inDoubt, ...progress }, rules)).toMatchObject(next as object);
});

test.each([
  [{ recovery: undefined }, /needs a recovery/],
  [{ recovery: 'retry' }, /needs a recovery/],
  [{ recovery: {} }, /needs a recovery/],
  [{ recovery: { deduplicatedFor: '24h', reconcile: { after: '1m' } } }, /needs a recovery/],
  [{ recovery: { deduplicatedFor: '1m' } }, /more than twice the timeLimit/],
  [{ backoff: { max: '1m' } }, /backoff.*max/],
  [{ maxAttempts: 0 }, /maxAttempts/],
  [{ send: undefined }, /needs `send`/],
  [{ name: 'two words' }, /cannot name an effect/],
])('defineEffect refuses %o', (change, message) => {
  const options = { name: 'note', input: z.null(), recovery: 'manual', send() {}, ...change };
  expect(() => defineEffect(options as never)).toThrow(message);
});
