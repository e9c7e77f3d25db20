import {
  type Contract,
  type Envelope,
  isPlainObject,
  type Mutation,
  policyMarkdown,
  publishPolicy,
  SemelError,
} from '@semel/contract';
import { readInput } from './body.js';
import { readKey } from './key-header.js';
import { type OpenApiOptions, openApiDocument } from './openapi.js';
import { describeOperation, jsonResponse } from './responses.js';
import type { Mounted, Served } from './served.js';

/** One request, as a route sees it. */
export interface Exchange {
  readonly request: Request;
  /** The headers of the answer. */
  readonly headers: Headers;
  call(target: Mounted, input: object): Promise<unknown>;
}

export interface Route {
  readonly method: 'GET' | 'POST';
  /** What follows the base path and its slash, decoded. */
  readonly path: string;
  answer(exchange: Exchange): Response | Promise<Response>;
}

export interface RouteSettings {
  readonly contract: Contract;
  readonly basePath: string;
  readonly maxBodyBytes: number;
  readonly openapi: OpenApiOptions | undefined;
}

/** The app's middleware can answer in place of the engine, and that answer has no envelope. */
function isEnvelope(data: unknown): data is Envelope {
  return isPlainObject(data) && isPlainObject(data.$semel);
}

function mutationRoute(path: string, mutation: Mutation, target: Mounted, maxBodyBytes: number): Route {
  return {
    method: 'POST',
    path,
    async answer({ request, headers, call }) {
      const idempotencyKey = readKey(request.headers, mutation.policy.key);
      const data = await call(target, { $semel: {}, ...(await readInput(request, maxBodyBytes)), idempotencyKey });
      if (isEnvelope(data)) describeOperation(headers, data.$semel);
      try {
        return jsonResponse(isEnvelope(data) ? data.value : data, headers);
      } catch (cause) {
        const message = `${mutation.path} ran, and middleware changed its result into something that JSON cannot hold.`;
        throw new SemelError('RESULT_INVALID', message, { nothingCommitted: false }, cause);
      }
    },
  };
}

function keyRoute(method: Route['method'], path: string, { id }: Mutation, target: Mounted | undefined): Route {
  return {
    method,
    path,
    async answer({ request, headers, call }) {
      if (!target)
        throw new SemelError('NOT_ENFORCED', 'This server has not mounted semel.router, so it has no lookup or seal.');
      return jsonResponse(await call(target, { mutation: id, key: readKey(request.headers, 'required') }), headers);
    },
  };
}

function documentRoutes(served: Served, { contract, basePath, openapi }: RouteSettings): Route[] {
  const policy = publishPolicy(contract);
  let description: object | undefined;
  return [
    { method: 'GET', path: 'policy', answer: ({ headers }) => jsonResponse(policy, headers) },
    {
      method: 'GET',
      path: 'policy.md',
      answer({ headers }) {
        headers.set('content-type', 'text/markdown; charset=utf-8');
        return new Response(policyMarkdown(policy), { headers });
      },
    },
    {
      method: 'GET',
      path: 'openapi.json',
      answer({ headers }) {
        description ??= openApiDocument(policy, served, basePath, openapi);
        return jsonResponse(description, headers);
      },
    },
  ];
}

/** The first route that fits answers. A renamed mutation keeps the URL of its id, so that old requests still replay. */
export function listRoutes(served: Served, settings: RouteSettings): Route[] {
  const namedBy = (field: 'path' | 'id') =>
    Array.from(served.mutations).flatMap(([mutation, target]) => [
      mutationRoute(mutation[field], mutation, target, settings.maxBodyBytes),
      keyRoute('GET', `${mutation[field]}/lookup`, mutation, served.lookup),
      keyRoute('POST', `${mutation[field]}/seal`, mutation, served.seal),
    ]);
  return [...documentRoutes(served, settings), ...namedBy('path'), ...namedBy('id')];
}
