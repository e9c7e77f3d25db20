import type { IncomingMessage } from 'node:http';
import { withSemel } from '@semel/server';
import { initTRPC, TRPCError } from '@trpc/server';
import superjson from 'superjson';
import { demoCustomer } from './demo-sign-in.js';

export interface Context {
  readonly customer: string | undefined;
}

export interface SignedIn {
  readonly customer: string;
}

export function createContext({ req }: { req: IncomingMessage }): Context {
  return { customer: demoCustomer(req.headers.authorization) };
}

export const t = initTRPC.context<Context>().create({
  transformer: superjson,
  isDev: false,
  errorFormatter: ({ shape, error }) => withSemel(shape, error),
});

export const signedIn = t.procedure.use(({ ctx: { customer }, next }) => {
  if (customer) return next({ ctx: { customer } });
  throw new TRPCError({
    code: 'UNAUTHORIZED',
    message: 'Sign in to this demo with "Authorization: Bearer <any name>".',
  });
});
