import { byKey, type History, type KeyHistory, nameOf, type Telling } from './history.js';
import { codeOf, isSoleSender, RULES } from './rules.js';

export interface Violation {
  readonly promise: string;
  readonly fault: string;
  readonly history: KeyHistory;
}

/** Whether a client was waiting for an answer about this key while commits were being lost. */
export function isExposed({ tellings }: KeyHistory, loss: History['loss']): boolean {
  return loss !== undefined && tellings.some(({ askedAt, at }) => askedAt < loss.until && at > loss.from);
}

/** An intent may leave a key behind only if a single attempt was told that it is too old, and nothing ran under it. */
function* abandonedKeys(keys: readonly KeyHistory[], tellings: readonly Telling[]): Iterable<Violation> {
  const lastKeys = new Map(tellings.toSorted((a, b) => a.at - b.at).map(({ intent, key }) => [intent, key]));
  for (const history of keys) {
    const left = history.tellings.filter(({ intent, key }) => lastKeys.get(intent) !== key);
    const [first] = left;
    if (!first) continue;
    const hasRun = history.entries.length > 0 && isSoleSender(history, first);
    if (left.length > 1 || codeOf(first) !== 'KEY_TOO_OLD' || hasRun) {
      yield { promise: 'Only the app starts an intent', fault: 'its intent went on under a new key', history };
    }
  }
}

export function check(whole: History): Violation[] {
  const keys = byKey(whole);
  const violations = keys.flatMap((history) => {
    const rules = isExposed(history, whole.loss) ? RULES.filter(({ survivesLoss }) => survivesLoss) : RULES;
    return rules.flatMap(({ promise, broken }) =>
      Array.from(new Set(broken(history)), (fault) => ({ promise, fault, history })),
    );
  });
  return [...violations, ...abandonedKeys(keys, whole.tellings)];
}

const clock = (ms: number) => new Date(ms).toISOString().slice(11, -1);

/** A violation with all that happened to its key, in order. */
export function describeViolation({ promise, fault, history }: Violation): string {
  const told = history.tellings.map(
    ({ at, intent, cents, via, answer, effect }) =>
      `${clock(at)} intent ${intent} for ${cents}, ${via}: ${JSON.stringify(answer)}${effect ? `, effect ${effect}` : ''}`,
  );
  const called = history.calls.map(
    ({ at, did, recovery, providerKey, fault = 'no fault' }) =>
      `${clock(at)} provider: ${did} (${recovery}, ${fault}) under ${providerKey}`,
  );
  return [
    `${promise}: ${fault}. The history of ${nameOf(history)}:`,
    ...[...told, ...called].sort(),
    ...history.entries.map(({ step, side, cents, receipt }) => `table: ${step} ${side} of ${cents}, ${receipt}`),
    ...history.lastWords.map(({ status, effect = 'absent' }) => `in the end: ${status}, effect ${effect}`),
  ].join('\n  ');
}
