import { eventually, launchChromium, testWith } from '@semel/harness';
import { expect } from 'vitest';
import { shopDatabase, signIn, startShop, startSimulator } from './running-shop.js';

testWith(
  ['postgres', 'chromium'],
  'a held charge is found by its order and resolved by keyboard, and the checkout then finishes once',
  async () => {
    const [database, simulator, browser] = await Promise.all([shopDatabase(), startSimulator(), launchChromium()]);
    await simulator.control({ searchable: false });
    const shop = await startShop({ DATABASE_URL: database.url, PAYMENTS_URL: simulator.url, SHOP_LEASE_MS: '2000' });
    const [entry = ''] = await shop.child.printed(/http:\S+\/console\/\S+(?=\n)/);
    const checkout = signIn(shop.url, 'ada').shop.checkout.pay.intent({ sku: 'X', quantity: 2, card: 'server-error' });
    await eventually(async () => expect(await checkout.send()).toMatchObject({ code: 'NEEDS_REVIEW' }));
    const [order] = await database.orders();
    const held = await simulator.report();
    const paymentId = held.charges[0]?.id;

    const page = await browser.newPage();
    expect((await page.goto(`${shop.url}/console/`))?.status()).toBe(401);
    await page.goto(entry);
    await page.getByRole('searchbox').fill(` ${order?.id} `);
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: checkout.key }).press('Enter');
    await page.getByRole('link', { name: 'Record that it happened' }).press('Enter');
    await page.getByLabel("The provider's answer").fill(JSON.stringify({ paymentId }));
    await page.keyboard.press('Tab');
    await page.keyboard.type('The dashboard shows the payment');
    await page.keyboard.press('Enter');
    await page.getByRole('status').waitFor();

    expect(await checkout.send()).toMatchObject({ status: 'succeeded', value: { orderId: order?.id, paymentId } });
    expect(await database.orders()).toMatchObject([{ status: 'paid', payment_id: paymentId }]);
    expect([await database.unitsTaken(), held.charges.length]).toEqual([2, 1]);
    expect(await simulator.report()).toEqual(held);
    await page.reload();
    expect(await page.getByRole('heading', { level: 1 }).innerText()).toContain('succeeded');
    expect(await page.getByRole('region', { name: 'Audit trail' }).innerText()).toMatch(
      /demo operator.*Record that it happened.*The dashboard shows the payment/s,
    );
  },
  300_000,
);
