import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { check, describeViolation } from '../src/checker/check.js';
import type { Answer, Entry, History, LastWord, ProviderCall, Telling } from '../src/checker/history.js';

const address = { scope: 'acme', mutation: 'order', key: 'k1' };
const value = { scope: 'acme', cents: 500, receipt: 'r1' };
const succeeded: Answer = { status: 'succeeded', value };
const failed: Answer = { status: 'failed', value };
const sealed: Answer = { status: 'sealed' };
const unknown = (code: string): Answer => ({ status: 'unknown', code });
const rejected = (code: string): Answer => ({ status: 'rejected', code });
const expired = (reference: string): Answer => ({ status: 'result_expired', state: 'succeeded', reference });

function told(answer: Answer, changes: Partial<Telling> = {}): Partial<History> {
  const telling = { ...address, intent: 'a', minted: true, cents: 500, askedAt: 10, at: 20, answer };
  return { tellings: [{ ...telling, via: 'send', ...changes }] };
}

function booked(changes: Partial<Entry> = {}, sides: Entry['side'][] = ['debit', 'credit']): Partial<History> {
  return { entries: sides.map((side) => ({ ...address, ...value, step: 'order', side, recovery: null, ...changes })) };
}

function called(changes: Partial<ProviderCall> = {}): Partial<History> {
  return { calls: [{ ...address, at: 30, providerKey: 'p1', recovery: 'both', did: 'charged', ...changes }] };
}

function inTheEnd(status: string, effect?: LastWord['effect']): Partial<History> {
  return { lastWords: [{ ...address, status, effect }] };
}

function historyOf(parts: Partial<History>[]): History {
  return {
    tellings: parts.flatMap((part) => part.tellings ?? []),
    entries: parts.flatMap((part) => part.entries ?? []),
    calls: parts.flatMap((part) => part.calls ?? []),
    lastWords: parts.flatMap((part) => part.lastWords ?? []),
    loss: parts.find((part) => part.loss)?.loss,
  };
}

const faultsOf = (parts: Partial<History>[]) => check(historyOf(parts)).map(({ fault }) => fault);

const later = { askedAt: 40, at: 50 };
const secondDevice = { ...later, intent: 'b', minted: false };
const order = [told(succeeded), booked()];
const owing = [told(succeeded), booked({ recovery: 'both' })];
const paid = [...owing, called(), inTheEnd('succeeded', 'succeeded')];
const unanswered = told(unknown('UNREACHABLE'));
const reserved = [unanswered, booked({ step: 'reserve', receipt: 'r0', recovery: 'both' })];
const rekeyed = [told(succeeded, { ...later, key: 'k2' }), booked({ key: 'k2' }), inTheEnd('too_old')];
const loss = { loss: { from: 15, until: 100 } };

describe('the checker accepts', () => {
  test.each(
    Object.entries({
      'a replay, and an expired result': [...order, told(succeeded, secondDevice), told(expired('r1'), secondDevice)],
      'an unknown outcome that ran': [unanswered, booked(), inTheEnd('succeeded')],
      'an unknown outcome that did not run': [unanswered, inTheEnd('not_seen')],
      'a resend that the provider recognised': [...paid, called({ did: 'recognised' })],
      'a repeat that was declared harmless': [called({ recovery: 'repeatable' }), ...paid],
      'steps that wait for review': [...reserved, called(), inTheEnd('needs_review', 'needs_review')],
      'a refusal of another payload': [
        ...order,
        ...(['send', 'outcome'] as const).map((via) =>
          told(rejected('PAYLOAD_MISMATCH'), { ...secondDevice, via, cents: 501 }),
        ),
      ],
      'a new key after one attempt was too old': [told(unknown('KEY_TOO_OLD')), ...rekeyed],
      'an acknowledged write that went with lost commits': [told(succeeded), loss],
    }),
  )('%s', (_, parts) => {
    expect(faultsOf(parts)).toEqual([]);
  });
});

describe('the checker finds that', () => {
  test.each<[string, Partial<History>[]]>([
    ['a write is doubled', [...order, booked({ receipt: 'r2' })]],
    ['half of a transaction is in the table', [unanswered, booked({}, ['credit'])]],
    ['a write was made after its transaction had ended', [...order, booked({ step: 'stray' }, ['debit'])]],
    ['a step lacks the one before it', [unanswered, booked({ step: 'release' })]],
    ['it was both confirmed and released', [...reserved, booked({ step: 'confirm' }), booked({ step: 'release' })]],
    ['no write owes the provider a call', [told(failed), called()]],
    ['an answer belongs to another scope', [...order, told(succeeded, { ...secondDevice, scope: 'globex' })]],
    ['an operation was found under a key that this scope never used', [told(expired('r1'), { via: 'lookup' })]],
    ['nobody in this scope sealed it', [told(sealed)]],
    ['a caller got the answer to another payload', [...order, told(succeeded, { ...secondDevice, cents: 501 })]],
    ['an exact resend was refused', [...order, told(rejected('PAYLOAD_MISMATCH'), secondDevice)]],
    ['it ended as failed and as succeeded', [told(failed), told(succeeded, later), booked()]],
    ['two answers differ', [told(failed), told({ ...failed, value: { ...value, receipt: 'r2' } }, later)]],
    ['the table lacks an acknowledged write', [told(succeeded)]],
    ['the table lacks an acknowledged write', [...order, told(expired('r2'), later)]],
    ['the table lacks an acknowledged write', [told(succeeded, { at: 14 }), loss]],
    ['the provider never made a charge that was acknowledged', [...owing, inTheEnd('succeeded', 'succeeded')]],
    ['it was charged twice', [...paid, called()]],
    ['it was charged twice', [...paid, called(), loss]],
    ['a call that only a person may repeat was repeated', [called({ recovery: 'manual', did: 'nothing' }), ...paid]],
    ['its provider key changed', [...paid, called({ did: 'nothing', providerKey: 'p2' })]],
    ['it was rejected, and ran', [unanswered, told(rejected('UNAVAILABLE'), { via: 'outcome' }), booked()]],
    ['it was sealed, and ran', [unanswered, told(sealed, { via: 'seal' }), booked()]],
    ['it failed, and took effect', [told(failed), booked()]],
    ['it was not seen after it had ended', [...order, told(unknown('NOT_SEEN'), { ...later, via: 'lookup' })]],
    ['a charge was called unsent', [...paid, told(expired('r1'), { ...later, via: 'lookup', effect: 'pending' })]],
    ['a charge was called refused', [...owing, called(), inTheEnd('succeeded', 'refused')]],
    ['it ran, and is not seen', [unanswered, booked(), inTheEnd('not_seen')]],
    ['something ran that no client sent under this key', [...order, booked({ key: 'k2' })]],
    ['two intents were given one key', [...order, told(succeeded, { ...later, intent: 'b' })]],
    ['its intent went on under a new key', [unanswered, ...rekeyed]],
    ['its intent went on under a new key', [told(unknown('KEY_TOO_OLD')), booked(), ...rekeyed]],
    ['the server never said what became of it', [unanswered]],
    ['it is still in_progress, with its effect absent', [unanswered, inTheEnd('in_progress')]],
    ['it is still succeeded, with its effect sending', [...owing, called(), inTheEnd('succeeded', 'sending')]],
    ['its steps stopped halfway', [...reserved, called(), inTheEnd('too_old')]],
    ['its charge was dropped', [...owing, inTheEnd('too_old')]],
  ])('%s', (fault, parts) => {
    expect(faultsOf(parts)).toContain(fault);
  });
});

test('a violation is shown with all that happened to its key, in order', () => {
  const history = historyOf([told(expired('r1'), later), ...paid, called({ at: 60, fault: 'acts and resets' })]);
  expect(check(history).map(describeViolation).join().split('\n  ')).toEqual([
    'A charge is sent again only where that is safe: it was charged twice. The history of acme order k1:',
    `00:00:00.020 intent a for 500, send: ${JSON.stringify(succeeded)}`,
    '00:00:00.030 provider: charged (both, no fault) under p1',
    `00:00:00.050 intent a for 500, send: ${JSON.stringify(expired('r1'))}`,
    '00:00:00.060 provider: charged (both, acts and resets) under p1',
    'table: order debit of 500, r1',
    'table: order credit of 500, r1',
    'in the end: succeeded, effect succeeded',
  ]);
});

test('the checker imports nothing but Node and its own files', () => {
  const folder = new URL('../src/checker/', import.meta.url);
  const source = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), 'utf8'));
  expect(source.join('\n').match(/from '(?!node:|\.\/).*'/g)).toBeNull();
});
