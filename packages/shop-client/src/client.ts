// Written by `semel generate`. Change the contract, not this file.
import {
  type ClientControls,
  type ClientOptions,
  createClientFromPolicy,
  type EnforcingClient,
  type MutationClient,
  type PolicyTable,
} from "@semel/client";
import type * as source from "@semel/shop-contract";

type Contract = (typeof source)["contract"];

export interface ShopClient {
  readonly orders: {
    /**
     * Places an order, to be paid on delivery, and mails a receipt.
     *
     * - Key: Required. Minted or opaque. Stored under `orders.create`.
     * - Equivalence: Ignored: `traceId`. Everything else counts.
     * - In flight: A duplicate of a running attempt gets `IN_PROGRESS` at once.
     * - Transaction: Limited to 30s, at the database's default isolation.
     * - Stored failures: `OUT_OF_STOCK` (422), `UNKNOWN_SKU` (404).
     * - Result: Replayed for 7d after settling; then `RESULT_EXPIRED`.
     * - Summary: The final state and the reference are kept for 400d after settling; then `KEY_TOO_OLD`.
     */
    readonly create: MutationClient<Contract["orders"]["create"]>;
    /**
     * Deletes one of the caller's orders and returns its units to the stock.
     *
     * - Key: Required. Minted or opaque. Stored under `orders.delete`.
     * - Equivalence: Every field counts.
     * - In flight: A duplicate of a running attempt gets `IN_PROGRESS` at once.
     * - Transaction: Limited to 30s, at the database's default isolation.
     * - Stored failures: `ORDER_NOT_FOUND` (404), `PAID_BY_CARD` (409).
     * - Result: Replayed for 7d after settling; then `RESULT_EXPIRED`.
     * - Summary: The final state and the reference are kept for 400d after settling; then `KEY_TOO_OLD`.
     */
    readonly delete: MutationClient<Contract["orders"]["delete"]>;
  };
  readonly checkout: {
    /**
     * Reserves the stock, charges the card and confirms the order.
     *
     * - Key: Required. Minted or opaque. Stored under `checkout.pay`.
     * - Equivalence: Every field counts.
     * - In flight: A duplicate of a running attempt gets `IN_PROGRESS` at once.
     * - Transaction: Limited to 30s, at the database's default isolation.
     * - Stored failures: `OUT_OF_STOCK` (422), `UNKNOWN_SKU` (404), `CARD_DECLINED` (402).
     * - Result: Replayed for 7d after settling; then `RESULT_EXPIRED`.
     * - Summary: The final state and the reference are kept for 400d after settling; then `KEY_TOO_OLD`.
     */
    readonly pay: MutationClient<Contract["checkout"]["pay"]>;
  };
  /** Pending intents, the scope, and closing. */
  readonly semel: ClientControls;
}

/** What a client has to know about each mutation. `semelLink` takes it too. */
export const policy: PolicyTable = {
  "orders.create": {"id":"orders.create","ignore":["traceId"]},
  "orders.delete": {"id":"orders.delete"},
  "checkout.pay": {"id":"checkout.pay"},
};

/** Wraps the app's tRPC client. It compiles only if that client's router enforces every mutation of the contract. */
export function createShopClient<Trpc>(trpc: EnforcingClient<Contract, Trpc>, options?: ClientOptions): ShopClient {
  return createClientFromPolicy<ShopClient>(trpc, policy, options);
}
