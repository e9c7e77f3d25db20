import { isPlainObject } from '@semel/contract';
import { type Operation, type OperationLink, TRPCClientError, type TRPCLink } from '@trpc/client';
import type { AnyTRPCRouter } from '@trpc/server';
import { observable, observableToPromise } from '@trpc/server/observable';
import type { Transport } from '../delivery/transport.js';
import { createIntent } from '../intents/create.js';
import { type ClientControls, createHub } from '../intents/hub.js';
import { IntentError } from '../intents/intent-error.js';
import { type ClientOptions, resolveSettings, type Target } from '../intents/settings.js';
import type { Declared, Intent, IntentOptions, Outcome } from '../model/intent.js';
import type { PolicyTable } from '../model/policy.js';
import { retriedInputs } from './with-intent.js';

export interface LinkOptions extends ClientOptions {
  /** Where the contract's mutations and the `semel` router stand in the app's router, such as `'v1'`. */
  readonly mountedAt?: string;
}

export type SemelLink<Router extends AnyTRPCRouter> = TRPCLink<Router> & { readonly semel: ClientControls };

type Next = Parameters<OperationLink<AnyTRPCRouter>>[0]['next'];

/** How many calls that ended in an error are remembered, in case a link above retries them. */
const REMEMBERED_CALLS = 10_000;

// A WebSocket matches answers to requests by id. tRPC counts upwards, so these never collide with its own.
let lastRequestId = 0;

/** The server's own error keeps its `data`, except on an unknown outcome, where one attempt's error would mislead. */
function toClientError(intent: Intent, outcome: Exclude<Outcome, { status: 'succeeded' }>) {
  const cause = new IntentError<Declared>(intent, outcome);
  const answer = outcome.status !== 'unknown' && outcome.cause instanceof TRPCClientError ? outcome.cause : undefined;
  return new TRPCClientError<AnyTRPCRouter>(answer?.message ?? cause.message, {
    cause,
    meta: answer?.meta,
    result: answer?.shape && { error: answer.shape },
  });
}

/**
 * Gives the listed mutations keys, retries and a journal, and passes every other call through.
 * An error that it gives has an `IntentError` as its `cause`.
 */
export function semelLink<Router extends AnyTRPCRouter>(
  policy: PolicyTable,
  options: LinkOptions = {},
): SemelLink<Router> {
  const prefix = options.mountedAt ? `${options.mountedAt}.` : '';
  // A link learns what is below it only from a call, so resuming waits for the first one.
  let connect: (next: Next) => void;
  const below = new Promise<Next>((resolve) => {
    connect = resolve;
  });
  let connected = false;

  const transport: Transport = async (type, path, input, { signal, context = {} }) => {
    const next = await below;
    signal?.throwIfAborted();
    const op = { id: --lastRequestId, type, path: prefix + path, input, context, signal };
    const { result } = await observableToPromise(next(op));
    return 'data' in result ? result.data : undefined;
  };
  const hub = createHub(resolveSettings(transport, policy, options), options);
  const targets = new Map([...hub.settings.targets.values()].map((target) => [prefix + target.path, target]));
  const byInput = new WeakMap<object, Intent>();

  function intentFor({ input, context }: Operation, target: Target): Intent {
    const stated = { supersedes: context.supersedes as IntentOptions['supersedes'] };
    if (!isPlainObject(input) || !retriedInputs.has(input)) return createIntent(hub.ledger(), target, input, stated);
    const keyless = { ...input, idempotencyKey: undefined };
    const intent = byInput.get(input) ?? createIntent(hub.ledger(), target, keyless, stated);
    byInput.set(input, intent);
    return intent;
  }

  const link: TRPCLink<AnyTRPCRouter> = () => {
    /** A retry from above arrives with the id of its first try. */
    const byCall = new Map<number, Intent>();
    return ({ op, next }) => {
      if (!connected) {
        connected = true;
        connect(next);
        void hub.controls.resume();
      }
      const target = op.type === 'mutation' && targets.get(op.path);
      // A call that carries `$semel` comes from a Semel client, which does all this itself.
      if (!target || (isPlainObject(op.input) && '$semel' in op.input)) return next(op);

      return observable((observer) => {
        const intent = byCall.get(op.id) ?? intentFor(op, target);
        void intent.send({ signal: op.signal ?? undefined, context: op.context }).then((outcome) => {
          if (outcome.status === 'succeeded') {
            byCall.delete(op.id);
            observer.next({ result: { type: 'data', data: outcome.value } });
            observer.complete();
            return;
          }
          byCall.set(op.id, intent);
          if (byCall.size > REMEMBERED_CALLS) byCall.delete(byCall.keys().next().value as number);
          observer.error(toClientError(intent, outcome));
        });
      });
    };
  };
  return Object.assign(link, { semel: hub.controls });
}
