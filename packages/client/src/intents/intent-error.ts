import type { Declared, Intent, Outcome } from '../model/intent.js';

type Unsuccessful<M extends Declared> = Exclude<Outcome<M>, { status: 'succeeded' }>;

function describe(outcome: Unsuccessful<Declared>): string {
  switch (outcome.status) {
    case 'failed':
      return `failed with ${outcome.failure.code}.`;
    case 'result_expired':
      return `${outcome.state} earlier, but its result is gone. Reference: ${outcome.reference ?? 'none'}.`;
    case 'sealed':
      return 'was sealed and never ran.';
    case 'rejected':
      return `did not run (${outcome.code}). ${outcome.message}`;
    case 'unknown':
      return `may have run (${outcome.code}). ${outcome.message} Send, look up or seal the same intent.`;
  }
}

/** What a direct call throws for any outcome but success. Read `outcome.status`: a throw does not mean "it failed". */
export class IntentError<M extends Declared = Declared> extends Error {
  override readonly name = 'IntentError';
  readonly outcome: Unsuccessful<M>;
  readonly intent: Intent<M>;

  constructor(intent: Intent<M>, outcome: Unsuccessful<M>) {
    const plain = outcome as Unsuccessful<Declared>;
    super(`${(intent as Intent).mutation} ${describe(plain)}`, { cause: plain.cause });
    this.outcome = outcome;
    this.intent = intent;
  }
}
