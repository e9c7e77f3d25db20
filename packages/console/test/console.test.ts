import { describeWith, launchChromium, serve, testWith } from '@semel/harness';
import { expect, test } from 'vitest';
import { ESCAPES, MARKUP } from '../../server/test/admin/desk.js';
import { useDesk } from '../../server/test/admin/open-desk.js';
import { type Authorize, createConsole, type Operator, tokenAccess } from '../src/index.js';
import { operationLink } from '../src/links.js';
import { nodeListener } from '../src/node.js';

const OLGA: Operator = { actor: 'olga', mayAct: true };
const SAME_ORIGIN = { 'sec-fetch-site': 'same-origin' };
const CONFIRMED = { reason: 'Asked by the customer', confirmed: 'yes' };

describeWith('postgres', 'the console', () => {
  const desk = useDesk();
  const audited = () => desk.database.count('semel.audit');

  async function open(authorize: Authorize = () => OLGA) {
    const handler = createConsole({ semel: desk.semel, authorize, basePath: '/admin/semel/', onError() {} });
    const { url } = await serve(nodeListener(handler));
    const at = (link: string) => new URL(link, `${url}/admin/semel/`).href;
    return {
      at,
      get: (link: string, headers = {}) => fetch(at(link), { headers, redirect: 'manual' }),
      post: (link: string, form: Record<string, string>, headers: Record<string, string> = SAME_ORIGIN) =>
        fetch(at(link), { method: 'POST', body: new URLSearchParams(form), headers, redirect: 'manual' }),
    };
  }

  async function held(key = 'k1', scope = 'ann') {
    const { operation, effect } = await desk.heldPayment(key, { orderId: 'order-1', note: 'private note' }, scope);
    const decide = (action: string) =>
      operationLink(operation, 'decide', { action, effect: effect.providerKey, revision: effect.revision });
    const pages = ['./', './search', './review', './health', operationLink(operation), decide('send_as_new_effect')];
    return { operation, decide, pages, again: decide('send_as_new_effect') };
  }

  test('cannot be made without authorize', () => {
    // @ts-expect-error: it is required
    expect(() => createConsole({ semel: desk.semel })).toThrow('needs `authorize`');
  });

  test.each([null, undefined, true, {}, { actor: ' ' }])(
    'shows and does nothing when authorize gives %j',
    async (verdict) => {
      const { pages, again } = await held();
      const { get, post } = await open(() => verdict as Operator);
      for (const response of await Promise.all([...pages.map((page) => get(page)), post(again, CONFIRMED)])) {
        expect(response.status).toBe(401);
        expect(await response.text()).not.toContain('k1');
      }
      expect(await audited()).toBe(0);
    },
  );

  test('passes on the redirect of authorize, and stays shut when authorize throws', async () => {
    const redirecting = await open((request) => Response.redirect(new URL('/sign-in', request.url)));
    expect((await redirecting.get('./')).headers.get('location')).toContain('/sign-in');
    const response = await (await open(() => Promise.reject(new Error('hunter2')))).get('./');
    expect([response.status, await response.text()]).toEqual([500, expect.not.stringContaining('hunter2')]);
  });

  test('trades the right token for a cookie, and takes no other', async () => {
    const { token, authorize } = tokenAccess(OLGA);
    const { get } = await open(authorize);
    const [cookie = ''] = (await get(`./?token=${token}`)).headers.getSetCookie();
    expect(cookie).toMatch(/HttpOnly; SameSite=Strict/);
    const [pair = ''] = cookie.split(';');
    const answers = await Promise.all([
      get('./', { cookie: pair }),
      get('./'),
      get('./?token='),
      get('./', { cookie: `${pair}x` }),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([200, 401, 401, 401]);
  });

  test.each<Record<string, string>>([
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
    { origin: 'http://elsewhere.example' },
    { origin: 'null' },
  ])('refuses a signed-in request with %j', async (headers) => {
    const { again } = await held();
    const { get, post } = await open();
    expect([(await post(again, CONFIRMED, headers)).status, (await get('./search', headers)).status]).toEqual([
      403, 403,
    ]);
    expect(await audited()).toBe(0);
  });

  test('takes a form only from an origin that it can tell is its own', async () => {
    const { again } = await held();
    const { at, post } = await open();
    expect((await post(again, CONFIRMED, {})).status).toBe(403);
    expect((await post(again, CONFIRMED, { origin: new URL(at('./')).origin })).status).toBe(303);
  });

  test('by default lets an operator neither act nor see a payload', async () => {
    const { operation, pages, again } = await held();
    const { get, post } = await open(() => ({ actor: 'rita' }));
    for (const page of pages) expect(await (await get(page)).text()).not.toMatch(/private note|decide\?/);
    expect([(await post(again, CONFIRMED)).status, await audited()]).toEqual([403, 0]);
    const allowed = await open(() => ({ actor: 'rita', maySeePayloads: true }));
    expect(await (await allowed.get(operationLink(operation))).text()).toContain('private note');
  });

  test('makes a second effect only when it is confirmed, and once however often the form is sent', async () => {
    const { again } = await held();
    const { post } = await open();
    const unconfirmed = await post(again, { reason: 'What I typed' });
    expect([unconfirmed.status, await unconfirmed.text()]).toEqual([400, expect.stringContaining('What I typed')]);
    const answers = await Promise.all([1, 2, 3].map(() => post(again, CONFIRMED)));
    expect(answers.map(({ status }) => status).sort()).toEqual([303, 409, 409]);
    expect([await desk.database.count('semel.effects'), await audited()]).toEqual([2, 1]);
  });

  test.each([
    ['', 'Give the value as JSON'],
    ['{"paymentId":"<string>"}', 'Give the value as JSON'],
    ['pay-1', 'not JSON'],
    ['{"id":"pay-1"}', 'paymentId'],
  ])('does not record the answer %j, and says why', async (value, problem) => {
    const { decide } = await held();
    const response = await (await open()).post(decide('record_happened'), { reason: 'Seen', value });
    expect([response.status, await response.text(), await audited()]).toEqual([
      400,
      expect.stringContaining(problem),
      0,
    ]);
  });

  test('seals a key that it has not seen', async () => {
    const target = { key: 'late', scope: 'ann', mutation: 'order' };
    const { get, post } = await open();
    expect(await (await get(operationLink(target))).text()).toContain('Seal the key');
    expect(
      (await post(operationLink(target, 'decide', { action: 'seal' }), { reason: 'Reordered by phone' })).status,
    ).toBe(303);
    await expect(desk.order('late', { orderId: 'A' })).rejects.toMatchObject({ code: 'SEALED' });
  });

  test.each([
    ['./search?since=yesterday', 400],
    ['./search?q=%00', 400],
    ['./review?cursor=x', 400],
    ['./operation?key=k1', 400],
    ['./operation?key=k1&scope=ann&mutation=none', 404],
    ['./nowhere', 404],
    ['../semel', 302],
  ])('answers %s with %i', async (link, status) => {
    expect((await (await open()).get(link)).status).toBe(status);
  });

  testWith(
    ['postgres', 'chromium'],
    "shows markup and escapes as text at a phone's width, and refuses another site's form",
    async () => {
      desk.provider.error = MARKUP + ESCAPES;
      const { operation, pages, again } = await held(MARKUP + 'k'.repeat(200), MARKUP + ESCAPES);
      const { token, authorize } = tokenAccess({ ...OLGA, actor: MARKUP });
      const { at } = await open(authorize);
      const page = await (await launchChromium()).newPage({ viewport: { width: 360, height: 740 } });
      const complaints: string[] = [];
      page.on('console', (message) => complaints.push(message.text()));
      await page.goto(at(`../semel?token=${token}`));
      for (const link of [...pages, `./search?q=${encodeURIComponent(`${MARKUP}x`)}`, operationLink(operation)]) {
        const response = await page.goto(at(link));
        expect(response?.headers()['content-security-policy']).toContain("default-src 'none'");
        expect(await page.locator('img, script').count()).toBe(0);
        expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
      }
      expect(await page.locator('pre').innerText()).toBe(
        `Error: ${MARKUP}U+001B[2JU+001B]0;titleU+0007U+009B31mU+202E`,
      );
      expect(complaints).toEqual([]);

      // Another port of the same host gets the cookie sent along, even a strict one.
      const form = `<form method="post" action="${at(again)}"><input name="reason" value="x"><button name="confirmed" value="yes">Go</button></form>`;
      await page.goto(
        (await serve((_request, response) => response.setHeader('content-type', 'text/html').end(form))).url,
      );
      await page.getByRole('button').click();
      await page.getByText('came from another site').waitFor();
      expect(await audited()).toBe(0);
    },
  );
});
