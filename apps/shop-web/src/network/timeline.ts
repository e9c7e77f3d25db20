import type { Envelope, ErrorInfo, KeyReport, KeyStatus } from '@semel/contract';
import { createStore, type Store } from '../store.js';

const KEPT_REQUESTS = 50;

export interface ServerAction {
  readonly text: string;
  readonly tone: 'ran' | 'replayed' | 'quiet' | 'refused';
}

export interface SeenRequest {
  readonly id: number;
  readonly at: Date;
  readonly path: string;
  readonly key: string;
  /** Absent while the request is on its way. */
  readonly server?: ServerAction;
  /** What the broken network did to it. */
  readonly fault?: string;
}

/** Newest first. */
export const timeline: Store<readonly SeenRequest[]> = createStore<readonly SeenRequest[]>([]);

let lastId = 0;

/** Adds a request, and gives the function that fills in what became of it. */
export function trackRequest(path: string, key: string): (news: Partial<SeenRequest>) => void {
  const id = ++lastId;
  timeline.set([{ id, at: new Date(), path, key }, ...timeline.get().slice(0, KEPT_REQUESTS - 1)]);
  return (news) => timeline.set(timeline.get().map((seen) => (seen.id === id ? { ...seen, ...news } : seen)));
}

const REPORTS: Record<KeyStatus, string> = {
  not_seen: 'Has not seen this key',
  in_progress: 'Is still working on it',
  succeeded: 'Says that it ran',
  failed: 'Says that it was declined',
  sealed: 'Sealed the key: it can never run',
  needs_review: 'Is waiting for a person to check it',
  too_old: 'No longer remembers keys this old',
};

export function describeAnswer(data: unknown): ServerAction {
  const { $semel, status } = data as Partial<Envelope & KeyReport>;
  if (status) return { text: REPORTS[status], tone: 'quiet' };
  return $semel?.replayed ? { text: 'Replayed its first answer', tone: 'replayed' } : { text: 'Ran it', tone: 'ran' };
}

export function describeError(error: unknown): ServerAction {
  const info = (error as { data?: { semel?: ErrorInfo } }).data?.semel;
  if (!info) return { text: 'Did not answer', tone: 'quiet' };
  if (info.code === 'IN_PROGRESS') return { text: REPORTS.in_progress, tone: 'quiet' };
  if (!info.failure) return { text: `Answered ${info.code}`, tone: 'refused' };
  return { text: `${info.replayed ? 'Replayed' : 'Declined with'} ${info.failure.code}`, tone: 'refused' };
}
