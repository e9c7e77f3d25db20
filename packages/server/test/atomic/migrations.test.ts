import { createDatabase, temporaryProject, testWith } from '@semel/harness';
import { getTableConfig } from 'drizzle-orm/pg-core';
import { migrate as runDrizzleMigrator } from 'drizzle-orm/pglite/migrator';
import { expect, test } from 'vitest';
import { migrate, migrationSql, SCHEMA_VERSION } from '../../src/index.js';
import * as schema from '../../src/store/schema.js';
import { refusal } from '../support/app.js';
import { openShop, times } from './shop.js';
import { startShop } from './start-shop.js';
import { onEveryDriver } from './suites.js';

const CURRENT = { from: SCHEMA_VERSION, to: SCHEMA_VERSION };

onEveryDriver("Semel's tables", (database) => {
  test('keep their records when migrated again', async () => {
    const first = await openShop(database.db).order('k1');
    expect(await migrate(database.db)).toEqual(CURRENT);
    expect(await openShop(database.db).order('k1')).toEqual(first);
  });

  test('are named when they are missing, and work as soon as they are made', async () => {
    await database.query('drop schema semel cascade');
    const shop = openShop(database.db);
    const told = await refusal(shop.order());
    expect(told).toMatchObject({ code: 'MISCONFIGURED', message: expect.stringContaining('Run `semel migrate`') });
    await migrate(database.db);
    await shop.order();
    expect(shop.counts.entries).toBe(1);
  });

  test('are refused when a newer release has migrated them', async () => {
    await database.query(`insert into semel.migrations (version) values (${SCHEMA_VERSION + 1})`);
    const shop = openShop(database.db);
    for (const use of [shop.order, shop.semel.ready, () => migrate(database.db)]) {
      await expect(use()).rejects.toThrow('Upgrade @semel/server');
    }
    expect(shop.counts.entries).toBe(0);
  });

  test("can be made by Drizzle's migrator from migrationSql", async () => {
    await database.query('drop schema semel cascade');
    const { path } = temporaryProject(import.meta.url, {
      '0000_semel.sql': migrationSql(),
      'meta/_journal.json': JSON.stringify({ entries: [{ tag: '0000_semel', when: 1, breakpoints: true }] }),
    });
    // The migrators of the three drivers are the same code.
    await runDrizzleMigrator(database.db as never, { migrationsFolder: path });
    expect(await migrate(database.db)).toEqual(CURRENT);
    expect(await openShop(database.db).order()).toEqual({ orderId: 'order-1' });
    expect(migrationSql(SCHEMA_VERSION)).toBe('');
  });

  test('are as the exported Drizzle schema describes them', async () => {
    const described = Object.values(schema).flatMap((table) => {
      const { name, columns, primaryKeys } = getTableConfig(table);
      const keyNames = primaryKeys.flatMap((key) => key.columns.map((column) => column.name));
      return columns.map((column) => ({
        name: `${name}.${column.name}`,
        type: column.getSQLType(),
        notNull: column.notNull,
        hasDefault: column.hasDefault,
        isKey: column.primary || keyNames.includes(column.name),
      }));
    });
    const actual = await database.query(`
      select relname || '.' || attname as name, format_type(atttypid, atttypmod) as type, attnotnull as "notNull",
        atthasdef as "hasDefault", attnum = any(indkey) as "isKey"
      from pg_class c join pg_attribute on attrelid = c.oid left join pg_index on indrelid = c.oid and indisprimary
      where relnamespace = 'semel'::regnamespace and relkind = 'r' and attnum > 0 and not attisdropped`);
    expect(new Set(described)).toEqual(new Set(actual));
  });
});

testWith('postgres', 'processes that migrate and start at once all succeed, and one does the work', async () => {
  const { url } = await createDatabase();
  const shops = await times(4, (at) => startShop({ driver: at % 2 ? 'postgres.js' : 'node-postgres', url }));
  const versions = await Promise.all(shops.map(({ ask }) => ask<{ from: number }>('start')));
  expect(versions.map(({ from }) => from).sort()).toEqual([0, SCHEMA_VERSION, SCHEMA_VERSION, SCHEMA_VERSION]);
});
