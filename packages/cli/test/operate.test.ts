import { fileURLToPath } from 'node:url';
import { mintKey } from '@semel/contract';
import { describeWith, eventually, startScript } from '@semel/harness';
import { expect, test } from 'vitest';
import { ESCAPES, MARKUP } from '../../server/test/admin/desk.js';
import { useDesk } from '../../server/test/admin/open-desk.js';
import { semel } from './semel.js';

const APP = ['--app', fileURLToPath(new URL('./operated-app.ts', import.meta.url))];
const SIGNED = [...APP, '--actor', 'olga', '--reason', 'Seen at the provider'];

describeWith('postgres', "the operator's commands", () => {
  const desk = useDesk();
  const env = () => ({ DATABASE_URL: desk.database.url, APP_DATABASE: desk.database.url });
  const run = (...args: string[]) => semel(args, { env: env() });
  const json = async (...args: string[]) => JSON.parse((await run(...args, '--json')).stdout);
  const typing = (TYPED: string, ...args: string[]) =>
    semel(args, { env: { ...env(), TYPED }, preload: [new URL('./at-a-terminal.mjs', import.meta.url)] });
  const start = (...args: string[]) => startScript(new URL('../bin/semel.js', import.meta.url), { args, env: env() });

  test('list, inspect, review and stats answer from the database alone', async () => {
    await desk.order('k1', { orderId: 'A', note: 'private note' });
    const { effect } = await desk.heldPayment('k2', { orderId: 'B' });
    const [inspected, shown, first, review, stats] = await Promise.all([
      run('inspect', 'A'),
      run('inspect', 'A', '--payloads'),
      json('list', '--since', '1h', '--limit', '1'),
      run('review'),
      json('stats'),
    ]);
    expect(inspected.stdout).toMatch(/succeeded\. It went through.*Key +k1/s);
    expect([inspected, shown].map(({ stdout }) => stdout.includes('private note'))).toEqual([false, true]);
    expect(first.operations).toMatchObject([{ key: 'k2', status: 'needs_review' }]);
    expect((await run('list', '--cursor', first.next)).stdout).toMatch(
      /^ACCEPTED.*\n\S+ +succeeded +order +ann +k1 +A\n$/,
    );
    expect(review.stdout).toContain(effect.providerKey);
    expect(stats).toMatchObject({ held: 1, totals: { succeeded: 1, needs_review: 1 } });
  });

  test('inspect does not guess among several, and does not call a missing key one that never ran', async () => {
    for (const scope of ['ann', 'bob']) await desk.order('k1', { orderId: scope }, scope);
    const [several, missing, old] = await Promise.all([
      run('inspect', 'k1'),
      run('inspect', 'k2'),
      run('inspect', mintKey(1000)),
    ]);
    expect(several).toMatchObject({ code: 1, stderr: expect.stringMatching(/bob.*ann.*Several/s) });
    expect(missing).toMatchObject({ code: 1, stderr: expect.stringContaining('does not prove') });
    expect(old).toMatchObject({ code: 1, stderr: expect.stringContaining('below the horizon') });
  });

  test('escapes in a scope or an error are spelled out, and JSON keeps their value', async () => {
    const scope = `${MARKUP}${ESCAPES}\nforged row`;
    desk.provider.error = scope;
    await desk.heldPayment('k1', { orderId: 'A' }, scope);
    const exits = await Promise.all([
      run('list'),
      run('review'),
      run('inspect', 'k1'),
      run('erase', scope, '--dry-run'),
      run('list', '--json'),
    ]);
    for (const { stdout } of exits) {
      expect(stdout).toContain('\\u001b[2J');
      expect(stdout).not.toMatch(/[^\P{Cc}\n]|\u202e|^\s*forged/mu);
    }
    expect(JSON.parse(exits[4].stdout).operations).toMatchObject([{ scope }]);
  });

  test('resolve acts once on the revision that was seen, and the worker finishes the payment', async () => {
    const { operation, effect } = await desk.heldPayment('k1', { orderId: 'A' });
    const args = [
      'resolve',
      effect.providerKey,
      'record-happened',
      '--value',
      '{"paymentId":"pay-1"}',
      ...SIGNED,
      '--yes',
    ];
    expect(await run(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining('--revision') });
    const exits = await Promise.all([1, 2].map(() => run(...args, '--revision', `${effect.revision}`)));
    expect(exits.map(({ code }) => code).sort()).toEqual([0, 1]);

    const worker = start('worker', ...APP);
    await worker.printed(/is running/);
    await eventually(async () => (await desk.admin.inspect(operation)).status === 'succeeded');
    expect(await worker.kill('SIGTERM')).toMatchObject({
      code: 0,
      stdout: expect.not.stringContaining('provider got'),
    });
    expect((await desk.admin.inspect(operation)).audit).toMatchObject([
      { actor: 'olga', reason: 'Seen at the provider' },
    ]);
  });

  test('a second effect takes more than a "yes"', async () => {
    const { effect } = await desk.heldPayment('k1', { orderId: 'A' });
    const args = ['resolve', effect.providerKey, 'send_as_new_effect', ...SIGNED];
    expect(await typing('yes\n', ...args)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('it happens twice'),
    });
    expect(await desk.database.count('semel.effects')).toBe(1);
    expect(await typing('Send twice\r\n', ...args)).toMatchObject({ code: 0 });
    expect(await desk.database.count('semel.effects')).toBe(2);
  });

  test('resolve seals a key that has no record, and says so when the key has run', async () => {
    await desk.order('ran', { orderId: 'A' });
    const seal = (key: string) =>
      run('resolve', key, 'seal', '--scope', 'ann', '--mutation', 'order', ...SIGNED, '--yes');
    expect(await Promise.all([seal('late'), seal('ran')])).toMatchObject([
      { code: 0 },
      { code: 1, stderr: expect.stringContaining('not sealed') },
    ]);
    await expect(desk.order('late', { orderId: 'B' })).rejects.toMatchObject({ code: 'SEALED' });
  });

  test('purge counts, asks, shows progress, and leaves the published windows as they were', async () => {
    await desk.order(mintKey(), { orderId: 'A' });
    await desk.order('opaque', { orderId: 'B' });
    await desk.database.advance('11d');
    const windows = () => desk.database.query('select mutation, result_ms, summary_ms from semel.horizons order by 1');
    const published = await windows();
    const [dry, distrustful, unasked, declined] = await Promise.all([
      json('purge', '--dry-run', '--trust-clock'),
      run('purge', '--yes'),
      run('purge', '--trust-clock'),
      typing('no\n', 'purge', '--trust-clock'),
    ]);
    expect(dry).toMatchObject({ deleted: 1, tombstones: 1 });
    expect(distrustful.stderr).toContain('--trust-clock');
    expect([unasked, declined]).toMatchObject([{ code: 1, stderr: expect.stringContaining('--yes') }, { code: 1 }]);
    expect(await desk.database.count(`semel.operations where state = 'succeeded'`)).toBe(2);

    expect(await typing('yes\n', 'purge', '--trust-clock')).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('Purging…'),
    });
    expect(await desk.database.query('select key, state from semel.operations')).toEqual([
      { key: 'opaque', state: 'forgotten' },
    ]);
    expect(await windows()).toEqual(published);
  });

  test('erase asks, keeps to its scope, and fails while anything of it is left', async () => {
    for (const scope of ['ann', 'bob']) await desk.order('k1', { orderId: scope }, scope);
    await desk.heldPayment('k2', { orderId: 'B' });
    const references = () => desk.database.query('select reference from semel.operations where reference is not null');
    expect(await Promise.all([run('erase', 'ann'), run('erase', 'Ann', '--yes')])).toMatchObject([
      { code: 1, stderr: expect.stringContaining('to erase: 1') },
      { code: 1, stderr: expect.stringContaining('nothing to erase') },
    ]);
    expect(await references()).toHaveLength(2);
    expect(await run('erase', 'ann', '--yes')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/Erased: 1.*k2/s),
    });
    expect(await references()).toEqual([{ reference: 'bob' }]);
  });

  test.each([
    [[], 'unknown'],
    [['--nothing-lost'], 'pending'],
  ])('mark-restored %j asks, ends the pause that doctor reports, and leaves the effect %s', async (flags, state) => {
    await desk.order('k1', { orderId: 'A', receipts: ['ann'] });
    await desk.database.query(`update semel.installation set timeline = 'another'`);
    expect(await run('mark-restored', ...flags)).toMatchObject({ code: 1 });
    expect(await run('doctor')).toMatchObject({ code: 1, stdout: expect.stringMatching(/timeline +problem/) });
    expect(await run('mark-restored', ...flags, '--yes')).toMatchObject({ code: 0 });
    expect(await desk.admin.stats()).toMatchObject({ paused: false, backlog: [{ state }] });
  });

  test.each([
    ['the database alone', [], false],
    ['the app', APP, true],
  ])('console with %s serves on loopback behind its token', async (_source, flags, mayAct) => {
    await desk.heldPayment('k1', { orderId: 'A' });
    const child = start('console', ...flags);
    const [entry = '', origin] = await child.printed(/(http:\/\/127\.0\.0\.1:\d+)\/\S+(?=\n)/);
    const page = `${origin}/operation?scope=ann&mutation=pay&key=k1`;
    const [cookie = ''] = (await fetch(entry, { redirect: 'manual' })).headers.getSetCookie();
    expect((await fetch(page)).status).toBe(401);
    const html = await (await fetch(page, { headers: { cookie } })).text();
    expect([html.includes('reserve'), html.includes('Record that it happened')]).toEqual([true, mayAct]);
    expect(await child.kill('SIGINT')).toMatchObject({ code: 0 });
  });

  test.each([
    [['worker'], 'Pass --app'],
    [['resolve', 'k1', 'retry', '--reason', 'x'], 'Pass --app'],
    [['worker', '--app', 'missing.ts'], 'cannot be loaded'],
    [['list', '--since', 'yesterday'], 'Write a date'],
    [['list', '--limit', '0'], 'from 1 to 500'],
    [['erase', ' ', '--yes'], 'it is empty'],
  ])('%j ends with the usage code and says why', async (args, reason) => {
    expect(await run(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(reason) });
  });
});
