import type {
  ErrorCode,
  FailureDeclarations,
  FailureOf,
  InputIssue,
  KeyReport,
  Mutation,
  SchemaInput,
  SchemaOutput,
} from '@semel/contract';

/** Any mutation. Unlike `Mutation` it asks nothing of the schemas, which are slow for the compiler to compare. */
export interface Declared {
  readonly '~semel': 'mutation';
  readonly input: unknown;
  readonly output: unknown;
  readonly errors: unknown;
}

type DeclaredFailure<Errors> = FailureOf<Mutation<undefined, undefined, Extract<Errors, FailureDeclarations>>>;

/** Why an intent stopped without a recorded answer: one of the server's codes, or one of the client's own. */
export type StopCode =
  | ErrorCode
  | 'ABORTED'
  | 'CLOSED'
  | 'INPUT_NOT_KEPT'
  | 'INTERRUPTED'
  | 'JOURNAL_FAILED'
  | 'JOURNAL_FULL'
  | 'NOT_SEEN'
  | 'POSSIBLE_DUPLICATE'
  | 'SLOT_TAKEN'
  | 'UNREACHABLE'
  | 'WINDOW_PASSED';

/** It ran, once. */
export interface Succeeded<Value = unknown> {
  readonly status: 'succeeded';
  readonly value: Value;
  /** Whether an earlier attempt did the work. */
  readonly replayed: boolean;
  /** `null` when a plain procedure answered, as after a rollback of the server. */
  readonly operationId: string | null;
}

/** It ended in one of the failures that the contract declares. */
export interface Failed<Failure = { readonly code: string; readonly details: unknown }> {
  readonly status: 'failed';
  readonly failure: Failure;
  readonly replayed: boolean;
  readonly cause?: unknown;
}

/** It ran, but its answer can no longer be had. */
export interface ResultExpired {
  readonly status: 'result_expired';
  readonly state: 'succeeded' | 'failed';
  readonly reference: string | null;
  readonly cause?: unknown;
}

/** It never ran and never will. */
export interface Sealed {
  readonly status: 'sealed';
  readonly cause?: unknown;
}

/** Every attempt is known to have committed nothing, and the client will not send it again by itself. */
export interface Rejected {
  readonly status: 'rejected';
  readonly code: StopCode;
  readonly message: string;
  /** With `INPUT_INVALID`. */
  readonly issues?: readonly InputIssue[];
  /** With `POSSIBLE_DUPLICATE` and `SLOT_TAKEN`: the earlier intent that needs a decision first. */
  readonly blockedBy?: AnyIntent;
  readonly cause?: unknown;
}

/** It may have run, or may still. Do not tell anyone that it failed. */
export interface Unknown {
  readonly status: 'unknown';
  readonly code: StopCode;
  readonly message: string;
  readonly cause?: unknown;
}

export type Outcome<M extends Declared = Declared> =
  | Succeeded<Declared extends M ? unknown : SchemaOutput<M['output']>>
  | (Declared extends M ? Failed : Failed<DeclaredFailure<M['errors']>>)
  | ResultExpired
  | Sealed
  | Rejected
  | Unknown;

export type IntentStatus = 'new' | 'sending' | Outcome['status'];

export interface IntentOptions {
  /** The app's own key, such as a job id. Without one, the client mints it. */
  readonly key?: string;
  /** States that this is a new intent in place of that one, which is then no longer sent by itself. */
  readonly supersedes?: { readonly key: string } | string;
}

export interface SendOptions {
  /** Stops the waiting. An attempt that has left may still run, so the outcome is then `unknown`. */
  readonly signal?: AbortSignal;
  /** Handed to tRPC's links. It is not kept in the journal. */
  readonly context?: Record<string, unknown>;
}

/** One decision to run a mutation. However often it is sent, it commits at most once. Plain `Intent` is any of them. */
export type Intent<M extends Declared = Declared> = Declared extends M
  ? AnyIntent
  : IntentOf<SchemaInput<M['input']>, Outcome<M>>;

type AnyIntent = IntentOf<unknown, Outcome>;

export interface IntentOf<Input, Result> {
  /** The mutation's path in the contract. */
  readonly mutation: string;
  readonly key: string;
  /** A copy of the input. A sensitive one is `undefined` after a restart. */
  readonly input: Input | undefined;
  /** Epoch milliseconds, by this device's clock. */
  readonly createdAt: number;
  readonly slot: string | undefined;
  /** The key of the intent that this one replaces. */
  readonly supersedes: string | undefined;
  readonly status: IntentStatus;
  /** The latest outcome. It stays in place while the intent is being sent again. */
  readonly outcome: Result | undefined;
  /** What the server last said of the key, with each step and effect. */
  readonly report: KeyReport | undefined;
  /** Sends it, with retries, always under the same key. Never throws. */
  send(options?: SendOptions): Promise<Result>;
  /** Asks what became of it, and fetches the answer if it ran. Never makes it run, and never throws. */
  lookup(options?: SendOptions): Promise<Result>;
  /** Makes sure that it never runs. If it already has, this gives its answer. Never throws. */
  seal(options?: SendOptions): Promise<Result>;
  /** Takes it out of the journal. An unknown intent may still have run: seal it first to be sure. */
  dismiss(): Promise<void>;
}
