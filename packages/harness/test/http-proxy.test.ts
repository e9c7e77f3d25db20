import { type HttpFault, serve, startHttpProxy } from '@semel/harness';
import { expect, test } from 'vitest';

test.each<[HttpFault, number, string]>([
  ['lose-request', 0, 'failed'],
  ['lose-answer', 1, 'failed'],
  ['cut-answer', 1, 'failed'],
  ['double', 2, '200'],
  ['html-504', 1, '504'],
  ['foreign-json', 1, '502'],
  [{ delayMs: 5 }, 1, '200'],
  [{ refuse: { status: 429 } }, 0, '429'],
  [{ replace: { status: 401 } }, 1, '401'],
])('with %j the server gets %i requests and the client %s', async (fault, expected, outcome) => {
  let received = 0;
  const server = await serve((_request, response) => response.end(`answer ${++received}`));
  const proxy = await startHttpProxy(server.url);
  const post = () =>
    fetch(proxy.url, { method: 'POST', body: 'order' })
      .then((response) => response.text().then(() => `${response.status}`))
      .catch(() => 'failed');
  proxy.inject(fault);
  expect(await post()).toBe(outcome);
  expect(received).toBe(expected);
  expect(await post()).toBe('200');
});
