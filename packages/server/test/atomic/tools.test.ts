import { randomUUID } from 'node:crypto';
import { latch } from '@semel/harness';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { refusal } from '../support/app.js';
import { insertOrder } from '../support/orders.js';
import { openShop, pause, receipt } from './shop.js';
import { onEveryDriver, onPostgres } from './suites.js';

const ignore = () => {};

onEveryDriver("a handler's tools", (database) => {
  const customers = async () =>
    (await database.query('select customer from orders order by id')).map(({ customer }) => customer);

  test('tx.transaction() is a savepoint that takes its writes, effects and hooks with it', async () => {
    const hooks: string[] = [];
    const shop = openShop(database.db, {
      effects: [receipt],
      async afterInsert({ tx, enqueue, afterCommit }) {
        const note = async (name: string) => {
          await enqueue(receipt, {}, { instance: name });
          afterCommit(() => hooks.push(name));
        };
        await tx.transaction(async (outer) => {
          await insertOrder(outer, 'kept');
          await note('kept');
          const failing = outer.transaction(async (inner) => {
            await insertOrder(inner, 'undone');
            await note('undone');
            await inner.execute(sql`select 1 / 0`);
          });
          await failing.catch(ignore);
        });
      },
    });
    await shop.order();
    expect(await customers()).toEqual(['ann', 'kept']);
    expect(await database.query('select instance from semel.effects')).toEqual([{ instance: 'kept' }]);
    expect(hooks).toEqual(['kept']);
  });

  test('a savepoint that has rolled back refuses the rest of its work', async () => {
    const shop = openShop(database.db, {
      async afterInsert({ tx }) {
        const { hold, release } = pause();
        let straggler: Promise<unknown> = Promise.resolve();
        const failing = tx.transaction((inner) => {
          straggler = hold().then(() => insertOrder(inner, 'straggler'));
          return Promise.all([straggler, Promise.reject(new Error('no'))]);
        });
        await failing.catch(release);
        await straggler.catch(ignore);
      },
    });
    await shop.order();
    expect(await customers()).toEqual(['ann']);
  });

  test('tx.transaction() refuses another isolation level, and an overlap', async () => {
    const shop = openShop(database.db, {
      async afterInsert({ tx }) {
        const transaction = tx.transaction.bind(tx) as typeof database.db.transaction;
        await expect(transaction(insertOrder, { isolationLevel: 'serializable' })).rejects.toThrow('cannot change');
        const first = tx.transaction((inner) => insertOrder(inner, 'first'));
        await expect(tx.transaction(insertOrder)).rejects.toThrow('beside a tx.transaction()');
        await first;
      },
    });
    await shop.order();
    expect(await customers()).toEqual(['ann', 'first']);
  });

  test('tx.transaction() rolls back although one inside it is still open, which can then do nothing', async () => {
    const seen: unknown[] = [];
    const shop = openShop(database.db, {
      async afterInsert({ tx, afterCommit }) {
        const { hold, reached, release } = pause();
        let inner: Promise<unknown> | undefined;
        const outer = tx.transaction(async (first) => {
          await insertOrder(first, 'outer');
          inner = tx.transaction(async (second) => {
            await insertOrder(second, 'inner');
            await hold();
            expect(() => afterCommit(() => seen.push('inner'))).toThrow('rolled back');
            await insertOrder(second, 'late');
          });
          await reached;
          throw new Error('outer failed');
        });
        await expect(outer).rejects.toThrow('outer failed');
        afterCommit(() => seen.push('after'));
        release();
        await expect(inner).rejects.toMatchObject({ cause: { message: expect.stringContaining('rolled back') } });
        await insertOrder(tx, 'after');
      },
    });
    await shop.order();
    expect([(await customers()).sort(), seen]).toEqual([['after', 'ann'], ['after']]);
  });

  test('a write or a hook beside an open tx.transaction() is refused, not lost with its rollback', async () => {
    const shop = openShop(database.db, {
      async afterInsert({ tx, afterCommit }) {
        const [opened, done] = [latch(), latch()];
        const optional = tx.transaction(async () => {
          opened.open();
          await done.opened;
          throw new Error('optional work failed');
        });
        await opened.opened;
        expect(() => afterCommit(() => {})).toThrow('beside a tx.transaction()');
        await expect(insertOrder(tx, 'beside')).rejects.toThrow();
        done.open();
        await expect(optional).rejects.toThrow('optional work failed');
        await insertOrder(tx, 'after');
      },
    });
    await shop.order();
    expect((await customers()).sort()).toEqual(['after', 'ann']);
  });

  test('afterCommit runs once, sees the commit, and cannot fail the call', async () => {
    const [seen, reported] = [[] as unknown[], latch<unknown>()];
    const shop = openShop(database.db, {
      onError: (error, source) => reported.open([error, source]),
      afterInsert: ({ afterCommit }) =>
        afterCommit(async () => {
          seen.push(await database.count('orders'));
          throw new Error('cache is down');
        }),
    });
    expect(await shop.order('k1')).toEqual(await shop.order('k1'));
    expect(await reported.opened).toMatchObject([{ message: 'cache is down' }, { task: 'after_commit' }]);
    expect(seen).toEqual([1]);
  });

  test('a declared failure drops what the handler queued', async () => {
    const hooks: string[] = [];
    const shop = openShop(database.db, {
      effects: [receipt],
      async afterInsert({ enqueue, afterCommit, fail }) {
        await enqueue(receipt, {});
        afterCommit(() => hooks.push('ran'));
        throw fail('OUT_OF_STOCK', { available: 0 });
      },
    });
    expect(await refusal(shop.order())).toMatchObject({ code: 'FAILED' });
    expect([await database.count('semel.effects'), hooks]).toEqual([0, []]);
  });

  test('row-level security set in onTransaction binds the handler, and not the record', async () => {
    const role = `semel_test_${randomUUID().slice(0, 8)}`;
    onTestFinished(async () => void (await database.query(`drop owned by ${role}; drop role ${role}`)));
    await database.query(`create role ${role}; grant ${role} to current_user; grant usage on schema public to ${role};
      grant all on orders, orders_id_seq to ${role}; alter table orders enable row level security;
      create policy own on orders using (customer = current_setting('app.customer'))`);
    const shop = openShop(database.db, {
      effects: [receipt],
      onTransaction: (tx, { scope }) =>
        tx.execute(sql`select set_config('app.customer', ${scope}, true), set_config('role', ${role}, true)`),
      async afterInsert({ tx, input, enqueue, fail }) {
        await enqueue(receipt, {});
        if (input.sku === 'for bob') await insertOrder(tx, 'bob');
        if (input.sku === 'none') throw fail('OUT_OF_STOCK', { available: 0 });
      },
    });
    expect(await shop.order('k1')).toEqual(await shop.order('k1'));
    expect(await refusal(shop.order('k2', { sku: 'for bob' }))).toMatchObject({ code: 'APP_ERROR' });
    expect(await refusal(shop.order('k3', { sku: 'none' }))).toMatchObject({ code: 'FAILED' });
    expect(await shop.lookup('k1')).toMatchObject({ status: 'succeeded', effects: [{ name: 'receipt' }] });
    expect(await customers()).toEqual(['ann']);
  });
});

onPostgres("an operation that runs inside another's tx.transaction()", (database) => {
  test('cannot overlap its own either', async () => {
    const nested = openShop(database.db, {
      async afterInsert({ tx }) {
        const first = tx.transaction((inner) => insertOrder(inner, 'first'));
        await expect(tx.transaction((inner) => insertOrder(inner, 'second'))).rejects.toThrow('beside');
        await first;
      },
    });
    await openShop(database.db, { afterInsert: ({ tx }) => tx.transaction(() => nested.order()) }).order();
    expect((await database.query('select customer from orders order by 1')).map(({ customer }) => customer)).toEqual([
      'ann',
      'ann',
      'first',
    ]);
  });
});
