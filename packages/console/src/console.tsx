import { ActionRefused, type Admin } from '@semel/server';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import { type Authorize, isCrossSite, isOperator, type Operator } from './access.js';
import { carryOut, decisionOf, type Form } from './decision.js';
import { operationLink } from './links.js';
import { DecisionPage } from './pages/decision.js';
import { HealthPage } from './pages/health.js';
import { OperationPage } from './pages/operation.js';
import { OverviewPage, periodOf } from './pages/overview.js';
import { CrossSitePage, RefusalPage } from './pages/refusal.js';
import { ReviewPage } from './pages/review.js';
import { filterOf, SearchPage } from './pages/search.js';
import { STYLE_HASH } from './style.js';

const MAX_FORM_BYTES = 64 * 1024;
const REFUSAL_STATUS = { invalid: 400, not_found: 404, stale: 409, not_allowed: 409 } as const;
const NOTHING = ["'none'"];

export interface ConsoleOptions {
  /** What `createSemel` gave. Only its effects can be acted on, and only its secrets decrypt. */
  readonly semel: { readonly admin: Admin };
  readonly authorize: Authorize;
  /** The path at which requests reach the handler, such as `/admin/semel`. Defaults to the root. */
  readonly basePath?: string;
  /** Gets the errors that a page does not explain. By default they are printed. */
  readonly onError?: (error: Error) => void;
}

export type ConsoleHandler = (request: Request) => Promise<Response>;

type Env = { Variables: { operator: Operator } };

function guard(app: Hono<Env>, base: string, authorize: Authorize): void {
  app.use(
    secureHeaders({
      contentSecurityPolicy: {
        defaultSrc: NOTHING,
        styleSrc: [STYLE_HASH],
        imgSrc: ['data:'],
        formAction: ["'self'"],
        baseUri: NOTHING,
        frameAncestors: NOTHING,
      },
      // Under `no-referrer` a browser sends `Origin: null` with a form.
      referrerPolicy: 'same-origin',
      // That is for the app to decide, for its whole host.
      strictTransportSecurity: false,
    }),
    async (c, next) => {
      await next();
      c.header('cache-control', 'no-store');
    },
    async (c, next) => {
      const { pathname, search } = new URL(c.req.url);
      const here = `./${pathname.split('/').at(-1)}`;
      if (isCrossSite(c.req.raw))
        return c.html(<CrossSitePage onward={c.req.method === 'GET' ? here + search : undefined} />, 403);
      if (pathname === base) return c.redirect(`${here}/${search}`);
      const verdict = await authorize(c.req.raw);
      // Copied, because the headers of `Response.redirect` cannot be added to.
      if (verdict instanceof Response) return new Response(verdict.body, verdict);
      if (!isOperator(verdict)) {
        return c.html(
          <RefusalPage
            title="Not signed in"
            message="Sign in, or open the address with its token as it was printed."
          />,
          401,
        );
      }
      c.set('operator', verdict);
      return next();
    },
    bodyLimit({
      maxSize: MAX_FORM_BYTES,
      onError: (c) => c.html(<RefusalPage title="Too long" message="A form can hold 64 KiB. Nothing was done." />, 413),
    }),
  );
}

function targetOf(c: Context) {
  const { scope = '', mutation = '', key = '' } = c.req.query();
  if (scope && mutation && key) return { scope, mutation, key };
  throw new ActionRefused('invalid', 'An operation is named by its scope, its mutation and its key.');
}

function addPages(app: Hono<Env>, base: string, admin: Admin): void {
  app.get(`${base}/`, async (c) => {
    const period = periodOf(c.req.query('period'));
    return c.html(<OverviewPage operator={c.var.operator} period={period} stats={await admin.stats({ period })} />);
  });
  app.get(`${base}/search`, async (c) => {
    const query = c.req.query();
    return c.html(<SearchPage operator={c.var.operator} query={query} page={await admin.find(filterOf(query))} />);
  });
  app.get(`${base}/review`, async (c) =>
    c.html(<ReviewPage operator={c.var.operator} page={await admin.review({ cursor: c.req.query('cursor') })} />),
  );
  app.get(`${base}/health`, async (c) =>
    c.html(<HealthPage operator={c.var.operator} checks={await admin.doctor()} />),
  );
  app.get(`${base}/operation`, async (c) => {
    const { operator } = c.var;
    const operation = await admin.inspect(targetOf(c), { payloads: operator.maySeePayloads === true });
    return c.html(
      <OperationPage operator={operator} operation={operation} acted={c.req.query('acted') !== undefined} />,
    );
  });
  app.on(['GET', 'POST'], `${base}/decide`, async (c) => {
    const { operator } = c.var;
    if (operator.mayAct !== true) {
      return c.html(<RefusalPage operator={operator} title="Not allowed" message="You may look, but not act." />, 403);
    }
    const decision = decisionOf(await admin.inspect(targetOf(c)), c.req.query());
    if (c.req.method !== 'POST') return c.html(<DecisionPage operator={operator} decision={decision} form={{}} />);
    const form: Form = Object.fromEntries(new URLSearchParams(await c.req.text()));
    try {
      await carryOut(admin, decision, operator.actor, form);
    } catch (error) {
      if (!(error instanceof ActionRefused) || error.code !== 'invalid') throw error;
      return c.html(<DecisionPage operator={operator} decision={decision} form={form} problem={error.message} />, 400);
    }
    return c.redirect(operationLink(decision.operation, 'operation', { acted: 1 }), 303);
  });
}

/** Makes the operator's console: a handler from `Request` to `Response` that serves pages without any script. */
export function createConsole({
  semel,
  authorize,
  basePath = '',
  onError = console.error,
}: ConsoleOptions): ConsoleHandler {
  if (typeof authorize !== 'function') {
    throw new TypeError('createConsole needs `authorize`: the console shows the operations of every scope.');
  }
  const base = `/${basePath}`.replace(/\/+/g, '/').replace(/\/$/, '');
  const app = new Hono<Env>();
  guard(app, base, authorize);
  addPages(app, base, semel.admin);
  app.notFound((c) =>
    c.html(<RefusalPage title="No such page" message={`The console's pages are under ${base}/.`} />, 404),
  );
  app.onError((error, c) => {
    const { operator } = c.var;
    const back = c.req.path.endsWith('/decide') ? `./operation${new URL(c.req.url).search}` : undefined;
    if (error instanceof ActionRefused) {
      return c.html(
        <RefusalPage operator={operator} title="Nothing was done" message={error.message} back={back} />,
        REFUSAL_STATUS[error.code],
      );
    }
    onError(error);
    const cause =
      operator && 'code' in error && error.code === 'MISCONFIGURED' ? error.message : "The server's log has the cause.";
    const doubt = c.req.method === 'POST' ? ' The action may have been carried out: look before you try again.' : '';
    return c.html(
      <RefusalPage operator={operator} title="Something went wrong" message={cause + doubt} back={back} />,
      500,
    );
  });
  return async (request) => app.fetch(request);
}
