import { mintKey } from '@semel/contract';
import { describeDrivers, describeWith, latch } from '@semel/harness';
import { expect, test } from 'vitest';
import { createSemel, type OperationFilter } from '../../dist/index.js';
import { contract, createDesk, SECRET } from './desk.js';
import { useDesk } from './open-desk.js';

const of = (key: string, mutation = 'order') => ({ key, scope: 'ann', mutation });

describeDrivers('the admin API reads', (driver) => {
  const desk = useDesk(driver);
  const keys = async (filter: OperationFilter) => (await desk.admin.find(filter)).operations.map(({ key }) => key);

  test('operations by key, scope, reference, mutation, state and time, newest first', async () => {
    await desk.order('k1', { orderId: 'A' });
    await desk.database.advance('1h');
    await desk.order('k2', { orderId: 'B' }, 'bob');
    await desk.order('k3', { orderId: '' }).catch(() => {});
    await desk.heldPayment('k4', { orderId: 'C' });
    const between = new Date(desk.database.now() - 1_800_000);

    expect(await keys({})).toEqual(['k4', 'k3', 'k2', 'k1']);
    expect(await keys({ key: 'k2' })).toEqual(['k2']);
    expect(await keys({ key: 'k2', scope: 'ann' })).toEqual([]);
    expect(await keys({ reference: 'A' })).toEqual(['k1']);
    expect(await keys({ text: 'bob' })).toEqual(['k2']);
    expect(await keys({ mutation: 'pay' })).toEqual(['k4']);
    expect(await keys({ state: 'failed' })).toEqual(['k3']);
    expect(await keys({ until: between })).toEqual(['k1']);
    expect(await keys({ since: between, scope: 'ann' })).toEqual(['k4', 'k3']);
  });

  test('a held payment by its order, its provider key and its operation id', async () => {
    const { operation, effect } = await desk.heldPayment('k1', { orderId: 'order-12' });
    await desk.heldPayment('k2', { orderId: 'order-123' });
    for (const text of ['order-12', effect.providerKey.toUpperCase(), operation.operationId]) {
      expect(await keys({ text })).toEqual(['k1']);
    }
    expect(operation).toMatchObject({
      status: 'needs_review',
      steps: [
        { name: 'reserve', state: 'committed' },
        { name: 'charge', state: 'needs_review' },
      ],
      effects: [{ attempts: 1, error: 'Error: The answer was lost' }],
    });
  });

  test('every operation exactly once over the pages, though many share a time and more arrive', async () => {
    const made = Array.from({ length: 7 }, (_, at) => `k${at}`);
    for (const key of made) await desk.order(key, { orderId: key });
    await desk.database.query(
      `update semel.operations set accepted_at = (select min(accepted_at) from semel.operations)`,
    );
    const seen: string[] = [];
    for (let cursor: string | null | undefined; cursor !== null; ) {
      const page = await desk.admin.find({ limit: 3, cursor });
      seen.push(...page.operations.map(({ key }) => key));
      cursor = page.next;
      await desk.order(`later-${seen.length}`, { orderId: 'L' });
    }
    expect(seen).toEqual(made.toReversed());
  });

  test('the review queue, oldest first, and the figures of the overview', async () => {
    for (const key of ['k1', 'k2', 'k3']) await desk.heldPayment(key, { orderId: key });
    await desk.order('k4', { orderId: 'A' });
    await desk.database.advance('3h');
    await desk.order('k5', { orderId: 'B', receipts: ['ann'] });

    const first = await desk.admin.review({ limit: 2 });
    expect(first).toMatchObject({
      total: 3,
      items: [{ key: 'k1', effect: 'charge', holdsCaller: true }, { key: 'k2' }],
    });
    expect(await desk.admin.review({ cursor: first.next ?? '' })).toMatchObject({ items: [{ key: 'k3' }], next: null });
    const stats = await desk.admin.stats();
    expect(stats).toMatchObject({ held: 3, totals: { succeeded: 2, needs_review: 3, failed: 0 } });
    expect(stats.backlog).toMatchObject([
      { name: 'charge', count: 3 },
      { name: 'receipt', state: 'pending', count: 1 },
    ]);
    expect(stats.backlogAges).toContainEqual({ band: '1 to 24 h', count: 3 });
    expect((await desk.admin.stats({ period: '1h' })).totals).toMatchObject({ succeeded: 1, needs_review: 0 });
    expect(await desk.admin.doctor()).toContainEqual(expect.objectContaining({ name: 'review', level: 'warning' }));
  });
});

describeWith('postgres', 'what an operator is told', () => {
  const desk = useDesk();

  test('a key that is pasted with quotes, spaces or capitals is found', async () => {
    const key = mintKey();
    await desk.order(key, { orderId: 'A' });
    await desk.order('"quoted"', { orderId: 'B' });
    expect((await desk.admin.find({ key: ` "${key.toUpperCase()}"\r\n` })).operations).toMatchObject([{ key }]);
    expect((await desk.admin.find({ key: '"quoted"' })).operations).toMatchObject([{ reference: 'B' }]);
  });

  test('a stray space or a mistyped scope does not make a key that ran look unseen', async () => {
    await desk.order('k1', { orderId: 'A' });
    await desk.order(' k2', { orderId: 'B' });
    expect(await desk.admin.inspect(of('"k1" '))).toMatchObject({ key: 'k1', status: 'succeeded' });
    expect(await desk.admin.inspect(of(' k2'))).toMatchObject({ key: ' k2', status: 'succeeded' });
    expect((await desk.admin.inspect({ ...of('k1'), scope: 'Ann' })).meaning).toContain('has one in the scope "ann"');
  });

  test.each<OperationFilter>([
    { limit: 0 },
    { limit: 501 },
    { cursor: 'x' },
    { key: 'a\0b' },
    { since: new Date('never') },
  ])('the filter %j is refused by name', (filter) =>
    expect(desk.admin.find(filter)).rejects.toMatchObject({ name: 'ActionRefused', code: 'invalid' }),
  );

  test('windows hold by the clock before any purge, and a purged key is said to be below the horizon', async () => {
    const key = mintKey();
    await desk.order(key, { orderId: 'A', note: 'private' });
    const inspect = () => desk.admin.inspect(of(key), { payloads: true });
    expect((await inspect()).result).toContain('private');

    await desk.database.advance('2d');
    expect(await inspect()).toMatchObject({ status: 'succeeded', stage: 'summary', reference: 'A', result: undefined });

    await desk.database.advance('9d');
    expect(await inspect()).toMatchObject({ status: 'too_old', reference: null, history: [] });
    for (const filter of [{}, { scope: 'ann' }, { reference: 'A' }, { key, state: 'succeeded' as const }]) {
      expect(await desk.admin.find(filter)).toMatchObject({ operations: [], tombstones: [] });
    }
    expect((await desk.admin.find({ text: key })).tombstones).toMatchObject([{ status: 'too_old', reference: null }]);

    expect(await desk.semel.purge({ trustClock: true })).toMatchObject({ deleted: 1 });
    expect((await desk.admin.find({ key })).absence).toContain('below the horizon of order');
    expect(await inspect()).toMatchObject({ status: 'too_old', stage: null });
  });

  test('an unsettled effect keeps its operation in sight past the window', async () => {
    await desk.order('k1', { orderId: 'A', receipts: ['ann'] });
    await desk.database.advance('11d');
    expect((await desk.admin.find({ reference: 'A' })).operations).toMatchObject([{ hasOpenEffects: true }]);
  });

  test('no record is not "never ran": a running attempt shows, and a miss says what it does not prove', async () => {
    expect(await desk.admin.inspect(of('k1'))).toMatchObject({ status: 'not_seen' });
    const [entered, release] = [latch(), latch()];
    const running = desk.semel.run(
      contract.order,
      { scope: 'ann', key: 'k1', input: { orderId: 'A' } },
      async ({ input }) => {
        entered.open();
        await release.opened;
        return input;
      },
    );
    await entered.opened;
    expect(await desk.admin.inspect(of('k1'))).toMatchObject({ status: 'in_progress' });
    expect((await desk.admin.find({ key: 'k1' })).absence).toContain('does not prove');
    release.open();
    await running;
  });

  test('an intent and the one that superseded it point to each other, within their scope only', async () => {
    await desk.heldPayment('first', { orderId: 'A' });
    await desk.order('second', { orderId: 'B' }, 'ann', 'first');
    await desk.order('other', { orderId: 'C' }, 'bob', 'first');
    expect((await desk.admin.inspect(of('first', 'pay'))).supersededBy).toMatchObject([{ key: 'second' }]);
    expect((await desk.admin.inspect(of('second'))).superseded).toMatchObject([
      { key: 'first', status: 'needs_review' },
    ]);
  });

  test('a payload is given only when asked for, and a sensitive error counts as one', async () => {
    desk.provider.error = 'No such card: marker';
    const { operation } = await desk.heldPayment('k1', { orderId: 'A', note: 'marker' }, 'ann', 'payInSecret');
    expect(JSON.stringify(operation)).not.toContain('marker');
    const shown = await desk.admin.inspect(operation, { payloads: true });
    for (const text of [
      shown.run?.payload,
      shown.steps[0]?.payload,
      shown.effects[0]?.payload,
      shown.effects[0]?.error,
    ]) {
      expect(text).toContain('marker');
    }
  });

  test('an encrypted reference is found after a rotation, and is listed unread without the secret', async () => {
    const { db } = desk.database;
    await desk.heldPayment('held', { orderId: 'A' }, 'ann', 'payInSecret');
    await desk.semel.run(
      contract.payInSecret,
      { scope: 'ann', key: 'done', input: { orderId: 'A' } },
      ({ input }) => input,
    );
    const rotated = createDesk(db, { secrets: [`another ${SECRET}`, SECRET] });
    expect((await rotated.admin.find({ reference: 'A' })).operations).toMatchObject([
      { reference: 'A' },
      { key: 'held' },
    ]);

    const { admin } = createSemel({ db, contract: {}, scope: () => '' });
    expect((await admin.find({ key: 'done' })).operations).toMatchObject([{ reference: '(encrypted)' }]);
    expect((await admin.inspect(of('held', 'payInSecret'), { payloads: true })).effects).toMatchObject([
      { payload: '(encrypted)', defined: false, actions: [] },
    ]);
  });

  test("looking and acting from an operator's checkout publish none of its windows", async () => {
    const { effect } = await desk.heldPayment('k1', { orderId: 'A' });
    await desk.database.query('update semel.horizons set summary_ms = null');
    const { admin } = createDesk(desk.database.db);
    await Promise.all([admin.find(), admin.stats(), admin.review(), admin.doctor()]);
    await admin.actOnEffect({ ...effect, action: 'record_did_not_happen', actor: 'olga', reason: 'Not there' });
    expect(await desk.database.count('semel.horizons where summary_ms is not null')).toBe(0);
  });
});
