import { describeWith, eventually, freePort, startPostgresProxy } from '@semel/harness';
import { beforeAll, expect, test } from 'vitest';
import { startMailSink } from '../dist/local/mail-sink.js';
import { shopDatabase, signIn, startShop, WATCHED } from './running-shop.js';

const TWO_OF_X = { sku: 'X', quantity: 2 };
const K1 = { ...TWO_OF_X, idempotencyKey: 'k1' };

describeWith('postgres', 'one shop', () => {
  let shop: Awaited<ReturnType<typeof startShop>>;
  const ordersOf = (customer: string) => signIn(shop.url, customer).trpc.orders.list.query();
  beforeAll(async () => {
    shop = await startShop({ DATABASE_URL: (await shopDatabase()).url });
  });

  test('a key gives one order, whatever the order of properties or the trace id, and refuses another payload', async () => {
    const first = await shop.post('orders.create', K1);
    expect(first.value).toEqual({ orderId: expect.any(String), placedAt: expect.any(Date) });
    expect(await shop.post('orders.create', { idempotencyKey: 'k1', quantity: 2, traceId: 't', sku: 'X' })).toEqual(
      first,
    );
    expect(await shop.post('orders.create', { ...K1, quantity: 3 })).toMatchObject({
      status: 422,
      code: 'PAYLOAD_MISMATCH',
    });
    expect(await ordersOf('ada')).toMatchObject([first.value]);
  });

  test("another customer's equal key is another order, and cannot touch the first", async () => {
    const [bobs, cys] = [await shop.post('orders.create', K1, 'bob'), await shop.post('orders.create', K1, 'cy')];
    const theft = await shop.post('orders.delete', { orderId: bobs.value.orderId, idempotencyKey: 'k1' }, 'cy');
    expect(theft.info.failure.code).toBe('ORDER_NOT_FOUND');
    expect([await ordersOf('bob'), await ordersOf('cy')]).toMatchObject([[bobs.value], [cys.value]]);
  });

  test('a retry after the order was deleted gets the first answer, and the stock is returned once', async () => {
    const teapot = { sku: 'TEAPOT', quantity: 2, idempotencyKey: 'k1' };
    const first = await shop.post('orders.create', teapot, 'di');
    const deletion = { orderId: first.value.orderId, idempotencyKey: 'k1' };
    expect((await shop.post('orders.delete', deletion, 'di')).status).toBe(200);
    expect((await shop.post('orders.delete', deletion, 'di')).status).toBe(200);
    expect(await shop.post('orders.create', teapot, 'di')).toEqual(first);
    expect(await ordersOf('di')).toEqual([]);
    expect(await signIn(shop.url, 'di').trpc.products.list.query()).toContainEqual(
      expect.objectContaining({ sku: 'TEAPOT', stock: 25 }),
    );
  });

  test('two deliberate intents with equal input are two orders', async () => {
    const eve = signIn(shop.url, 'eve');
    await Promise.all([eve.shop.orders.create(TWO_OF_X), eve.shop.orders.create(TWO_OF_X)]);
    expect(await ordersOf('eve')).toHaveLength(2);
  });

  test('what cannot be sold is a declared failure, and bad input is refused by name', async () => {
    const failureOf = async (input: typeof TWO_OF_X) => signIn(shop.url, 'flo').shop.orders.create.intent(input).send();
    expect(await failureOf({ sku: 'SOLD-OUT', quantity: 1 })).toMatchObject({
      failure: { code: 'OUT_OF_STOCK', details: { available: 0 } },
    });
    expect(await failureOf({ sku: 'X', quantity: Number.MAX_SAFE_INTEGER })).toMatchObject({
      failure: { code: 'OUT_OF_STOCK' },
    });
    expect(await failureOf({ sku: `X' or true --`, quantity: 1 })).toMatchObject({ failure: { code: 'UNKNOWN_SKU' } });
    expect(await shop.post('orders.create', TWO_OF_X, 'flo')).toMatchObject({ status: 400, code: 'KEY_REQUIRED' });
    expect(await shop.post('orders.create', { ...K1, quantity: 0 }, 'flo')).toMatchObject({
      status: 400,
      code: 'INPUT_INVALID',
    });
    expect(await shop.post('orders.create', { ...K1, note: 'n'.repeat(2 << 20) }, 'flo')).toMatchObject({
      status: 413,
      code: 'INPUT_TOO_LARGE',
    });
    expect((await shop.post('orders.create', K1, '')).status).toBe(401);
    expect(await ordersOf('flo')).toEqual([]);
  });

  test('a note comes back exactly, U+0000 included', async () => {
    const note = 'a\0b <b>"é"</b> \ud800';
    await signIn(shop.url, 'gus').shop.orders.create({ ...TWO_OF_X, note });
    expect(await ordersOf('gus')).toMatchObject([{ note }]);
  });

  test('a sealed key never runs', async () => {
    const { trpc } = signIn(shop.url, 'hal');
    const query = { mutation: 'orders.create', key: 'k1' };
    expect(await trpc.semel.lookup.query(query)).toMatchObject({ status: 'not_seen' });
    expect(await trpc.semel.seal.mutate(query)).toMatchObject({ status: 'sealed' });
    expect(await shop.post('orders.create', K1, 'hal')).toMatchObject({ status: 410, code: 'SEALED' });
    expect(await ordersOf('hal')).toEqual([]);
  });
});

describeWith('postgres', 'orders.create', () => {
  test('100 attempts of one key over two processes enter the handler once, with no 5xx and one receipt', async () => {
    const [database, sink] = [await shopDatabase(), await startMailSink()];
    const env = { DATABASE_URL: database.url, SMTP_URL: sink.url };
    const shops = await Promise.all([startShop(env, WATCHED), startShop(env, WATCHED)]);
    const answers = await Promise.all(
      shops.flatMap((shop) => Array.from({ length: 50 }, () => shop.post('orders.create', K1))),
    );

    const [order, ...more] = await database.orders();
    expect(more).toEqual([]);
    for (const { code, value } of answers) expect(code ?? value.orderId).toBeOneOf([order?.id, 'IN_PROGRESS']);
    expect(await database.unitsTaken()).toBe(2);
    await eventually(() => sink.messages.length > 0);
    await Promise.all(shops.map(({ child }) => child.kill('SIGTERM')));
    expect(
      shops.flatMap(({ child }) => child.messages).filter((name) => name === 'orders.create claimed'),
    ).toHaveLength(1);
    expect(sink.messages).toEqual([expect.stringContaining(`${order?.id}`)]);
    await sink.close();
  });

  test.each([
    ['before_commit', 0],
    ['after_commit', 1],
  ])('a server killed at %s leaves %i orders, and the retry ends with one', async (point, committed) => {
    const database = await shopDatabase();
    const env = { DATABASE_URL: database.url };
    const [doomed, survivor] = await Promise.all([
      startShop({ ...env, DIE_AT: `orders.create ${point}` }, WATCHED),
      startShop(env),
    ]);
    await expect(doomed.post('orders.create', K1)).rejects.toThrow();
    expect(await database.orders()).toHaveLength(committed);
    const outcome = await signIn(survivor.url, 'ada').shop.orders.create.intent(TWO_OF_X, { key: 'k1' }).send();
    expect(outcome).toMatchObject({ status: 'succeeded', replayed: committed === 1 });
    expect([(await database.orders()).length, await database.unitsTaken()]).toEqual([1, 2]);
  });

  test('a warm first call takes its two queries plus two round trips and one commit, and a replay at most two', async () => {
    const proxy = await startPostgresProxy((await shopDatabase()).url, { latencyMs: 20 });
    const shop = await startShop({ DATABASE_URL: proxy.url, WORKER: 'off' });
    // The pool may hand out each of its connections in turn, and each prepares its own statements.
    for (let warm = 0; warm < 24; warm++)
      await shop.post('orders.create', { ...K1, idempotencyKey: `warm-${warm >> 1}` });
    proxy.reset();
    expect((await shop.post('orders.create', K1)).status).toBe(200);
    expect(proxy.traffic).toMatchObject({ roundTrips: 4, commits: 1 });
    proxy.reset();
    expect((await shop.post('orders.create', K1)).status).toBe(200);
    expect(proxy.traffic.roundTrips).toBeLessThanOrEqual(2);
  });

  test('a receipt waits for a worker and for the mail server, and then arrives once', async () => {
    const [database, port] = [await shopDatabase(), await freePort()];
    const env = { DATABASE_URL: database.url, SMTP_URL: `smtp://127.0.0.1:${port}` };
    const shop = await startShop({ ...env, WORKER: 'off' }, WATCHED);
    await shop.post('orders.create', K1);
    const receipt = async () =>
      (await signIn(shop.url, 'ada').trpc.semel.lookup.query({ mutation: 'orders.create', key: 'k1' })).effects;

    const { child: worker } = await startShop(env, WATCHED);
    await worker.message((name: string) => name.includes('after_record'));
    const sink = await startMailSink(port);
    await eventually(async () => expect(await receipt()).toMatchObject([{ state: 'succeeded' }]));
    expect(sink.messages).toHaveLength(1);
    expect(shop.child.messages.join()).not.toContain('before_send');
    await sink.close();
  });

  test('a receipt whose sender died after the mail left is held, not sent again', async () => {
    const [database, sink] = [await shopDatabase(), await startMailSink()];
    const env = { DATABASE_URL: database.url, SMTP_URL: sink.url, SHOP_LEASE_MS: '1000' };
    const doomed = await startShop({ ...env, DIE_AT: 'orders.create after_send receipt' }, WATCHED);
    await doomed.post('orders.create', K1).catch(() => {});
    await doomed.child.exited;
    const { trpc } = signIn((await startShop(env)).url, 'ada');
    await eventually(
      async () => {
        const report = await trpc.semel.lookup.query({ mutation: 'orders.create', key: 'k1' });
        expect(report).toMatchObject({ status: 'succeeded', effects: [{ state: 'needs_review' }] });
      },
      { timeoutMs: 90_000 },
    );
    expect(sink.messages).toHaveLength(1);
    await sink.close();
  });
});
