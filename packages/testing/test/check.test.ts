import { describeDrivers, openDatabase } from '@semel/harness';
import { migrate } from '@semel/server';
import { TRPCError } from '@trpc/server';
import { afterAll, expect, test } from 'vitest';
import { CheckFailed, type CheckOptions, checkMutation, createTestDatabase } from '../src/index.js';
import { type App, CREATE_ORDERS, contract, createApp } from './app.js';

const { db, close } = await createTestDatabase();
await db.execute(CREATE_ORDERS);
afterAll(close);

function check(
  name: keyof typeof contract,
  app: App = createApp(db),
  options?: Partial<CheckOptions<typeof contract.sound>>,
) {
  return checkMutation({
    semel: app.semel,
    db: app.db,
    mutation: contract[name],
    send: app.router.createCaller({ user: 'ann' })[name],
    sendAsOther: app.router.createCaller({ user: 'bob' })[name],
    input: { quantity: 2 },
    change: ({ quantity }) => ({ quantity: quantity + 1 }),
    effects: { orders: app.countOrders, mails: () => app.mails.length },
    ...options,
  });
}

async function failureOf(checking: Promise<unknown>) {
  const error = await checking.catch((thrown) => thrown);
  if (error instanceof CheckFailed) return error;
  throw new Error('The check did not report a finding.', { cause: error });
}

describeDrivers('a sound mutation', (driver) => {
  test('passes every case, with a crash at each point that it passes', async () => {
    const { db } = await openDatabase(driver);
    await migrate(db);
    await db.execute(CREATE_ORDERS);
    expect(await check('sound', createApp(db))).toEqual({
      effects: { orders: 1, mails: 1 },
      cases: [
        'repeat',
        'race',
        'changed payload',
        'other scope',
        'crash claimed',
        'crash before_commit',
        'crash after_commit',
        'crash before_send of receipt',
        'crash after_send of receipt',
        'crash after_record of receipt',
        'late arrival',
      ],
    });
  });
});

test('a mutation that stores no result and keeps its summary passes', async () => {
  expect((await check('storesNothing')).cases).toContain('late arrival');
});

test('a count with fractions, such as a balance, passes', async () => {
  const app = createApp(db);
  const balance = async () => 1000.1 + (await app.countOrders()) * 19.99;
  expect((await check('sound', app, { effects: { balance } })).effects.balance).toBeCloseTo(19.99);
});

test('another caller who is not signed in is refused, since that would test no scope', async () => {
  const app = createApp(db, ({ user }) => {
    if (user === 'bob') throw new TRPCError({ code: 'UNAUTHORIZED' });
    return user;
  });
  await expect(check('sound', app)).rejects.toThrow('not signed in');
});

test('a handler that calls a provider directly is caught, and the doubled effect is named', async () => {
  const { findings, message } = await failureOf(check('mailsDirectly'));
  expect(findings).toMatchObject([{ case: 'crash before_commit', kind: 'doubled', effect: 'mails' }]);
  expect(message).toContain('"mails" was doubled: 2, where one call makes 1');
});

test('a call that is left to afterCommit is reported as lost', async () => {
  const { findings } = await failureOf(check('mailsAfterCommit'));
  expect(findings).toMatchObject([{ case: 'crash after_commit', kind: 'lost', effect: 'mails' }]);
});

test('an ignored field that matters is caught', async () => {
  const { findings } = await failureOf(check('ignoresQuantity'));
  expect(findings).toMatchObject([{ case: 'changed payload', kind: 'wrong answer' }]);
});

test('a scope that all callers share is caught', async () => {
  const { findings } = await failureOf(
    check(
      'sound',
      createApp(db, () => 'everyone'),
    ),
  );
  expect(findings).toMatchObject([{ case: 'other scope', message: expect.stringContaining('share a scope') }]);
});

test.each([
  [{ input: { quantity: 0 } }, /input that succeeds.*INPUT_INVALID/],
  [{ effects: {} }, /at least one count/],
  [{ effects: { still: () => 0 } }, /did not change effects.still/],
  [{ change: undefined }, /needs `change`/],
  [{ db: undefined }, /needs `db`/],
  [{ change: (input: { quantity: number }) => input }, /`change` must return/],
  [{ send: async () => ({}) }, /does not reach a procedure that Semel made/],
])('a check that could prove nothing is refused: %j', async (options, message) => {
  await expect(check('sound', undefined, options)).rejects.toThrow(message);
});
