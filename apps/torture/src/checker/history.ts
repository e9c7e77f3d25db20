// All that the checker knows. This folder imports nothing from Semel, and reads none of its tables.

/** Epoch milliseconds that the processes of one machine agree on, whatever `Date.now` has been made to say. */
export function trueTime(): number {
  return performance.timeOrigin + performance.now();
}

export interface Address {
  readonly scope: string;
  readonly mutation: string;
  readonly key: string;
}

export function nameOf({ scope, mutation, key }: Address): string {
  return `${scope} ${mutation} ${key}`;
}

/** The result of a mutation, and the details of its failure. `receipt` is new each time that a handler runs. */
export interface Receipt {
  readonly scope: string;
  readonly cents: number;
  readonly receipt: string;
}

export type Answer =
  | { readonly status: 'succeeded' | 'failed'; readonly value: Receipt }
  | { readonly status: 'result_expired'; readonly state: 'succeeded' | 'failed'; readonly reference: string | null }
  | { readonly status: 'sealed' }
  | { readonly status: 'rejected' | 'unknown'; readonly code: string };

/** Something that a client was told. */
export interface Telling extends Address {
  readonly intent: string;
  /** Whether the client made the key, and not the app. */
  readonly minted: boolean;
  readonly cents: number;
  /** The reply to one request or, as `outcome`, what the client concluded for the app. */
  readonly via: 'send' | 'lookup' | 'seal' | 'outcome';
  /** The request did not leave before this. */
  readonly askedAt: number;
  readonly at: number;
  readonly answer: Answer;
  /** The state of the operation's effect, where a lookup gave one. */
  readonly effect?: string;
}

/** A row of the business table. Every transaction writes a debit and a credit. */
export interface Entry extends Address, Receipt {
  /** A `stray` is written through a `tx` whose transaction is over. */
  readonly step: 'order' | 'reserve' | 'confirm' | 'release' | 'stray';
  readonly side: 'debit' | 'credit';
  /** The recovery of the charge that this operation owes, if it owes one. */
  readonly recovery: string | null;
}

/** A line of the provider's log. */
export interface ProviderCall extends Address {
  readonly at: number;
  readonly providerKey: string;
  readonly recovery: string;
  readonly did: 'charged' | 'declined' | 'recognised' | 'nothing';
  readonly fault?: string;
}

/** What `lookup` says of a key once the faults have stopped, or why it said nothing. */
export interface LastWord extends Address {
  readonly status: string;
  readonly effect?: string;
}

export interface History {
  readonly tellings: readonly Telling[];
  readonly entries: readonly Entry[];
  readonly calls: readonly ProviderCall[];
  readonly lastWords: readonly LastWord[];
  /** From the last moment that a promoted replica is sure to have, until the loss was declared. */
  readonly loss?: { readonly from: number; readonly until: number };
}

/** The part of a history that concerns one key. */
export interface KeyHistory extends Address {
  readonly tellings: Telling[];
  readonly entries: Entry[];
  readonly calls: ProviderCall[];
  readonly lastWords: LastWord[];
}

export function byKey({ tellings, entries, calls, lastWords }: History): KeyHistory[] {
  const keys = new Map<string, KeyHistory>();
  function of({ scope, mutation, key }: Address): KeyHistory {
    const name = nameOf({ scope, mutation, key });
    const found = keys.get(name) ?? { scope, mutation, key, tellings: [], entries: [], calls: [], lastWords: [] };
    keys.set(name, found);
    return found;
  }
  for (const telling of tellings.toSorted((a, b) => a.at - b.at)) of(telling).tellings.push(telling);
  for (const entry of entries) of(entry).entries.push(entry);
  for (const call of calls) of(call).calls.push(call);
  for (const lastWord of lastWords) of(lastWord).lastWords.push(lastWord);
  return [...keys.values()];
}
