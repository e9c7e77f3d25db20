import { IdempotencyConfig, makeIdempotent } from '@aws-lambda-powertools/idempotency';
import { CachePersistenceLayer } from '@aws-lambda-powertools/idempotency/cache';
import { Idempotency } from '@node-idempotency/core';
import { RedisStorageAdapter } from '@node-idempotency/storage-adapter-redis';
import { createClient } from '@redis/client';
import type { StartContender } from './contender.js';
import { unprotected } from './unprotected.js';

export const nodeIdempotency: StartContender = async (addresses) => {
  const { order } = await unprotected(addresses);
  const storage = new RedisStorageAdapter({ url: addresses.redis });
  await storage.connect();
  const idempotency = new Idempotency(storage);
  return {
    async order(call) {
      const request = {
        method: 'POST',
        path: `/${call.customer}/order`,
        headers: { 'idempotency-key': call.key },
        body: call.input,
      };
      const first = await idempotency.onRequest(request);
      if (first) return first.body;
      const body = await order(call);
      await idempotency.onResponse(request, { body });
      return body;
    },
  };
};

/** Payload validation is off: on Redis it rejects true replays. */
export const powertools: StartContender = async (addresses) => {
  const { order } = await unprotected(addresses);
  const client = await createClient({ url: addresses.redis }).connect();
  const config = new IdempotencyConfig({ eventKeyJmesPath: '[customer, key]' });
  config.registerLambdaContext({ getRemainingTimeInMillis: () => 30_000 } as never);
  return {
    order: makeIdempotent(order, {
      persistenceStore: new CachePersistenceLayer({ client: client as never }),
      config,
      keyPrefix: 'order',
    }),
  };
};
