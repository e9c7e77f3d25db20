import { describeWith, eventually, latch, launchChromium } from '@semel/harness';
import type { Browser, Page } from 'playwright-core';
import { renderToString } from 'react-dom/server';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { type Client, createClientFromPolicy, policyTable } from '../src/index.js';
import { type App, startApp } from './support/app.js';
import { bundle } from './support/bundle.js';
import { contract } from './support/contract.js';
import { Form } from './support/form.js';
import { journalSuite } from './support/journal-suite.js';

function renderOnServer(): string {
  return renderToString(<Form shop={createClientFromPolicy<Client<typeof contract>>({}, policyTable(contract))} />);
}

test('a form renders on the server, as loading and with nothing pending', () => {
  expect(renderOnServer()).toMatch(/"status">loading<.*"pending">0</);
});

describeWith('chromium', 'in Chromium, hydrated under StrictMode', () => {
  let app: App;
  let browser: Browser;
  beforeAll(async () => {
    const [script] = await bundle(new URL('./support/page.tsx', import.meta.url));
    const html = `<!doctype html><div id="root">${renderOnServer()}</div><script type="module" src="/page.js"></script>`;
    app = await startApp({ '/': html, '/page.js': script?.code ?? '' });
    // A loopback address under another name is not a secure context.
    browser = await launchChromium(['--host-resolver-rules=MAP shop.test 127.0.0.1', '--no-proxy-server']);
  });

  const shows = (page: Page, id: string, text: string) => expect.poll(() => page.textContent(`#${id}`)).toBe(text);
  const clickTwice = (page: Page, id: string) =>
    page.$eval(`#${id}`, (button: HTMLElement) => {
      button.click();
      button.click();
    });

  async function browse(host = '127.0.0.1') {
    const visit = await app.visit();
    const url = visit.proxy.url.replace('127.0.0.1', host);
    const context = await browser.newContext();
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on(
      'console',
      (line) => line.type() === 'error' && /hydrat|Warning/i.test(line.text()) && faults.push(line.text()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    const signIn = (value: string) => context.addCookies([{ name: 'customer', value, url }]);
    await signIn(visit.customer);
    async function openTab(search = '') {
      const page = await context.newPage();
      await page.goto(`${url}/${search}`);
      await expect.poll(() => page.textContent('#status')).not.toBe('loading');
      return page;
    }
    /** A tab whose order went out once and was not answered. */
    async function withUnknownOrder() {
      const page = await openTab('?attempts=1');
      visit.proxy.inject({ refuse: { status: 504 } });
      await page.click('#order');
      await shows(page, 'status', 'unknown');
      return page;
    }
    /** A tab that ordered offline and was closed. */
    async function orderOfflineAndLeave() {
      const page = await openTab();
      await context.setOffline(true);
      await page.click('#order');
      await shows(page, 'status', 'unknown');
      await page.close();
      await context.setOffline(false);
    }
    return { ...visit, context, signIn, openTab, withUnknownOrder, orderOfflineAndLeave };
  }

  test.each(Object.keys(journalSuite))('the IndexedDB journal %s', async (name) => {
    const page = await (await browse()).openTab();
    const check = `journalSuite[${JSON.stringify(name)}](indexedDbJournal('suite'), () => indexedDbJournal('suite'))`;
    const [actual, expected] = await page.evaluate<unknown[]>(check);
    expect(actual).toEqual(expected);
  });

  describe('one order comes of', () => {
    test('a double click, and of any click or reload until the form is reset', async () => {
      const { openTab, orders, sentKeys } = await browse();
      const page = await openTab();
      await clickTwice(page, 'order');
      await shows(page, 'status', 'succeeded');
      await page.reload();
      await shows(page, 'status', 'succeeded');
      await page.click('#order');
      await page.click('#reset');
      await shows(page, 'status', 'idle');
      expect([await orders(), sentKeys().length]).toEqual([['X'], 1]);
      await page.click('#order');
      await shows(page, 'status', 'succeeded');
      expect(await orders()).toEqual(['X', 'X']);
    });

    test.each(['holdRequest', 'holdAnswer'])('a reload in flight and another click: %s', async (hold) => {
      const { openTab, orders, proxy, sentKeys } = await browse();
      const page = await openTab();
      const held = latch();
      proxy.inject({ [hold]: held.opened } as never);
      await page.click('#order');
      await eventually(() => sentKeys().length === 1);
      await page.reload();
      await page.click('#order');
      await shows(page, 'status', 'succeeded');
      held.open();
      expect([await orders(), new Set(sentKeys()).size]).toEqual([['X'], 1]);
    });

    test.each(['told', 'not told'])('two tabs that submit at once, %s of each other', async (told) => {
      const { context, openTab, orders, sentKeys } = await browse();
      if (told === 'not told') await context.addInitScript('BroadcastChannel.prototype.postMessage = () => {}');
      const tabs = [await openTab(), await openTab()];
      await Promise.all(tabs.map((tab) => clickTwice(tab, 'order')));
      for (const tab of tabs) await shows(tab, 'status', 'succeeded');
      expect([await orders(), new Set(sentKeys()).size]).toEqual([['X'], 1]);
    });

    test('ordering offline, closing the tab and coming back online in two', async () => {
      const { openTab, orderOfflineAndLeave, orders } = await browse();
      await orderOfflineAndLeave();
      expect(await orders()).toEqual([]);
      for (const tab of await Promise.all([openTab(), openTab()])) await shows(tab, 'status', 'succeeded');
      expect(await orders()).toEqual(['X']);
    });

    test('a page on plain HTTP that loses an answer and is reloaded', async () => {
      const { openTab, orders, proxy } = await browse('shop.test');
      const page = await openTab('?attempts=1');
      const missing = '[crypto.randomUUID, crypto.subtle, navigator.locks].map((api) => typeof api)';
      expect(await page.evaluate(missing)).toEqual(['undefined', 'undefined', 'undefined']);
      proxy.inject('html-504');
      await page.click('#order');
      await shows(page, 'status', 'unknown');
      await page.reload();
      await shows(page, 'status', 'succeeded');
      expect(await orders()).toEqual(['X']);
    });
  });

  test('intents made offline are sent on reconnect, in their order', async () => {
    const { context, openTab, orders } = await browse();
    const page = await openTab();
    await context.setOffline(true);
    await page.evaluate(
      `Promise.all([...'abcdef'].map((sku) => shop.orders.create.intent({ sku, quantity: 1 }).send()))`,
    );
    await shows(page, 'pending', '6');
    await context.setOffline(false);
    await expect.poll(orders).toEqual([...'abcdef']);
  });

  test('past the delivery window nothing is sent until the user decides', async () => {
    const { context, openTab, orderOfflineAndLeave, orders, sentKeys } = await browse();
    await orderOfflineAndLeave();
    await context.addInitScript('{ const now = Date.now; Date.now = () => now() + 25 * 3_600_000; }');
    const page = await openTab();
    await shows(page, 'code', 'WINDOW_PASSED');
    await page.evaluate('shop.semel.resume().then(() => {})');
    expect(sentKeys()).toEqual([]);
    await page.click('#order');
    await shows(page, 'status', 'succeeded');
    expect(await orders()).toEqual(['X']);
  });

  test("the next customer is shown nothing of the last one's, and sends nothing of it", async () => {
    const { customer, openTab, orderOfflineAndLeave, orders, proxy, signIn } = await browse();
    await orderOfflineAndLeave();
    await signIn(`not-${customer}`);
    const page = await openTab();
    await page.evaluate('shop.semel.resume().then(() => {})');
    expect([await page.textContent('#status'), await page.textContent('#pending')]).toEqual(['idle', '0']);
    expect(proxy.requests.filter(({ url }) => /orders|semel/.test(url))).toEqual([]);

    await signIn(customer);
    await page.evaluate(`shop.semel.setScope('${customer}')`);
    await shows(page, 'status', 'succeeded');
    await page.evaluate('shop.semel.setScope(undefined)');
    await shows(page, 'status', 'idle');
    expect([await orders(), await orders(`not-${customer}`)]).toEqual([['X'], []]);
  });

  test('nothing runs when another tab signs in as someone else between the check and the send', async () => {
    const { customer, levers, proxy, signIn, withUnknownOrder } = await browse();
    const page = await withUnknownOrder();
    const check = latch();
    proxy.decide = () => ({ holdAnswer: check.opened });
    await page.click('#order');
    await eventually(() => proxy.requests.some(({ url }) => url.includes('semel.lookup')));
    await signIn(`not-${customer}`);
    check.open();
    await shows(page, 'code', 'SCOPE_CHANGED');
    expect([await page.textContent('#status'), levers.entries]).toEqual(['unknown', 0]);
  });

  test.each([
    [`IDBObjectStore.prototype.put = () => { throw new DOMException('No room', 'QuotaExceededError'); }`, 'No room'],
    [
      `IDBFactory.prototype.open = () => { throw new DOMException('Storage is off', 'SecurityError'); }`,
      'Storage is off',
    ],
  ])('a journal that cannot be written stops the send, and says why: %#', async (script, reason) => {
    const { context, openTab, sentKeys } = await browse();
    await context.addInitScript(script);
    const page = await openTab();
    await page.click('#order');
    await shows(page, 'message', `The journal cannot be used: ${reason}`);
    expect([await page.textContent('#status'), sentKeys()]).toEqual(['rejected', []]);
  });

  describe('while the intent of a form is unknown', () => {
    test('edited input is refused, even after a reset, until the intent is sealed', async () => {
      const { orders, withUnknownOrder } = await browse();
      const page = await withUnknownOrder();
      await page.fill('input', 'Y');
      await page.click('#reset');
      await page.click('#order');
      await shows(page, 'refusal', 'SLOT_TAKEN');
      await page.click('#seal');
      await shows(page, 'status', 'sealed');
      await shows(page, 'refusal', '');
      await page.click('#order');
      await shows(page, 'status', 'succeeded');
      expect(await orders()).toEqual(['Y']);
    });

    test('superseding it, even by a double click, makes one new order and keeps the old one listed', async () => {
      const { orders, withUnknownOrder } = await browse();
      const page = await withUnknownOrder();
      await clickTwice(page, 'second');
      await shows(page, 'status', 'succeeded');
      await page.reload();
      await page.evaluate('shop.semel.resume().then(() => {})');
      await shows(page, 'pending', '1');
      expect(await orders()).toEqual(['X']);
    });

    test('another tab shows it, refuses the same payload, and follows when it settles', async () => {
      const { openTab, orders, withUnknownOrder } = await browse();
      const other = await openTab();
      const page = await withUnknownOrder();
      await shows(other, 'status', 'unknown');
      const call = `shop.orders.create.intent({ sku: 'X', quantity: 1 }).send().then(({ code }) => code)`;
      expect(await other.evaluate(call)).toBe('POSSIBLE_DUPLICATE');
      await page.click('#order');
      await shows(other, 'status', 'succeeded');
      expect(await orders()).toEqual(['X']);
    });
  });

  test('a damaged entry in a slot blocks the form only until it is reset', async () => {
    const { customer, openTab, orders } = await browse();
    const page = await openTab();
    await page.evaluate(`indexedDbJournal().update('${customer}', 'orders.create checkout', () => 'damaged')`);
    await page.click('#order');
    await shows(page, 'code', 'JOURNAL_FAILED');
    await page.click('#reset');
    await shows(page, 'status', 'idle');
    await page.click('#order');
    await expect.poll(orders).toEqual(['X']);
  });
});
