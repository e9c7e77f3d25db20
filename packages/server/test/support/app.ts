import { type ErrorInfo, SemelError } from '@semel/contract';
import { type AnyDrizzle, serve } from '@semel/harness/parts';
import { createTRPCClient, httpLink, TRPCClientError } from '@trpc/client';
import { type AnyTRPCRouter, initTRPC, TRPCError } from '@trpc/server';
import { createHTTPHandler } from '@trpc/server/adapters/standalone';
import superjson from 'superjson';
import { errorInfoOf } from '../../src/adapters/trpc/errors.js';
import { createSemel, type SemelOptions, withSemel } from '../../src/index.js';

export interface SignedIn {
  readonly user: string;
}

export const t = initTRPC.context<{ user?: string }>().create({
  transformer: superjson,
  errorFormatter: ({ shape, error }) => withSemel(shape, error),
});

export const signedIn = t.procedure.use(({ ctx: { user }, next }) => {
  if (user === undefined) throw new TRPCError({ code: 'UNAUTHORIZED' });
  return next({ ctx: { user } });
});

export type AppOptions = Partial<SemelOptions<AnyDrizzle, SignedIn>>;

/** A Semel whose scope is the user of `signedIn`. Call its router in process with `createCaller({ user })`. */
export function semelOn(
  db: AnyDrizzle,
  contract: SemelOptions<AnyDrizzle, SignedIn>['contract'],
  options?: AppOptions,
) {
  return createSemel({ db, contract, scope: (ctx: SignedIn) => ctx.user, ...options });
}

/** Serves a router over HTTP. The user is whoever the Authorization header names. */
export function serveRouter(router: AnyTRPCRouter) {
  return serve(createHTTPHandler({ router, createContext: ({ req }) => ({ user: req.headers.authorization }) }));
}

/** A plain tRPC client, which sends each call once. */
export function clientOf<Router extends AnyTRPCRouter>(url: string, user = 'ann') {
  const link = httpLink<AnyTRPCRouter>({ url, transformer: superjson, headers: { authorization: user } });
  return createTRPCClient<Router>({ links: [link] });
}

/** What a caller is told by an error of `semel.run`, of a tRPC caller or of a tRPC client. */
export function toldBy(error: unknown): ErrorInfo & { message: string } {
  const overHttp = error instanceof TRPCClientError ? error.data?.semel : undefined;
  const info = error instanceof SemelError ? error.info : (overHttp ?? errorInfoOf(error));
  if (!info) throw error;
  return { ...info, message: (error as Error).message };
}

/** The error of a call that must not succeed. */
export function refusal(call: Promise<unknown>) {
  return call.then(() => Promise.reject(new Error('The call succeeded, and should have been refused.')), toldBy);
}
