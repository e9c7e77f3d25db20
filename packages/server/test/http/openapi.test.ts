import { defineContract, mutation, type Schema } from '@semel/contract';
import { Validator } from '@seriousme/openapi-schema-validator';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { type } from 'arktype';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { createHttpHandler, type HttpHandler } from '../../src/index.js';
import { semelOn, signedIn, t } from '../support/app.js';
import { openMigrated } from '../support/database.js';
import { createApi, ORDER, read, requestTo, type Sent } from './api.js';

const { db } = await openMigrated('pglite');

async function documentOf(handler: HttpHandler) {
  const { body: document } = await read(handler(new Request('http://localhost/api/openapi.json')));
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  const fits = (schema: object, value: unknown) => ajv.validate({ ...schema, components: document.components }, value);
  return { document, fits };
}

test('real answers fit the OpenAPI document', async () => {
  const { handler } = createApi(db, { openapi: { securitySchemes: { user: { type: 'http', scheme: 'bearer' } } } });
  const { document, fits } = await documentOf(handler);
  const calls: [string, Sent, number][] = [
    ['/orders.create', {}, 200],
    ['/orders.create', { body: JSON.stringify({ ...ORDER, quantity: 3 }) }, 422],
    ['/orders.create', { key: 'k2', body: JSON.stringify({ ...ORDER, quantity: 10 }) }, 422],
    ['/orders.create', { key: 'k3', body: '{}' }, 400],
    ['/orders.create/lookup', { method: 'GET' }, 200],
    ['/orders.create/seal', { key: 'k4', body: null }, 200],
    ['/orders.create', { key: 'k4' }, 410],
    ['/rich', { body: null }, 200],
    ['/ping', { body: null }, 200],
  ];
  for (const [path, sent, expected] of calls) {
    const { status, headers, body } = await read(handler(requestTo(`http://localhost/api${path}`, sent)));
    const { responses } = document.paths[path][sent.method?.toLowerCase() ?? 'post'];
    const { schema } = responses[status].content[headers.get('content-type') ?? ''];
    expect([path, status, fits(schema, body), fits(schema, 'other')]).toEqual([path, expected, true, false]);
  }
  expect(document.components.schemas['rich.output'].properties).toMatchObject({
    at: { format: 'date-time' },
    big: { type: 'string' },
    bytes: { contentEncoding: 'base64' },
  });
  expect(document.paths).not.toHaveProperty(['/unprotected']);
});

async function describeInput(input: Schema<object, unknown>) {
  const contract = defineContract({ größe: mutation({ input }) });
  const semel = semelOn(db, contract);
  const router = t.router({ only: semel.mutation(signedIn, contract.größe, () => {}) });
  const { document, fits } = await documentOf(createHttpHandler({ semel, router, basePath: '/api' }));
  const { schema } = document.paths['/gr%C3%B6%C3%9Fe'].post.requestBody.content['application/json'];
  return (value: unknown) => fits(schema, value);
}

test('a recursive schema keeps its references', async () => {
  const tree: z.ZodType<object, object> = z.object({ name: z.string(), children: z.array(z.lazy(() => tree)) });
  const accepts = await describeInput(tree);
  expect(accepts({ name: 'a', children: [{ name: 'b', children: [] }] })).toBe(true);
  expect(accepts({ name: 'a', children: [{ name: 1, children: [] }] })).toBe(false);
});

test.each([
  ['Zod that coerces', z.object({ at: z.coerce.date() }), true],
  ['Zod that does not', z.object({ at: z.date() }), false],
  ['ArkType that parses', type({ at: 'string.date.iso.parse' }), true],
  ['ArkType that does not', type({ at: 'Date' }), false],
  ['Valibot, which is not described', v.object({ at: v.string() }), true],
])('a date in an input is offered only where the schema takes it: %s', async (_name, input, isOffered) => {
  expect((await describeInput(input))({ at: new Date(0).toISOString() })).toBe(isOffered);
});
