import { unescape as decodePath } from 'node:querystring';
import { type Contract, type ErrorInfo, refuseUnknownOptions, SemelError } from '@semel/contract';
import { type AnyTRPCRouter, getTRPCErrorFromUnknown, type inferRouterContext, type TRPCError } from '@trpc/server';
import type { FetchCreateContextFn, FetchCreateContextFnOptions } from '@trpc/server/adapters/fetch';
import { appError } from '../../model/refusals.js';
import { describeAppError, errorInfoOf, toTRPCError } from '../trpc/errors.js';
import type { OpenApiOptions } from './openapi.js';
import { problemResponse } from './responses.js';
import { listRoutes, type Route } from './routes.js';
import { findServed, type Mounted } from './served.js';

const OPTIONS = ['semel', 'router', 'basePath', 'createContext', 'maxBodyBytes', 'openapi', 'onError'];
/** Indentation and escapes make a body larger than the canonical form that the engine's limit measures. */
const BODY_ALLOWANCE = 4;

interface Settings<Router extends AnyTRPCRouter> {
  /** What `createSemel` returned. */
  readonly semel: { readonly contract: Contract; readonly limits: { readonly inputBytes: number } };
  /** The app's router. Only the procedures that Semel made are served. */
  readonly router: Router;
  /** Where the handler is mounted, such as `/api`. */
  readonly basePath: string;
  /** Defaults to four times `limits.inputBytes`. */
  readonly maxBodyBytes?: number;
  readonly openapi?: OpenApiOptions;
  /** Gets each error that is answered with a problem, and its hidden `cause`. */
  readonly onError?: (failure: { readonly error: TRPCError; readonly req: Request }) => void;
}

interface ContextOption<Router extends AnyTRPCRouter> {
  /** The same function that tRPC's fetch adapter takes. */
  readonly createContext: FetchCreateContextFn<Router>;
}

export type HttpHandlerOptions<Router extends AnyTRPCRouter> = Settings<Router> &
  NoInfer<object extends inferRouterContext<Router> ? Partial<ContextOption<Router>> : ContextOption<Router>>;

export type HttpHandler = (request: Request) => Promise<Response>;

/** Express's `app.use('/api', …)` strips its prefix, and then even the OpenAPI document is out of reach. */
function nothingAt(path: string, basePath: string): SemelError {
  const message = `${path}/`.startsWith(`${basePath}/`)
    ? `There is nothing at ${path || '/'}. Nothing ran. See ${basePath}/openapi.json.`
    : `The handler got ${path || '/'}, which is outside the basePath ${basePath}. Nothing ran. Mount it on a route that keeps the whole path, such as Express's app.all.`;
  return new SemelError('NOT_ENFORCED', message);
}

function findRoute(routes: readonly Route[], request: Request, basePath: string, headers: Headers): Route {
  const path = decodePath(new URL(request.url).pathname).replace(/\/$/, '');
  const here = routes.filter((route) => path === `${basePath}/${route.path}`);
  const route = here.find(({ method }) => method === (request.method === 'HEAD' ? 'GET' : request.method));
  if (route) return route;
  if (here.length === 0) throw nothingAt(path, basePath);
  const allowed = [...new Set(here.map(({ method }) => method))].join(', ');
  headers.set('allow', allowed);
  throw new SemelError('INPUT_INVALID', `${path} takes ${allowed}, not ${request.method}. Nothing ran.`, {
    status: 405,
  });
}

/** Calls a procedure as tRPC's own adapters do, so the app's middleware cannot tell the difference. */
async function callProcedure(
  { path, procedure }: Mounted,
  input: object,
  { req, resHeaders }: Omit<FetchCreateContextFnOptions, 'info'>,
  createContext: FetchCreateContextFn<AnyTRPCRouter> | undefined,
): Promise<unknown> {
  const { type } = procedure._def;
  const { signal } = req;
  const call = { path, procedure, batchIndex: 0, getRawInput: async () => input, result: () => input };
  const url = new URL(req.url);
  const info = { type, signal, url, calls: [call], accept: null, isBatchCall: false, connectionParams: null };
  let ctx: unknown;
  try {
    ctx = await createContext?.({ req, resHeaders, info });
  } catch (error) {
    throw describeAppError(getTRPCErrorFromUnknown(error), true);
  }
  return procedure({ ...call, ctx: ctx ?? {}, type, signal });
}

/** An error that Semel did not describe may have come after the commit. */
function described(thrown: unknown): TRPCError {
  if (thrown instanceof SemelError) return toTRPCError(thrown);
  return errorInfoOf(thrown) ? (thrown as TRPCError) : describeAppError(getTRPCErrorFromUnknown(thrown), false);
}

/** Serves a router's Semel procedures as plain JSON over HTTP, with the key in the `Idempotency-Key` header. */
export function createHttpHandler<Router extends AnyTRPCRouter>(options: HttpHandlerOptions<Router>): HttpHandler {
  refuseUnknownOptions(options, OPTIONS, 'createHttpHandler');
  const { semel, router, openapi, onError, createContext } = options as Settings<Router> &
    Partial<ContextOption<Router>>;
  const { maxBodyBytes = BODY_ALLOWANCE * semel.limits.inputBytes } = options;
  if (!Number.isSafeInteger(maxBodyBytes) || maxBodyBytes < 1)
    throw new RangeError('maxBodyBytes must be a whole number from 1.');
  if (typeof options.basePath !== 'string') throw new TypeError("createHttpHandler needs a basePath, such as '/api'.");
  const basePath = options.basePath.replace(/^\/*/, '/').replace(/\/+$/, '');
  let routes: Route[] | undefined;

  return async (request) => {
    const headers = new Headers({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
    const call = (target: Mounted, input: object) =>
      callProcedure(target, input, { req: request, resHeaders: headers }, createContext);
    try {
      routes ??= listRoutes(await findServed(router), { contract: semel.contract, basePath, maxBodyBytes, openapi });
      return await findRoute(routes, request, basePath, headers).answer({ request, headers, call });
    } catch (thrown) {
      const error = described(thrown);
      const info = errorInfoOf(error) as ErrorInfo;
      // A hook that fails must not replace the answer.
      Promise.resolve({ error, req: request })
        .then(onError)
        .catch(() => {});
      // The app's error formatter, which may be what hides such messages on tRPC, does not run here.
      const { message } = info.code === 'APP_ERROR' && info.status >= 500 ? appError(error) : error;
      return problemResponse(info, message, encodeURI(`${basePath}/policy`), headers);
    }
  };
}
