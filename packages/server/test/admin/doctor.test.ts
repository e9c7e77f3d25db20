import { connect, describeWith, startPgBouncer, testWith } from '@semel/harness';
import { expect, test } from 'vitest';
import { createDesk } from './desk.js';
import { useDesk } from './open-desk.js';

describeWith('postgres', 'the doctor', () => {
  const desk = useDesk();
  const finding = async (check: string, { admin } = desk as ReturnType<typeof createDesk>) =>
    (await admin.doctor())
      .flatMap(({ name, level, message }) => (name === check ? `${level}: ${message}` : []))
      .join('\n');

  test('finds nothing wrong with a new installation, whatever the test server does about durability', async () => {
    expect((await desk.admin.doctor()).filter(({ name, level }) => level !== 'ok' && name !== 'durability')).toEqual(
      [],
    );
  });

  test.each([
    ['schema', 'drop schema semel cascade', /^problem.*semel migrate/],
    ['schema', 'insert into semel.migrations (version) values (999)', /^problem.*Upgrade/],
    ['durability', 'alter table semel.operations set unlogged', /problem.*unlogged \(operations\)/],
    ['timeline', `update semel.installation set timeline = 'another'`, /^problem.*mark-restored/],
  ])('reports the %s after: %s', async (check, change, expected) => {
    await desk.database.query(change);
    expect(await finding(check)).toMatch(expected);
  });

  test.each([
    ['synchronous_commit=off', /problem: synchronous_commit is off/],
    ['default_transaction_read_only=on', /problem: The database is read-only/],
  ])('reports %s', async (setting, expected) => {
    const { db } = await connect('node-postgres', `${desk.database.url}?options=-c%20${encodeURIComponent(setting)}`);
    expect(await finding('durability', createDesk(db))).toMatch(expected);
  });

  test('reports work that nobody takes up and a purge that is overdue, until they are done', async () => {
    desk.provider.error = undefined;
    await desk.order('k1', { orderId: 'A', receipts: ['ann'] });
    await desk.order('k2', { orderId: 'B' });
    await desk.database.advance('3d');
    expect(await finding('work')).toMatch(/^problem: receipt: 1 effect due/);
    expect(await finding('purge')).toMatch(/^warning: Records of order /);
    expect(await finding('clock')).toMatch(/^warning.*4320 min/);
    await desk.drain();
    await desk.semel.purge({ trustClock: true });
    expect([await finding('work'), await finding('purge')]).toEqual([
      expect.stringMatching(/^ok/),
      expect.stringMatching(/^ok/),
    ]);
  });

  testWith(['postgres', 'pgbouncer'], 'recognises a transaction-mode pooler', async () => {
    const { url } = await startPgBouncer(desk.database.url ?? '');
    const { db } = await connect('postgres.js', url, { prepare: false });
    expect(await finding('pooler', createDesk(db))).toMatch(/^warning: A transaction-mode pooler/);
  });
});
