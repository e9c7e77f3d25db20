import {
  createDatabase,
  describeWith,
  eventually,
  freePort,
  launchChromium,
  startScript,
  type TestDatabase,
} from '@semel/harness';
import type { Browser, Page } from 'playwright-core';
import { beforeAll, expect, onTestFinished, test } from 'vitest';

describeWith(['postgres', 'chromium'], 'the shop page', () => {
  let browser: Browser;
  let database: TestDatabase;
  let url: string;
  beforeAll(async () => {
    database = await createDatabase();
    const port = await freePort();
    url = `http://127.0.0.1:${port}`;
    const env = { PORT: `${port}`, DATABASE_URL: database.url };
    startScript(new URL('../../shop-api/dist/main.js', import.meta.url), { env });
    browser = await launchChromium();
    await eventually(async () => (await fetch(url)).ok);
  });

  const orders = async () =>
    (await database.query<{ customer: string; status: string }>('select customer, status from shop.orders')).map(
      ({ customer, status }) => `${customer} ${status}`,
    );
  const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first().click();
  const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
  const PLACED = /^Order #\w+ is placed$/;
  const UNKNOWN = 'We do not know yet if this order went through';

  async function open(width = 1280) {
    await database.query('delete from shop.orders');
    const context = await browser.newContext({ viewport: { width, height: 800 } });
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(url);
    await sees(page, 'Everyday mug');
    return page;
  }

  async function orderWith(fault: string, width?: number) {
    const page = await open(width);
    await page.getByLabel(fault).check();
    await press(page, 'Place order');
    return page;
  }

  test('makes one order of a lost answer, and shows each attempt under one key', async () => {
    const page = await orderWith('Lose the next answer');
    await sees(page, PLACED);
    const steps = await page.locator('.timeline strong').allTextContents();
    expect(steps.toReversed()).toEqual(['Ran it', 'Says that it ran', 'Replayed its first answer']);
    expect(new Set(await page.locator('.key').allTextContents()).size).toBe(1);
    await sees(page, '1 × Everyday mug');
    expect(await orders()).toEqual(['customer-a placed']);
  });

  test.each([
    ['Lose all answers', /^Check/, PLACED, 1],
    ['Lose all requests', /^Check/, /has not seen it/, 0],
    ['Lose all answers', /^Retry this order/, PLACED, 1],
    ['Lose all requests', /^Retry this order/, PLACED, 1],
    ['Lose all answers', /^Make sure it never runs/, PLACED, 1],
    ['Lose all requests', /^Make sure it never runs/, /never ran, and never will/, 0],
  ])('after "%s", the choice %s tells the truth', async (fault, choice, text, count) => {
    const page = await orderWith(fault);
    await sees(page, UNKNOWN);
    await press(page, choice);
    await sees(page, text);
    expect(await orders()).toHaveLength(count);
  });

  test('places a second order only after a confirmation, and keeps the first in view', async () => {
    const page = await orderWith('Lose all answers');
    await press(page, /^Place a second order/);
    await press(page, 'Go back');
    expect(await orders()).toHaveLength(1);
    await press(page, /^Place a second order/);
    await press(page, 'Yes, order again');
    await sees(page, PLACED);
    expect(await orders()).toHaveLength(2);
    await page.getByRole('region', { name: 'Earlier requests' }).getByText(UNKNOWN).waitFor();
  });

  test('makes one order of a reload in flight, and fills the form in again', async () => {
    const page = await open();
    await page.getByLabel('Delay answers').check();
    await page.getByLabel('Quantity').fill('3');
    await press(page, 'Place order');
    await sees(page, 'answer delayed');
    await page.reload();
    await sees(page, PLACED);
    expect(await page.getByLabel('Quantity').inputValue()).toBe('3');
    expect(await orders()).toHaveLength(1);
  });

  test("keeps one customer's offline order from the next, and sends it when they are back", async () => {
    const page = await orderWith('Go offline');
    await sees(page, UNKNOWN);
    await page.getByLabel('Demo sign-in').selectOption('customer-b');
    await page.getByLabel('Working').check();
    await sees(page, 'None yet.');
    expect([await page.locator('.notice, .timeline li').count(), await orders()]).toEqual([0, []]);
    await page.getByLabel('Demo sign-in').selectOption('customer-a');
    await sees(page, PLACED);
    expect(await orders()).toEqual(['customer-a placed']);
  });

  test('says why a card was declined, and takes one payment through a lost answer', async () => {
    const page = await open();
    await page.getByLabel('Payment').selectOption('declined');
    await press(page, 'Pay and order');
    await sees(page, 'The card was declined.');
    await press(page, 'Start a new order');
    await page.getByLabel('Payment').selectOption('ok');
    await page.getByLabel('Lose the next answer').check();
    await press(page, 'Pay and order');
    await sees(page, PLACED);
    expect(await orders()).toEqual(['customer-a paid']);
  });

  test('cancels an order', async () => {
    const page = await orderWith('Working');
    await press(page, /^Cancel order/);
    await sees(page, 'None yet.');
    expect(await orders()).toEqual([]);
  });

  test('can be used with the keyboard alone, at phone width, without scrolling sideways', async () => {
    const page = await open(340);
    await page.getByLabel('Lose all requests').press('Space');
    await page.getByLabel('Quantity').press('Enter');
    await sees(page, UNKNOWN);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(340);
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await sees(page, PLACED);
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    await sees(page, 'Place order');
    expect(await orders()).toHaveLength(1);
  });
});
