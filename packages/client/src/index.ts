export type { RetryOptions } from './delivery/retry.js';
export type { ClientControls } from './intents/hub.js';
export { IntentError } from './intents/intent-error.js';
export type { Attempt, ClientOptions } from './intents/settings.js';
export { indexedDbJournal } from './journal/indexeddb.js';
export { type Journal, JournalError } from './journal/journal.js';
export { memoryJournal } from './journal/memory.js';
export type {
  Failed,
  Intent,
  IntentOptions,
  IntentStatus,
  Outcome,
  Rejected,
  ResultExpired,
  Sealed,
  SendOptions,
  StopCode,
  Succeeded,
  Unknown,
} from './model/intent.js';
export { type PolicyEntry, type PolicyTable, policyTable } from './model/policy.js';
export { type Client, createClient, createClientFromPolicy, type MutationClient } from './trpc/client.js';
export type { EnforcingClient } from './trpc/enforcing.js';
export { type LinkOptions, type SemelLink, semelLink } from './trpc/link.js';
export { withIntent } from './trpc/with-intent.js';
