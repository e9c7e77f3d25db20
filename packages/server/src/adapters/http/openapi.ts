import {
  describeMutation,
  ERROR_STATUS,
  type ErrorCode,
  type Mutation,
  type PublishedPolicy,
  type Schema,
} from '@semel/contract';
import { type JsonSchema, type Side, toJsonSchema } from './json-schema.js';
import { ANSWER_HEADERS, keyParameter, RETRY_HEADERS, record, SHARED_SCHEMAS } from './openapi-components.js';
import { PROBLEM_TYPE } from './responses.js';
import type { Served } from './served.js';

/** The parts of the OpenAPI document that only the app knows. */
export interface OpenApiOptions {
  /** The version of the app's API. Defaults to `'1'`. */
  readonly version?: string;
  /** OpenAPI security schemes by name. Any one of them is said to be enough. */
  readonly securitySchemes?: Readonly<Record<string, object>>;
}

const SCHEMAS = '#/components/schemas/';
const PROBLEM = { $ref: `${SCHEMAS}Problem` };
const KEY_ERRORS: ErrorCode[] = [
  'KEY_REQUIRED',
  'KEY_INVALID',
  'INPUT_INVALID',
  'IN_PROGRESS',
  'NEEDS_REVIEW',
  'RESULT_EXPIRED',
  'SEALED',
  'KEY_TOO_OLD',
  'PAYLOAD_MISMATCH',
];
const OTHER_ERROR = {
  description: 'Any other error. Unless `nothingCommitted` is true, the outcome is unknown: send the same key again.',
  content: { [PROBLEM_TYPE]: { schema: PROBLEM } },
};

/** Adds a schema to the document's components, and gives a reference to it. */
type Refer = (name: string, schema: Schema, side: Side) => JsonSchema;

function json(schema: JsonSchema): object {
  return { 'application/json': { schema } };
}

function errorResponses({ path, failures }: Mutation, refer: Refer): object {
  const declared = Array.from(failures, ([code, { status, details }]) => {
    const failure = record(
      { code: { const: code }, ...(details && { details: refer(`${path}.${code}`, details, 'output') }) },
      ['code'],
    );
    return { status, label: `\`FAILED\` with \`${code}\``, members: record({ code: { const: 'FAILED' }, failure }) };
  });
  const errors = [
    ...KEY_ERRORS.map((code) => ({ status: ERROR_STATUS[code], label: `\`${code}\``, members: undefined })),
    ...declared,
  ];
  const responses = [...new Set(errors.map(({ status }) => status))].map((status) => {
    const here = errors.filter((error) => error.status === status);
    const failed = here.flatMap(({ members }) => members ?? []);
    const notFailed = record({ code: { not: { const: 'FAILED' } } });
    const schema = failed.length > 0 ? { allOf: [PROBLEM, { anyOf: [...failed, notFailed] }] } : PROBLEM;
    const headers = { ...ANSWER_HEADERS, ...(status === ERROR_STATUS.IN_PROGRESS && RETRY_HEADERS) };
    return [
      status,
      { description: here.map(({ label }) => label).join(', '), headers, content: { [PROBLEM_TYPE]: { schema } } },
    ];
  });
  return { ...Object.fromEntries(responses), default: OTHER_ERROR };
}

function mutationOperation(mutation: Mutation, policy: PublishedPolicy, refer: Refer): object {
  const { path, input, output } = mutation;
  const published = policy.mutations.find(({ id }) => id === mutation.id);
  const rules = Object.entries(published ? describeMutation(published) : {});
  const result = output ? refer(`${path}.output`, output, 'output') : { type: 'null' };
  return {
    operationId: path,
    summary: mutation.description,
    description: rules.map(([topic, rule]) => `- **${topic}.** ${rule}`).join('\n'),
    parameters: [keyParameter(mutation.policy.key === 'required')],
    requestBody: input && { required: true, content: json(refer(`${path}.input`, input, 'input')) },
    responses: {
      200: { description: 'The result, or its replay.', headers: ANSWER_HEADERS, content: json(result) },
      ...errorResponses(mutation, refer),
    },
  };
}

function keyOperation(operationId: string, summary: string): object {
  const report = { description: 'What is known about the key.', content: json({ $ref: `${SCHEMAS}KeyReport` }) };
  return { operationId, summary, parameters: [keyParameter(true)], responses: { 200: report, default: OTHER_ERROR } };
}

/** An OpenAPI 3.1 description of what the handler serves. */
export function openApiDocument(
  policy: PublishedPolicy,
  { mutations, lookup, seal }: Served,
  basePath: string,
  { version = '1', securitySchemes }: OpenApiOptions = {},
): object {
  const schemas = { ...SHARED_SCHEMAS };
  const refer: Refer = (name, schema, side) => {
    // OpenAPI allows fewer characters in a component's name than a contract does.
    let component = name.replace(/[^\w.-]/gu, '_');
    while (Object.hasOwn(schemas, component)) component += '_';
    schemas[component] = toJsonSchema(schema, side, SCHEMAS + component);
    return { $ref: SCHEMAS + component };
  };
  const paths: Record<string, object> = {};
  for (const mutation of mutations.keys()) {
    const { path } = mutation;
    const url = `/${encodeURIComponent(path)}`;
    paths[url] = { post: mutationOperation(mutation, policy, refer) };
    if (lookup) paths[`${url}/lookup`] = { get: keyOperation(`${path}/lookup`, 'Says what became of a key.') };
    if (seal) paths[`${url}/seal`] = { post: keyOperation(`${path}/seal`, 'Closes a key that has not run, for good.') };
  }
  return {
    openapi: '3.1.0',
    info: { title: policy.title ?? 'API', version },
    externalDocs: { description: 'The idempotency policy', url: encodeURI(`${basePath}/policy.md`) },
    servers: [{ url: encodeURI(basePath || '/') }],
    security: securitySchemes && Object.keys(securitySchemes).map((name) => ({ [name]: [] })),
    paths,
    components: { schemas, securitySchemes },
  };
}
