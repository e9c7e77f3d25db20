import { isDeepStrictEqual } from 'node:util';
import type { Answer, Entry, KeyHistory, LastWord, Telling } from './history.js';

export interface Rule {
  readonly promise: string;
  /** Whether it holds even for a key whose commits the database may have lost. */
  readonly survivesLoss: boolean;
  /** Yields what is wrong. */
  broken(history: KeyHistory): Iterable<string>;
}

const AT_REST = ['succeeded', 'failed', 'sealed', 'needs_review', 'not_seen', 'too_old'];

const distinct = <T>(values: readonly T[]) => new Set(values).size;

function wrote({ entries }: KeyHistory, ...steps: Entry['step'][]): Entry | undefined {
  return entries.find(({ step }) => steps.includes(step));
}

function provider({ calls }: KeyHistory, ...deeds: string[]) {
  return calls.filter(({ did }) => deeds.includes(did));
}

/** How the operation ended, if the answer says so. */
function endOf(answer: Answer): string | undefined {
  if ('code' in answer) return undefined;
  return answer.status === 'result_expired' ? answer.state : answer.status;
}

export function codeOf({ answer }: Telling): string | undefined {
  return 'code' in answer ? answer.code : undefined;
}

/** Whether whatever ran with this telling's payload can only have come from its intent. */
export function isSoleSender({ tellings }: KeyHistory, { intent, cents }: Telling): boolean {
  return tellings.every((other) => other.intent === intent || other.cents !== cents);
}

export function isAtRest({ status, effect = 'succeeded' }: LastWord): boolean {
  return AT_REST.includes(status) && ['succeeded', 'refused', 'needs_review'].includes(effect);
}

/** Whether the clients' answers and the table leave any doubt that the key is finished. */
export function needsLastWord(history: KeyHistory): boolean {
  return history.entries.some(({ recovery }) => recovery) || !history.tellings.some(({ answer }) => endOf(answer));
}

export const RULES: readonly Rule[] = [
  {
    promise: 'A key writes at most once, even after it was forgotten',
    survivesLoss: true,
    *broken({ entries }) {
      if (distinct(entries.map(({ step, side }) => step + side)) < entries.length) yield 'a write is doubled';
    },
  },
  {
    promise: 'A transaction commits whole or not at all',
    survivesLoss: true,
    *broken(history) {
      const { entries } = history;
      const isAlone = (entry: Entry) =>
        !entries.some(({ receipt, side }) => receipt === entry.receipt && side !== entry.side);
      if (wrote(history, 'stray')) yield 'a write was made after its transaction had ended';
      else if (entries.some(isAlone)) yield 'half of a transaction is in the table';
      if (wrote(history, 'confirm', 'release') && !wrote(history, 'reserve')) yield 'a step lacks the one before it';
      if (wrote(history, 'confirm') && wrote(history, 'release')) yield 'it was both confirmed and released';
    },
  },
  {
    promise: 'An effect leaves only for a commit',
    survivesLoss: false,
    *broken({ calls, entries }) {
      if (calls.length > 0 && !entries.some(({ recovery }) => recovery)) yield 'no write owes the provider a call';
    },
  },
  {
    promise: "A caller never meets another scope's operation",
    survivesLoss: true,
    *broken({ scope, tellings }) {
      if (tellings.some(({ answer }) => 'value' in answer && answer.value.scope !== scope)) {
        yield 'an answer belongs to another scope';
      }
      const isUnused = tellings.every(({ via }) => via === 'lookup' || via === 'outcome');
      const isMet = (told: Telling) => endOf(told.answer) || /IN_PROGRESS|NEEDS_REVIEW/.test(codeOf(told) ?? '');
      if (isUnused && tellings.some(isMet)) yield 'an operation was found under a key that this scope never used';
      if (tellings.some(({ answer }) => answer.status === 'sealed') && !tellings.some(({ via }) => via === 'seal')) {
        yield 'nobody in this scope sealed it';
      }
    },
  },
  {
    promise: 'Another payload is refused, and the same one never is',
    survivesLoss: true,
    *broken({ tellings }) {
      if (tellings.some(({ answer, cents }) => 'value' in answer && answer.value.cents !== cents)) {
        yield 'a caller got the answer to another payload';
      }
      const isRefused = tellings.some((told) => codeOf(told) === 'PAYLOAD_MISMATCH');
      if (isRefused && distinct(tellings.map(({ cents }) => cents)) === 1) yield 'an exact resend was refused';
    },
  },
  {
    promise: 'A replay equals the first answer',
    survivesLoss: false,
    *broken({ tellings }) {
      const ends = tellings.flatMap(({ answer }) => endOf(answer) ?? []);
      const values = tellings.flatMap(({ answer }) => ('value' in answer ? [answer.value] : []));
      if (distinct(ends) > 1) yield `it ended as ${[...new Set(ends)].join(' and as ')}`;
      if (values.some((value) => !isDeepStrictEqual(value, values[0]))) yield 'two answers differ';
    },
  },
  {
    promise: 'What was acknowledged is there',
    survivesLoss: false,
    *broken(history) {
      const written = wrote(history, 'order', 'confirm');
      for (const { answer } of history.tellings.filter((told) => endOf(told.answer) === 'succeeded')) {
        const receipt = 'value' in answer ? answer.value.receipt : 'reference' in answer && answer.reference;
        if (receipt !== written?.receipt) yield 'the table lacks an acknowledged write';
      }
      const isClaimed = [...history.tellings, ...history.lastWords].some(({ effect }) => effect === 'succeeded');
      if ((isClaimed || wrote(history, 'confirm')) && provider(history, 'charged').length === 0) {
        yield 'the provider never made a charge that was acknowledged';
      }
    },
  },
  {
    promise: 'A charge is sent again only where that is safe',
    survivesLoss: true,
    *broken(history) {
      const { calls } = history;
      const recovery = calls[0]?.recovery;
      if (recovery !== 'repeatable' && provider(history, 'charged').length > 1) yield 'it was charged twice';
      if (recovery === 'manual' && calls.filter(({ fault }) => fault !== 'turns the call away').length > 1) {
        yield 'a call that only a person may repeat was repeated';
      }
      if (distinct(calls.map(({ providerKey }) => providerKey)) > 1) yield 'its provider key changed';
    },
  },
  {
    promise: 'Nothing says "did not happen" of what did',
    survivesLoss: false,
    *broken(history) {
      const { tellings, entries, lastWords } = history;
      const [charge] = provider(history, 'charged');
      const endedAt = tellings.find(({ answer }) => endOf(answer))?.at ?? Number.POSITIVE_INFINITY;
      for (const told of tellings) {
        const end = endOf(told.answer);
        const isRejected = told.via === 'outcome' && told.answer.status === 'rejected' && isSoleSender(history, told);
        if (isRejected && entries.some(({ cents }) => cents === told.cents)) yield 'it was rejected, and ran';
        if (end === 'sealed' && entries.length > 0) yield 'it was sealed, and ran';
        if (end === 'failed' && (charge || wrote(history, 'order', 'confirm'))) yield 'it failed, and took effect';
        if (codeOf(told) === 'NOT_SEEN' && told.askedAt > endedAt) yield 'it was not seen after it had ended';
        if (told.effect === 'pending' && charge && charge.at < told.askedAt) yield 'a charge was called unsent';
      }
      const isDenied = [...tellings, ...lastWords].some(({ effect }) => effect === 'refused');
      if (charge && (isDenied || wrote(history, 'release'))) yield 'a charge was called refused';
      if (entries.length > 0 && lastWords.some(({ status }) => status === 'not_seen')) yield 'it ran, and is not seen';
    },
  },
  {
    promise: 'Only the app starts an intent',
    survivesLoss: true,
    *broken({ tellings, entries }) {
      const sent = tellings.filter(({ via }) => via === 'send').map(({ cents }) => cents);
      if (entries.some(({ cents }) => !sent.includes(cents))) yield 'something ran that no client sent under this key';
      if (distinct(tellings.flatMap(({ minted, intent }) => (minted ? [intent] : []))) > 1) {
        yield 'two intents were given one key';
      }
    },
  },
  {
    promise: 'After the faults, everything is settled or waits for review',
    survivesLoss: true,
    *broken(history) {
      const [last] = history.lastWords;
      if (!last && needsLastWord(history)) yield 'the server never said what became of it';
      if (last && !isAtRest(last)) yield `it is still ${last.status}, with its effect ${last.effect ?? 'absent'}`;
      if (wrote(history, 'reserve') && !wrote(history, 'confirm', 'release') && last?.status !== 'needs_review') {
        yield 'its steps stopped halfway';
      }
      const isOwed = history.entries.some(({ recovery }) => recovery);
      if (isOwed && provider(history, 'charged', 'declined').length === 0 && last?.effect !== 'needs_review') {
        yield 'its charge was dropped';
      }
    },
  },
];
