import { createDatabase, describeWith, freePort, openDatabase } from '@semel/harness';
import { migrate } from '@semel/server';
import { expect, test } from 'vitest';
import { semel } from './semel.js';

describeWith('postgres', 'semel migrate', () => {
  test('four at once migrate the database once', async () => {
    const { url, query } = await createDatabase();
    const exits = await Promise.all([1, 2, 3, 4].map(() => semel(['migrate'], { env: { DATABASE_URL: url } })));
    expect(exits.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
    expect(exits.filter(({ stdout }) => stdout.startsWith('Migrated'))).toHaveLength(1);
    expect(await query('select 1 from semel.migrations where version = 1')).toHaveLength(1);
  });

  test('the flag wins over the environment, and may keep the quotes of a .env file', async () => {
    const [named, other] = [await createDatabase(), await createDatabase()];
    const exit = await semel(['migrate', '--database-url', `"${named.url}"\r`], { env: { DATABASE_URL: other.url } });
    expect(exit).toMatchObject({ code: 0, stdout: expect.stringContaining(named.name) });
    expect(await other.query(`select 1 from pg_namespace where nspname = 'semel'`)).toEqual([]);
  });

  test('tables from a newer release are refused', async () => {
    const { url, query } = await createDatabase();
    await semel(['migrate', '--database-url', url]);
    await query('insert into semel.migrations (version) values (999)');
    expect(await semel(['migrate', '--database-url', url])).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('version 999'),
    });
  });
});

test('the printed SQL leaves nothing for migrate to do', async () => {
  const { db, query } = await openDatabase('pglite');
  await query((await semel(['migrate', '--sql'])).stdout);
  const { from, to } = await migrate(db);
  expect(from).toBe(to);
  expect(await semel(['migrate', '--sql', '--from', `${to}`])).toMatchObject({ code: 0, stdout: '' });
});

test('an unreachable database is named without its password', async () => {
  const address = `127.0.0.1:${await freePort()}/shop`;
  const { code, stderr } = await semel(['migrate', '--database-url', `postgres://ada:hunter2@${address}`]);
  expect(code).toBe(3);
  expect(stderr).toContain(`${address}: connect ECONNREFUSED`);
  expect(stderr).not.toContain('hunter2');
});

test.each([
  [['migrate'], 'Set DATABASE_URL'],
  [['migrate', '--database-url', 'ada:hunter2@127.0.0.1/shop'], 'not of the form postgres://'],
  [['migrate', '--sql', '--from', '999'], 'no schema version 999'],
  [['migrate', '--sql', '--from', 'one'], 'whole number'],
  [['migrate', '--from', '1'], 'goes with --sql'],
  [['migrat'], 'Did you mean migrate'],
  [['generate', 'contract.ts'], '--out'],
  [[], 'Usage: semel'],
])('semel %j ends with the usage code and says why', async (args, reason) => {
  const { code, stderr } = await semel(args);
  expect(code).toBe(2);
  expect(stderr).toContain(reason);
  expect(stderr).not.toContain('hunter2');
});

test('--help lists the commands and the exit codes', async () => {
  const { code, stdout } = await semel(['--help']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/generate.*check.*migrate.*Exit codes/s);
});
