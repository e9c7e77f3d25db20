import { describeDrivers, latch } from '@semel/harness';
import { sql } from 'drizzle-orm';
import { expect, test, vi } from 'vitest';
import { refusal } from '../support/app.js';
import { insertOrder } from '../support/orders.js';
import { type SceneOptions, scenesOn } from './rig/scene.js';
import { type Checkout, checkoutOf } from './rig/shop.js';

describeDrivers('a stepped mutation', (driver) => {
  const open = scenesOn(driver);

  test('runs each step once, replays, and keeps neither its input nor its steps’ results', async () => {
    const scene = await open();
    expect([await scene.checkout(), await scene.checkout()]).toEqual(['paid', 'paid']);
    expect(await refusal(scene.checkout('k1', 'bob'))).toMatchObject({ code: 'PAYLOAD_MISMATCH' });
    expect(await scene.rows()).toEqual(['reserve', 'confirm']);
    expect(await scene.provider.counts()).toEqual({ calls: 1, charges: 1 });
    expect((await scene.lookup('checkout')).steps).toEqual([
      { name: 'reserve', kind: 'transaction', state: 'committed' },
      { name: 'charge', kind: 'effect', state: 'succeeded' },
      { name: 'confirm', kind: 'transaction', state: 'committed' },
    ]);
    const kept = ['runs', 'steps where result is not null', 'effects where coalesce(payload, outcome) is not null'];
    for (const rows of kept) expect(await scene.database.count(`semel.${rows}`)).toBe(0);
  });

  test('fail keeps earlier steps, and is replayed', async () => {
    const scene = await open();
    const failure = { code: 'DECLINED', details: { reason: 'no funds' } };
    expect(await refusal(scene.checkout('k1', 'declined'))).toMatchObject({ failure, replayed: false });
    expect(await refusal(scene.checkout('k1', 'declined'))).toMatchObject({ failure, replayed: true });
    expect(await scene.rows()).toEqual(['reserve']);
    expect(await scene.lookup('checkout')).toMatchObject({
      status: 'failed',
      steps: [{ state: 'committed' }, { state: 'refused' }],
    });
  });

  test('fail inside a step undoes that step alone', async () => {
    const scene = await open({
      handler:
        (charge) =>
        async ({ step, fail }) => {
          await step.transaction('reserve', ({ tx }) => insertOrder(tx, 'reserve'));
          return step.transaction('confirm', async ({ tx, enqueue }) => {
            await insertOrder(tx, 'confirm');
            await enqueue(charge, { to: 'ann' });
            throw fail('DECLINED', { reason: 'late' });
          });
        },
    });
    expect(await refusal(scene.checkout())).toMatchObject({ code: 'FAILED' });
    expect(await scene.rows()).toEqual(['reserve']);
    expect(await scene.effectStates('checkout')).toEqual([]);
  });

  test('a handler that catches a step’s error can neither compensate nor answer, and the key stays taken', async () => {
    const reserve = vi.fn().mockRejectedValueOnce(new Error('Not now.'));
    const scene = await open({
      handler:
        () =>
        async ({ step }) => {
          try {
            await step.transaction('reserve', ({ tx }) => insertOrder(tx, 'reserve').then(reserve));
            return 'reserved';
          } catch {
            await step.transaction('undo', ({ tx }) => insertOrder(tx, 'undo')).catch(() => {});
            return 'undone';
          }
        },
    });
    expect(await refusal(scene.checkout())).toMatchObject({
      code: 'OUTCOME_UNKNOWN',
      status: 503,
      nothingCommitted: false,
    });
    expect(await refusal(scene.checkout('k1', 'bob'))).toMatchObject({ code: 'PAYLOAD_MISMATCH' });
    await scene.workFor(1);
    expect(await scene.checkout()).toBe('reserved');
    expect(await scene.rows()).toEqual(['reserve']);
  });

  test('a resumption gets the input, the caller and each result as they were', async () => {
    const result = { at: new Date(5), big: 1n, text: 'a\0b' };
    const seen: unknown[] = [];
    const scene = await open({
      faults: ['busy'],
      handler:
        (charge) =>
        async ({ input, caller, step }) => {
          seen.push({ input, caller, result: await step.transaction('read', () => result) });
          await step.effect('charge', charge, input);
          return 'done';
        },
    });
    expect(await refusal(scene.checkout('k1', 'a\0b'))).toMatchObject({ code: 'IN_PROGRESS', retryAfterMs: 5000 });
    await scene.workFor(1);
    expect(seen).toEqual(Array(2).fill({ input: { to: 'a\0b' }, caller: { user: 'ann' }, result }));
    expect((await scene.provider.received()).charges).toMatchObject([{ to: 'a\0b' }]);
  });

  test('what a step enqueues commits with it, less what a savepoint undid', async () => {
    const scene = await open({
      handler:
        (charge) =>
        ({ step }) =>
          step.transaction('queue', async ({ tx, enqueue }) => {
            await enqueue(charge, { to: 'kept' }, { instance: 'kept' });
            await tx.transaction((inner) => enqueue(charge, { to: 'undone' }).then(inner.rollback)).catch(() => {});
            return 'queued';
          }),
    });
    await scene.checkout();
    await scene.drain();
    expect((await scene.provider.received()).calls).toMatchObject([{ to: 'kept' }]);
  });

  test.each<[RegExp, NonNullable<SceneOptions['handler']>]>([
    [
      /Two steps are named "a"/,
      () =>
        ({ step }) =>
          step.transaction('a', () => 0).then(() => step.transaction('a', () => '')),
    ],
    [
      /while another was running/,
      () =>
        async ({ step }) =>
          `${await Promise.all(['a', 'b'].map((name) => step.transaction(name, () => 0)))}`,
    ],
    [
      /ended while a step was running/,
      () =>
        async ({ step }) =>
          `${typeof step.transaction('a', () => 0)}`,
    ],
    [
      /Step "b" uses an effect that an earlier step used/,
      (charge) =>
        async ({ step, input }) => {
          for (const name of ['a', 'b']) await step.transaction(name, ({ enqueue }) => enqueue(charge, input));
          return '';
        },
    ],
  ])('misuse is named: %s', async (message, handler) => {
    const scene = await open({ handler });
    expect(await refusal(scene.checkout())).toMatchObject({
      code: 'MISCONFIGURED',
      message: expect.stringMatching(message),
    });
  });

  test('an operation that never makes progress ends with a person', async () => {
    const handler = vi.fn<Checkout['handler']>(() => Promise.reject(new Error('A bug.')));
    const scene = await open({ handler: () => handler });
    await refusal(scene.checkout());
    await scene.workFor(30);
    expect(await refusal(scene.checkout())).toMatchObject({ code: 'NEEDS_REVIEW' });
    expect(handler).toHaveBeenCalledTimes(26);
    expect(scene.reported).toContainEqual(expect.objectContaining({ task: 'resume', mutation: 'checkout' }));
  });

  test('a live holder renews its lease, and stops when a renewal finds it replaced', async () => {
    const [entered, released] = [latch(), latch()];
    const scene = await open({
      lease: '150ms',
      handler: (charge) => async (tools) => {
        entered.open();
        await released.opened;
        return checkoutOf(charge)(tools);
      },
    });
    const call = refusal(scene.checkout());
    await entered.opened;
    await scene.database.advance('1h');
    await expect.poll(() => scene.database.count('semel.runs where lease_until > semel.now()')).toBe(1);

    await scene.semel.markRestored();
    expect(await call).toMatchObject({ code: 'IN_PROGRESS' });
    released.open();
    expect(await scene.rows()).toEqual([]);
  });

  test('a role and a tenant from onTransaction hold in every step, whoever runs it', async () => {
    const scene = await open({
      faults: ['busy'],
      semel: {
        // A role that every cluster has, and that cannot read Semel's tables.
        onTransaction: (tx, { scope }) =>
          tx.execute(sql`select set_config('role', 'pg_monitor', true), set_config('app.tenant', ${scope}, true)`),
      },
    });
    await scene.database.query(`grant usage on schema public to pg_monitor;
      grant all on orders, orders_id_seq to pg_monitor;
      alter table orders add tenant text default current_setting('app.tenant', true), add writer text default current_user;
      alter table orders enable row level security;
      create policy own on orders using (tenant = current_setting('app.tenant'))`);
    await refusal(scene.checkout());
    await scene.order();
    await scene.workFor(1);
    expect(await scene.checkout()).toBe('paid');
    expect(await scene.database.count("orders where tenant = 'ann' and writer = 'pg_monitor'")).toBe(3);
    expect(await scene.provider.counts()).toEqual({ calls: 3, charges: 2 });
  });
});
