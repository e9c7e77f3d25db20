import { connect, describeWith } from '@semel/harness';
import { beforeEach, describe, expect, test } from 'vitest';
import { eraseBatch, STAY_ON_INDEXES, sweepBatch } from '../../src/store/retention.js';
import type { Statement } from '../../src/store/statement.js';
import { insertSummaries, useDatabase } from './database.js';
import { deploy } from './shop.js';

const BATCH = 20;
const sweep = { mutation: 'order', withResult: true, cursor: '-infinity', resultCutoffMs: Date.now() };
const STATEMENTS = [
  ...[false, true].flatMap((dryRun) => [
    sweepBatch({ ...sweep, stage: 'result', summaryCutoffMs: 0 }, BATCH, dryRun),
    sweepBatch({ ...sweep, stage: 'summary', summaryCutoffMs: Date.now() }, BATCH, dryRun),
  ]),
  eraseBatch('user-1', BATCH),
];

describeWith('postgres', 'a batch among thousands of expired rows', () => {
  const database = useDatabase();

  beforeEach(async () => {
    await deploy(database.db).semel.ready();
    await insertSummaries(database, { rows: 5000, settledAt: `timestamptz '2020-01-01Z' + n * interval '1 second'` });
    await database.query(`insert into semel.effects (provider_key, key, scope, mutation, name, instance, state, sensitive, created_at, settled_at)
      select gen_random_uuid(), key, scope, mutation, 'notify', '', 'succeeded', false, settled_at, settled_at from semel.operations`);
  });

  async function explain({ text, values }: Statement, planning: string) {
    const { db, close } = await connect('postgres.js', database.url as string, { max: 1 });
    const plan = await db.transaction(async (tx) => {
      await tx.execute(`set local plan_cache_mode = ${planning}; ${STAY_ON_INDEXES.text}; prepare batch as ${text}`);
      return tx.execute(`explain (analyze, costs off) execute batch(${values.map((value) => `'${value}'`).join()})`);
    });
    await close();
    return JSON.stringify(plan, null, 1);
  }

  describe.each(['force_custom_plan', 'force_generic_plan'])('with %s', (planning) => {
    test.each([false, true])('reads only its own rows (with statistics: %s)', async (isAnalyzed) => {
      if (isAnalyzed) await database.query('analyze');
      for (const statement of STATEMENTS) {
        const plan = await explain(statement, planning);
        const rowCounts = [...plan.matchAll(/rows(?:=| removed by [\w ]+: )(\d+)/gi)].map(([, rows]) => Number(rows));
        expect(plan).not.toMatch(/Seq Scan|Sort/);
        // A dry run reads one row more, to see whether it is a tie.
        expect([BATCH, BATCH + 1], plan).toContain(Math.max(...rowCounts));
      }
    });
  });
});
