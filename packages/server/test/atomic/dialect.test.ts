import { and, desc, eq, inArray, isNull, type SQL, type SQLChunk, sql } from 'drizzle-orm';
import * as pg from 'drizzle-orm/pg-core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { quickDialect } from '../../src/store/quick-dialect.js';

const shop = pg.pgSchema('sh"op');
const mood = shop.enum('mood', ['good', 'bad']);
const lowered = pg.customType<{ data: string }>({ dataType: () => 'text', toDriver: (text) => sql`lower(${text})` });
const bytes = pg.customType<{ data: string }>({ dataType: () => 'bytea', toDriver: (text) => Buffer.from(text) });
const orders = shop.table('orders', {
  orderId: pg.integer(),
  quoted: pg.text('a"b $1'),
  placedAt: pg.timestamp(),
  details: pg.jsonb(),
  tags: pg.text().array(),
  mood: mood(),
  email: lowered(),
  blob: bytes(),
});
const stock = pg.pgTable('stock', { skuCode: pg.text(), available: pg.bigint({ mode: 'bigint' }) });
const other = pg.alias(orders, 'other');
const builder = new pg.QueryBuilder();
const recent = builder.$with('recent').as(builder.select().from(stock).where(eq(stock.skuCode, 'x')));
const subquery = builder.select({ id: orders.orderId }).from(orders).where(eq(orders.orderId, 7));

const leaf = fc.oneof(
  fc.constantFrom<unknown>(
    ...[orders, stock, other, orders.quoted, other.orderId, stock.skuCode, mood, pg.pgView('view').as(subquery)],
    ...[recent, subquery, subquery.as('inner'), sql`1`.as('one'), sql.placeholder('later'), sql.identifier('a"b')],
    ...[undefined, null, true, 3, 4n, new Date(0), { a: 1 }, sql.raw('$9'), sql.empty()],
    ...[eq(orders.placedAt, new Date(0)), eq(orders.details, 'text'), eq(orders.details, { a: [1] })],
    ...[eq(orders.tags, ['a']), eq(orders.email, 'A'), eq(orders.blob, 'b'), eq(stock.available, 5n)],
    ...[
      sql.param(null, orders.details),
      sql.param(sql.placeholder('p'), orders.details),
      inArray(orders.orderId, [1, 2]),
    ],
  ),
  fc.string(),
) as fc.Arbitrary<SQLChunk>;

const { query } = fc.letrec<{ chunk: SQLChunk; query: SQL }>((tie) => ({
  chunk: fc.oneof({ depthSize: 'small' }, leaf, tie('query'), fc.array(tie('chunk'), { maxLength: 3 })),
  query: fc.tuple(fc.array(tie('chunk'), { maxLength: 5 }), fc.nat(9)).map(([chunks, roll]) => {
    const joined = sql.join(chunks, sql` `);
    return roll === 5 ? joined.inlineParams() : joined;
  }),
}));

describe.each([undefined, 'snake_case'] as const)("a handler's query with the casing %s", (casing) => {
  const dialect = new pg.PgDialect({ casing });
  const quick = quickDialect(dialect);

  function written(by: pg.PgDialect, built: SQL) {
    try {
      const { sql: text, params } = by.sqlToQuery(built);
      return { text, params };
    } catch (error) {
      return error;
    }
  }

  test('has the text and the parameters that Drizzle gives it, whatever it is made of', () => {
    const property = fc.property(query, (built) => {
      expect(written(quick, built)).toEqual(written(dialect, built));
    });
    fc.assert(property, { seed: 8, numRuns: 2000 });
  });

  test('is the same from the query builders', () => {
    const queriesBy = (by: pg.PgDialect) => {
      const db = new pg.PgDatabase(by, undefined as never, undefined);
      const row = { orderId: 1, quoted: "it's", placedAt: new Date(0), details: [null], tags: ['a'], email: 'A' };
      return [
        db.insert(orders).values([row, {}]).onConflictDoUpdate({ target: orders.orderId, set: row }).returning(),
        db
          .update(stock)
          .set({ available: sql`${stock.available} - ${2}` })
          .where(isNull(stock.skuCode)),
        db.delete(orders).where(and(inArray(orders.orderId, subquery), eq(orders.mood, 'bad'))),
        db
          .with(recent)
          .select()
          .from(other)
          .leftJoin(recent, eq(recent.skuCode, other.quoted))
          .orderBy(desc(other.mood))
          .limit(3),
      ].map((built) => built.toSQL());
    };
    expect(queriesBy(quick)).toEqual(queriesBy(dialect));
  });
});
