import { describeViolation, isExposed } from './checker/check.js';
import { byKey } from './checker/history.js';
import { codeOf } from './checker/rules.js';
import type { Run } from './run.js';

const VIOLATIONS_SHOWN = 5;

type Counts = Record<string, number>;

function count(names: readonly (string | undefined)[]): Counts {
  const counts: Counts = {};
  for (const name of names.toSorted()) if (name) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

/** What a run went through, by heading. A pass means little where these are empty. */
export function figuresOf({ injected, history }: Run): Record<string, Counts> {
  const { tellings, entries, calls, lastWords, loss } = history;
  const outcomes = tellings.filter(({ via }) => via === 'outcome');
  const exposed = loss ? byKey(history).filter((key) => isExposed(key, loss)) : [];
  const lost = exposed.filter((key) =>
    key.tellings.some(
      ({ answer }) => answer.status === 'succeeded' && key.entries.every((row) => row.receipt !== answer.value.receipt),
    ),
  );
  return {
    'Faults of processes and the database': count(injected.processes),
    'Faults of the network': count(injected.network),
    'Faults of the provider': count(calls.map(({ fault }) => fault)),
    Requests: count(tellings.map(({ via }) => (via === 'outcome' ? undefined : via))),
    Outcomes: count(outcomes.map((told) => `${told.answer.status} ${codeOf(told) ?? ''}`.trim())),
    'Transactions in the table': count(entries.map(({ step, side }) => (side === 'debit' ? step : undefined))),
    "The provider's log": count(calls.map(({ did }) => did)),
    'Last lookups': count(lastWords.map(({ status, effect }) => (effect ? `${status}, effect ${effect}` : status))),
    'Keys in use while commits were lost': loss ? { all: exposed.length, 'acknowledged and lost': lost.length } : {},
  };
}

/** Empty if nothing went wrong. */
export function describeFailure({ plan, violations, crashes, intents, injected }: Run): string {
  const isShort = intents < plan.intents || injected.processes.length < plan.faults;
  if (violations.length + crashes.length === 0 && !isShort) return '';
  const kinds = Object.entries(count(violations.map(({ fault }) => fault)));
  const examples = kinds.flatMap(([kind]) => violations.find(({ fault }) => fault === kind) ?? []);
  return [
    `FAILED with --variant ${plan.variant} --seed ${plan.seed}`,
    `${violations.length} violations${isShort ? ', and it ended short of its intents or faults' : ''}`,
    ...kinds.map(([kind, times]) => `${times} times: ${kind}`),
    ...[...new Set([...examples, ...violations.slice(0, VIOLATIONS_SHOWN)])].map(describeViolation),
    ...crashes,
  ].join('\n');
}

export function describeRun(run: Run): string {
  const sections = Object.entries(figuresOf(run)).flatMap(([heading, counts]) => {
    const lines = Object.entries(counts).map(([name, times]) => `${String(times).padStart(9)}  ${name}`);
    return lines.length > 0 ? [heading, ...lines] : [];
  });
  const totals = `${run.intents} intents and ${run.injected.processes.length} faults of processes and the database in ${run.seconds} s`;
  return [...sections, totals, describeFailure(run) || 'No violation.'].join('\n');
}
