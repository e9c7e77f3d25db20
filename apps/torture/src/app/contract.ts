import { type Duration, defineContract, type Mutation, mutation } from '@semel/contract';
import { z } from 'zod';
import { PROVIDER_FAULTS, RECOVERIES } from '../provider/terms.js';

export const MUTATIONS = ['order', 'transfer', 'checkout'] as const;
export type MutationName = (typeof MUTATIONS)[number];

export const HANDLER_FAULTS = ['throws halfway', 'outlives its time limit', 'keeps its tx'] as const;
export type HandlerFault = (typeof HANDLER_FAULTS)[number];

/** An input also says how the handler and the provider are to misbehave, so that the seed decides that too. */
export interface Purchase {
  cents: number;
  declines: boolean;
  recovery?: (typeof RECOVERIES)[number];
  providerFault?: (typeof PROVIDER_FAULTS)[number];
  handlerFault?: HandlerFault;
}

export const purchase: z.ZodType<Purchase, Purchase> = z.strictObject({
  cents: z.int().positive(),
  declines: z.boolean(),
  recovery: z.enum(RECOVERIES).optional(),
  providerFault: z.enum(PROVIDER_FAULTS).optional(),
  handlerFault: z.enum(HANDLER_FAULTS).optional(),
});

const receipt = z.object({ scope: z.string(), cents: z.int(), receipt: z.string() });

export type Buying = Mutation<typeof purchase, typeof receipt, { DECLINED: typeof receipt }>;

export const SHORT_SUMMARY: Duration = '8s';

/** `order` and `transfer` are atomic, and `checkout` is stepped. */
export function contractKeeping(summary: Duration): Record<MutationName, Buying> {
  const shared = {
    input: purchase,
    output: receipt,
    errors: { DECLINED: receipt },
    reference: (output: z.infer<typeof receipt>) => output.receipt,
    timeLimit: '1500ms',
    retention: { result: '3s', summary },
  } as const;
  return defineContract({
    order: mutation(shared),
    transfer: mutation({ ...shared, isolation: 'serializable', inFlight: { wait: '500ms' } }),
    checkout: mutation(shared),
  });
}
