import { type Contract, contractInfo, listMutations } from '../contract.js';
import { type Duration, formatDuration } from '../duration.js';
import { MAX_KEY_LENGTH } from '../key.js';
import type { Mutation } from '../mutation.js';
import type { Isolation } from '../policy.js';

/** One mutation's policy, as plain JSON. */
export interface PublishedMutation {
  /** The name that keys are stored under. */
  readonly id: string;
  readonly path: string;
  readonly description: string | null;
  readonly key: 'required' | 'optional';
  readonly opaqueKeys: 'allow' | 'refuse';
  readonly equivalence: {
    readonly ignore: readonly string[];
    readonly unordered: readonly string[];
    readonly normalize: readonly string[];
  };
  readonly inFlight: 'reject' | { readonly wait: Duration };
  readonly isolation: Isolation | null;
  readonly timeLimit: Duration;
  readonly storedFailures: readonly { readonly code: string; readonly status: number }[];
  readonly retention: { readonly result: Duration | 'never'; readonly summary: Duration | 'forever' };
  readonly hasReference: boolean;
  readonly sensitive: boolean;
}

type Topic =
  | 'scope'
  | 'keys'
  | 'equivalence'
  | 'replay'
  | 'failures'
  | 'abandonedWork'
  | 'windows'
  | 'afterResult'
  | 'afterSummary'
  | 'restore';

/** What a caller may rely on, as plain JSON. */
export interface PublishedPolicy {
  readonly format: 1;
  readonly title: string | null;
  /** Whose keys these are, in the contract's words. */
  readonly scope: string | null;
  /** What holds for every mutation, in sentences. */
  readonly rules: Readonly<Record<Topic, string>>;
  readonly mutations: readonly PublishedMutation[];
}

const RULES: PublishedPolicy['rules'] = {
  scope:
    "A key belongs to one scope and one mutation. The same key from another scope, or for another mutation, is another operation. No caller sees, blocks or changes another scope's operation.",
  keys: `A key has 1 to ${MAX_KEY_LENGTH} printable ASCII characters, and a UUID is compared without letter case. A minted key is \`s1_\` and a UUIDv7, which carries its birth time. Any other key is opaque.`,
  equivalence:
    'An exact resend always matches, whatever was deployed in between. So does a payload that means the same: the order of properties never counts, and every field counts unless the mutation says otherwise. Any other payload under a used key gets `PAYLOAD_MISMATCH`, and nothing runs.',
  replay:
    "A replay returns the first answer, even if what it made has since been changed or deleted. It passes the server's authentication and authorisation like any call.",
  failures:
    'A declared failure is an answer: it is stored and replayed, and trying again takes a new key. Any other error is not stored. It leaves the key usable, or, in a mutation with steps, leaves the operation to be resumed.',
  abandonedWork:
    'If the server stops during a transaction, all of that transaction is undone, and the key can be sent again once the time limit has passed or sooner. A mutation with steps keeps the steps that committed and is resumed by a retry or a worker. An external effect whose outcome is unknown is sent again only where that is safe; otherwise the operation answers `NEEDS_REVIEW` until someone settles it.',
  windows:
    "Both retention windows start when the operation settles, by the database's clock. An operation that is unsettled, or has unsettled effects, is not forgotten.",
  afterResult:
    'After the result window a duplicate gets `RESULT_EXPIRED`, with the final state and the reference. Nothing runs.',
  afterSummary:
    'After the summary window a duplicate gets `KEY_TOO_OLD`. Nothing runs, and the server can no longer say whether the key ran before. An opaque key leaves a tombstone for this purpose.',
  restore:
    'These rules hold while the database keeps its commits. Once its operator has marked a restore, an unknown minted key born before it gets `KEY_TOO_OLD`. An opaque key that was lost with the data cannot be recognised, and would run again.',
};

function publishMutation(mutation: Mutation): PublishedMutation {
  const { policy, equivalence } = mutation;
  const sorted = (paths: readonly string[] = []) => [...new Set(paths)].sort();
  return {
    id: mutation.id,
    path: mutation.path,
    description: mutation.description ?? null,
    key: policy.key,
    opaqueKeys: policy.opaqueKeys,
    equivalence: {
      ignore: sorted(equivalence.ignore),
      unordered: sorted(equivalence.unordered),
      normalize: sorted(Object.keys(equivalence.normalize ?? {})),
    },
    inFlight: policy.waitMs === 0 ? 'reject' : { wait: formatDuration(policy.waitMs) },
    isolation: policy.isolation,
    timeLimit: formatDuration(policy.timeLimitMs),
    storedFailures: Array.from(mutation.failures, ([code, { status }]) => ({ code, status })),
    retention: {
      result: policy.resultMs === 0 ? 'never' : formatDuration(policy.resultMs),
      summary: policy.summaryMs === null ? 'forever' : formatDuration(policy.summaryMs),
    },
    hasReference: mutation.reference !== undefined,
    sensitive: policy.sensitive,
  };
}

/** The policy of a contract. Equal contracts give equal documents: it holds no date and no version of a tool. */
export function publishPolicy(contract: Contract): PublishedPolicy {
  const { title = null, scope = null } = contractInfo(contract);
  return { format: 1, title, scope, rules: RULES, mutations: listMutations(contract).map(publishMutation) };
}
