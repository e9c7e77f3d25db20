import {
  connect,
  createDatabase,
  describeDrivers,
  describeWith,
  eventually,
  openDatabase,
  startCluster,
  startPgBouncer,
  startPostgresProxy,
  testWith,
} from '@semel/harness';
import { expect, test } from 'vitest';

describeDrivers('a throw-away database', (driver) => {
  test('shows through query what was written through Drizzle', async () => {
    const { db, query } = await openDatabase(driver);
    await query('create table t (n int); create table u (n int)');
    await db.transaction((tx) => tx.execute('insert into t values (1), (2)'));
    expect(await query('select n from t where n > $1', [1])).toEqual([{ n: 2 }]);
  });
});

for (const driver of ['postgres.js', 'node-postgres'] as const) {
  describeWith('postgres', `the proxy under ${driver}`, () => {
    async function setUp() {
      const { url, query } = await createDatabase();
      await query('create table t (n int)');
      const proxy = await startPostgresProxy(url, { latencyMs: 10 });
      const { db } = await connect(driver, proxy.url, { max: 1 });
      const insert = () =>
        db.transaction(async (tx) => {
          await tx.execute('insert into t values (1)');
        });
      return { proxy, query, insert };
    }

    test('counts the round trips and the commit of a transaction', async () => {
      const { proxy, insert } = await setUp();
      await insert();
      proxy.reset();
      await insert();
      expect(proxy.traffic).toMatchObject({ roundTrips: 3, commits: 1, connections: 0 });
      expect(proxy.traffic.statements).toContain('insert into t values (1)');
    });

    // Drizzle leaves a checked-out node-postgres connection without an error listener.
    if (driver === 'node-postgres') return;

    test.each([
      ['before', 0],
      ['after', 1],
    ] as const)('a cut %s COMMIT is an error that leaves %i rows', async (when, rows) => {
      const { proxy, query, insert } = await setUp();
      const cut = proxy.cutAtCommit(when);
      await expect(insert()).rejects.toThrow();
      await cut;
      expect(await query('select * from t')).toHaveLength(rows);
    });

    test('a half-open connection keeps its transaction open on the server', async () => {
      const { proxy, query, insert } = await setUp();
      const silenced = proxy.halfOpenBefore(/commit/i);
      const inserting = insert().catch(() => 'cut');
      await silenced;
      const open = () =>
        query(
          "select 1 from pg_stat_activity where datname = current_database() and state <> 'idle' and pid <> pg_backend_pid() and backend_type = 'client backend'",
        );
      expect(await open()).toHaveLength(1);
      proxy.cutAll();
      expect(await inserting).toBe('cut');
      await eventually(async () => expect(await open()).toHaveLength(0));
    });
  });
}

testWith('cluster', 'a cluster keeps its commits through an immediate stop', async () => {
  const cluster = await startCluster();
  const { query } = await createDatabase(cluster);
  await query('create table t as select 1 as n');
  await cluster.restart('immediate');
  expect(cluster.log()).toContain('automatic recovery');
  expect(await eventually(() => query('select n from t'))).toEqual([{ n: 1 }]);
});

testWith('pgbouncer', 'PgBouncer shares one server connection among its clients', async () => {
  const pooler = await startPgBouncer((await createDatabase()).url, { poolSize: 1 });
  const { db } = await connect('postgres.js', pooler.url, { prepare: false });
  const answers = await Promise.all([1, 2, 3].map(() => db.execute('select pg_backend_pid()')));
  expect(new Set(answers.map((rows) => JSON.stringify(rows))).size).toBe(1);
});
