import { type Mutation, SemelError } from '@semel/contract';
import type { AnyTRPCProcedure, AnyTRPCRouter } from '@trpc/server';
import { keyProcedureOf } from '../trpc/adapter.js';
import { mutationOf } from '../trpc/enforce.js';

/** A procedure and where the router has it, which is what the app's middleware sees as `path`. */
export interface Mounted {
  readonly path: string;
  readonly procedure: AnyTRPCProcedure;
}

/** The part of a router that Semel made. Nothing else is served. */
export interface Served {
  readonly mutations: Map<Mutation, Mounted>;
  lookup?: Mounted;
  seal?: Mounted;
}

export async function findServed({ _def: router }: AnyTRPCRouter): Promise<Served> {
  // A lazy router leaves this list as it loads, and may add others.
  for (let [next] = Object.values(router.lazy); next; [next] = Object.values(router.lazy)) await next.load();

  const served: Served = { mutations: new Map() };
  for (const [path, procedure] of Object.entries<AnyTRPCProcedure>(router.procedures)) {
    const role = keyProcedureOf(procedure);
    if (role) served[role] ??= { path, procedure };
    const mutation = mutationOf(procedure);
    if (!mutation) continue;
    const other = served.mutations.get(mutation);
    if (other && other.procedure !== procedure) {
      throw new SemelError(
        'MISCONFIGURED',
        `${other.path} and ${path} both enforce ${mutation.path}, and its URL can lead to only one. Give createHttpHandler a router with one of them.`,
      );
    }
    served.mutations.set(mutation, other ?? { path, procedure });
  }
  return served;
}
