import { describeWith } from '@semel/harness';
import { expect, test } from 'vitest';
import { refusal } from '../support/app.js';
import { useDatabase } from './database.js';
import { dumpText } from './dump.js';
import { codeOf, deploy, type Shop } from './shop.js';

const OLD = 'an old secret of more than thirty-two characters';
const NEW = 'a new secret of more than thirty-two characters';
const note = 'card-4242-marker';

/** Text as it is, in hex, and in base64 from each of the three offsets at which it may start. */
function encodingsOf(text: string) {
  const bytes = Buffer.from(text);
  return [text, bytes.toString('hex'), ...[0, 1, 2].map((at) => bytes.subarray(at).toString('base64').slice(0, -4))];
}

const failAfterCharge = (reached: string) => {
  if (reached.startsWith('charged')) throw new Error(`Failed with ${reached}`);
};

async function deliver(shop: Shop, behaviour: Shop['provider']['behaviour']) {
  shop.provider.behaviour = behaviour;
  await shop.order(behaviour, { note, notify: true });
  await shop.drain();
}

describeWith(['postgres', 'cluster'], 'what is stored', () => {
  const database = useDatabase();
  const sensitive = (...secrets: string[]) => deploy(database.db, { policy: { sensitive: true }, secrets });

  /** Leaves the note in every column that can hold an app's data. */
  async function fillEveryColumn(isSensitive: boolean) {
    const shop = deploy(database.db, { policy: { sensitive: isSensitive }, secrets: [NEW], midway: failAfterCharge });
    await codeOf(shop.order('failed', { note, fail: true }));
    for (const behaviour of ['refuse', 'lose_answer', 'unreachable', 'answer'] as const) await deliver(shop, behaviour);
    await codeOf(shop.pay('unsettled', { note }));
  }

  test('holds the marker in each of these columns when the mutation is not sensitive', async () => {
    await fillEveryColumn(false);
    const places = [
      "operations where state = 'succeeded' and result",
      "operations where state = 'failed' and result",
      'operations where reference',
      'runs where input',
      'runs where error',
      'steps where result',
      'effects where payload',
      'effects where error',
      'effects where provider_reference',
      'effects where step is null and outcome',
      'effects where step is not null and outcome',
    ];
    for (const place of places)
      expect(await database.count(`semel.${place} like '%${note}%'`), place).toBeGreaterThan(0);
    expect(await dumpText(database)).toContain('ann@caller.example');
  });

  test('holds no marker of a sensitive mutation anywhere in a dump, nor the secret', async () => {
    await fillEveryColumn(true);
    const dump = await dumpText(database);
    expect(dump).toContain('lose_answer');
    for (const text of [note, 'ann@caller.example', NEW].flatMap(encodingsOf)) expect(dump).not.toContain(text);
  });

  test('does not let equal sensitive inputs be recognised by their digests', async () => {
    for (const key of ['k1', 'k2']) await deploy(database.db).order(key, { note });
    for (const key of ['k3', 'k4']) await sensitive(NEW).order(key, { note });
    expect(
      await database.count('(select distinct substr(digests, length(digests) - 31) from semel.operations) d'),
    ).toBe(3);
  });

  test('never holds the input of a settled operation, nor any answer past the result window', async () => {
    await storesNoAnswer(deploy(database.db), '8d');
  });

  test("holds no answer at all with result: 'never'", async () => {
    await storesNoAnswer(deploy(database.db, { policy: { retention: { result: 'never' } } }), '1ms');
  });

  async function storesNoAnswer(shop: Shop, after: '8d' | '1ms') {
    await deliver(shop, 'refuse');
    await codeOf(shop.pay('declined', { note }));
    await database.advance(after);
    await shop.purge();
    // The reference is part of the summary, and this shop puts the note in it.
    expect((await dumpText(database)).replace(`order-1${note}`, '')).not.toContain(note);
  }

  test('is opened by an older secret after a rotation, and written with the newest', async () => {
    const before = deploy(database.db, { policy: { sensitive: true }, secrets: [OLD], midway: failAfterCharge });
    const first = await before.order('old', { note, notify: true });
    await codeOf(before.pay('unsettled', { note }));

    const rotated = sensitive(NEW, OLD);
    expect(await rotated.order('old', { note, notify: true })).toEqual(first);
    expect(await codeOf(rotated.order('old', { note: 'other' }))).toBe('PAYLOAD_MISMATCH');
    await database.advance('1m');
    expect(await rotated.drain()).toMatchObject({ effects: 1, resumed: 1 });
    expect(await rotated.lookup('old')).toMatchObject({
      reference: `order-1${note}`,
      effects: [{ providerReference: `notify:${note}` }],
    });
    expect(await rotated.pay('unsettled', { note })).toEqual({ orderId: 'order-2', note });
    expect(await rotated.order('new', { note })).toEqual(await sensitive(NEW).order('new', { note }));
    expect(await database.count('orders')).toBe(3);
  });

  test('is neither run again nor called a failure while its secret is missing', async () => {
    await sensitive(OLD).order('k1', { note });
    const shop = sensitive(NEW);
    expect(await refusal(shop.order('k1', { note }))).toMatchObject({ code: 'MISCONFIGURED', nothingCommitted: false });
    await database.advance('31d');
    expect((await shop.purge()).tombstones).toBe(1);
    expect([await codeOf(shop.order('k1', { note })), await database.count('orders')]).toEqual(['KEY_TOO_OLD', 1]);
  });

  test.each([
    ['copied from another row', `(select result from semel.operations where scope = 'bob')`, 'cannot be decrypted'],
    ['cut short', 'left(result, 20)', 'cannot be decrypted'],
    ['in a later format', `replace(result, 'e1:', 'e2:')`, 'newer Semel'],
  ])('is not replayed, nor called a failure, when it was %s', async (_, changed, message) => {
    const shop = sensitive(NEW);
    for (const user of ['ann', 'bob']) await shop.order('k1', { user });
    await database.query(`update semel.operations set result = ${changed} where scope = 'ann'`);
    expect(await refusal(shop.order('k1'))).toMatchObject({
      code: 'MISCONFIGURED',
      nothingCommitted: false,
      message: expect.stringContaining(message),
    });
  });

  test('still replays after `sensitive` is turned on or off', async () => {
    const [plain, keyed] = [deploy(database.db, { secrets: [NEW] }), sensitive(NEW)];
    expect(await plain.order('k1', { note })).toEqual(await keyed.order('k1', { note }));
    expect(await keyed.order('k2', { note })).toEqual(await plain.order('k2', { note }));
  });

  test('is opened by its secret however a file or a shell has wrapped that', async () => {
    const first = await sensitive(NEW).order('k1');
    for (const wrapped of [`${NEW}\r\n`, `\ufeff${NEW}`, `"${NEW}"`, `'${NEW}'\n`]) {
      expect(await sensitive(wrapped).order('k1')).toEqual(first);
    }
  });

  test.each([
    [undefined, 'needs `secrets`'],
    [['short'], 'secrets[0] must have at least 32 characters'],
    [[NEW, undefined], 'secrets[1] must have'],
    [NEW, 'secrets must be a list'],
  ])('needs usable secrets at start-up: %j', (secrets, message) => {
    expect(() => deploy(database.db, { policy: { sensitive: true }, secrets: secrets as string[] })).toThrow(message);
  });
});
