import { useSyncExternalStore } from 'react';
import type { ClientControls } from '../intents/hub.js';
import type { Intent } from '../model/intent.js';

const NONE: readonly Intent[] = [];

/** The client's intents that are under way, held, or settled unseen, oldest first. Empty on the server. */
export function usePendingIntents({ semel }: { readonly semel: ClientControls }): readonly Intent[] {
  return useSyncExternalStore(semel.subscribe, semel.pending, () => NONE);
}
