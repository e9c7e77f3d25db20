'use client';

export type { SlotSendOptions } from '../intents/slot.js';
export { withIntent } from '../trpc/with-intent.js';
export { type BoundIntent, type UseIntentOptions, useIntent } from './use-intent.js';
export { usePendingIntents } from './use-pending-intents.js';
