import type { PublishedMutation, PublishedPolicy } from './document.js';

const HEADINGS: PublishedPolicy['rules'] = {
  scope: 'Scope',
  keys: 'Keys',
  equivalence: 'Equivalence',
  replay: 'Replays',
  failures: 'Failures',
  abandonedWork: 'Abandoned work',
  windows: 'When the windows start',
  afterResult: 'After the result window',
  afterSummary: 'After the summary window',
  restore: 'After a restore',
};

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** The contract's own words, kept from being read as Markdown or HTML. */
function prose(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]<>&|~#]|^[-+=]/g, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

function code(text: string): string {
  const longestRun = Math.max(0, ...Array.from(text.matchAll(/`+/g), ([run]) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  const padding = longestRun > 0 ? ' ' : '';
  return fence + padding + oneLine(text) + padding + fence;
}

function describeEquivalence({ ignore, unordered, normalize }: PublishedMutation['equivalence']): string {
  const exceptions = Object.entries({
    Ignored: ignore,
    'Compared in any order': unordered,
    'Normalised before comparing': normalize,
  }).flatMap(([rule, paths]) => (paths.length === 0 ? [] : `${rule}: ${paths.map(code).join(', ')}.`));
  return exceptions.length === 0 ? 'Every field counts.' : `${exceptions.join(' ')} Everything else counts.`;
}

/** One mutation's policy as Markdown sentences by topic, for the published page and for doc comments. */
export function describeMutation(mutation: PublishedMutation): Record<string, string> {
  const { inFlight, retention, storedFailures } = mutation;
  const summary = mutation.hasReference ? 'The final state and the reference are' : 'The final state is';
  return {
    Key: [
      mutation.key === 'required' ? 'Required.' : 'Optional: a call without one is not protected.',
      mutation.opaqueKeys === 'allow' ? 'Minted or opaque.' : 'Only minted keys are accepted.',
      `Stored under ${code(mutation.id)}.`,
    ].join(' '),
    Equivalence: describeEquivalence(mutation.equivalence),
    'In flight':
      inFlight === 'reject'
        ? 'A duplicate of a running attempt gets `IN_PROGRESS` at once.'
        : `A duplicate of a running attempt waits up to ${inFlight.wait} for its result, then gets \`IN_PROGRESS\`.`,
    Transaction: `Limited to ${mutation.timeLimit}, at ${mutation.isolation ?? "the database's default"} isolation.`,
    'Stored failures': `${storedFailures.map((failure) => `${code(failure.code)} (${failure.status})`).join(', ') || 'None'}.`,
    Result:
      retention.result === 'never'
        ? 'Never stored: a duplicate gets `RESULT_EXPIRED`.'
        : `Replayed for ${retention.result} after settling; then \`RESULT_EXPIRED\`.`,
    Summary:
      retention.summary === 'forever'
        ? `${summary} kept for ever.`
        : `${summary} kept for ${retention.summary} after settling; then \`KEY_TOO_OLD\`.`,
    ...(mutation.sensitive && {
      Sensitive: "Digests are keyed, what is stored is encrypted, and the client's journal holds no input.",
    }),
  };
}

/** The policy as a page for the people who call the API. */
export function policyMarkdown(policy: PublishedPolicy): string {
  const scope = `The scope is ${prose(policy.scope ?? 'the authenticated caller').replace(/\.$/, '')}. `;
  const rules = (Object.keys(HEADINGS) as (keyof typeof HEADINGS)[]).map(
    (name) => `- **${HEADINGS[name]}.** ${name === 'scope' ? scope : ''}${policy.rules[name]}`,
  );
  const mutations = policy.mutations.flatMap((mutation) => [
    `## ${code(mutation.path)}`,
    ...(mutation.description ? [prose(mutation.description)] : []),
    Object.entries(describeMutation(mutation))
      .map(([topic, text]) => `- **${topic}.** ${text}`)
      .join('\n'),
  ]);
  const title = policy.title ? `${prose(policy.title)}: idempotency policy` : 'Idempotency policy';
  return `${[`# ${title}`, '## For every mutation', rules.join('\n'), ...mutations].join('\n\n')}\n`;
}
