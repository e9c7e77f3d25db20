import type { Address } from '../checker/history.js';

/** The provider recognises a key for exactly this long after it acted, and then forgets it. */
export const KEYS_KEPT_MS = 5000;
/** It acts on a request within this time of its sending or never, as on a signed request that has expired. */
export const REQUEST_VALID_MS = 1400;

export const RECOVERIES = ['deduplicated', 'reconciled', 'both', 'repeatable', 'manual'] as const;
export type Recovery = (typeof RECOVERIES)[number];

/** The first two last for every call under a key. The others strike its first call only. */
export const PROVIDER_FAULTS = [
  'acts and never answers',
  'acts and cannot tell',
  'acts and times out',
  'acts and resets',
  'acts after the time limit',
  'loses the request',
  'turns the call away',
] as const;
export type ProviderFault = (typeof PROVIDER_FAULTS)[number];

export interface ChargeRequest extends Address {
  readonly providerKey: string;
  readonly sentAt: number;
  readonly recovery: Recovery;
  readonly declines: boolean;
  readonly providerFault?: ProviderFault;
}

/** `busy` promises that nothing was done. `absent` and `unsure` answer a question. */
export type Reply = 'charged' | 'declined' | 'busy' | 'absent' | 'unsure';
