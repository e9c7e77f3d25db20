import { type Client, createClient, type Intent, memoryJournal, type Outcome } from '@semel/client';
import type { KeyReport } from '@semel/contract';
import { type Buying, contractKeeping, type MutationName, type Purchase, SHORT_SUMMARY } from '../app/contract.js';
import { type Answer, type Receipt, type Telling, trueTime } from '../checker/history.js';
import type { Connections } from './connection.js';

const contract = contractKeeping(SHORT_SUMMARY);
const RETRY = { deadline: '6s', attemptTimeout: '3s', firstDelay: '150ms', maxDelay: '1s' } as const;

export interface Decision {
  /** Names the intent in the history. */
  readonly name: string;
  readonly scope: string;
  readonly mutation: MutationName;
  readonly input: Purchase;
  /** Without one, the client mints it. */
  readonly key?: string;
  readonly maxAttempts: number;
  /** Keeps its calls out of the common batches. */
  readonly apart: boolean;
}

function answerOf(outcome: Outcome): Answer {
  switch (outcome.status) {
    case 'succeeded':
      return { status: outcome.status, value: outcome.value as Receipt };
    case 'failed':
      return { status: outcome.status, value: outcome.failure.details as Receipt };
    case 'result_expired':
      return { status: outcome.status, state: outcome.state, reference: outcome.reference };
    case 'sealed':
      return { status: outcome.status };
    default:
      return { status: outcome.status, code: outcome.code };
  }
}

/** A real client with its own journal and one intent at a time. It writes down all that it is told. */
export class Device {
  readonly #connections: Connections;
  readonly #tellings: Telling[];
  readonly #journal = memoryJournal();
  #decision: Decision;
  #client: Client<Record<MutationName, Buying>>;
  #intent: Intent;
  #askedAt = trueTime();
  #report: KeyReport | undefined;

  constructor(connections: Connections, tellings: Telling[], decision: Decision) {
    this.#connections = connections;
    this.#tellings = tellings;
    this.#decision = decision;
    this.#client = this.#open();
    this.#intent = this.#decide();
  }

  get key(): string {
    return this.#intent.key;
  }

  async ask(action: 'send' | 'lookup' | 'seal'): Promise<Outcome> {
    if (this.#intent.status !== 'sending') this.#askedAt = trueTime();
    const intent = this.#intent;
    const outcome = await intent[action]({ context: { apart: this.#decision.apart } });
    this.#write('outcome', intent.key, outcome);
    return outcome;
  }

  /** Makes a second intent with an equal input. */
  decideAgain(): void {
    this.#decision = { ...this.#decision, name: `${this.#decision.name}+`, key: undefined };
    this.#intent = this.#decide();
  }

  /** Drops the client in mid-flight, as a reload does, and lets a new one resume from the journal. */
  async reload(sending: Promise<unknown>): Promise<void> {
    this.#client.semel.close();
    await sending;
    this.#client = this.#open();
    const [resumed] = await this.#client.semel.resume();
    if (resumed?.outcome) this.#write('outcome', resumed.key, resumed.outcome);
  }

  #decide(): Intent {
    const { mutation, input, key } = this.#decision;
    return this.#client[mutation].intent(input, { key });
  }

  #open(): Client<Record<MutationName, Buying>> {
    const { scope, maxAttempts } = this.#decision;
    return createClient(this.#connections(scope), contract, {
      scope,
      journal: this.#journal,
      retry: { ...RETRY, maxAttempts },
      onAttempt: ({ kind, key, outcome, intent: { report } }) => {
        this.#write(kind, key, outcome, report === this.#report ? undefined : report?.effects[0]?.state);
        this.#report = report;
      },
    });
  }

  #write(via: Telling['via'], key: string, outcome: Outcome, effect?: string): void {
    const { name: intent, scope, mutation, input, key: given } = this.#decision;
    const times = { askedAt: this.#askedAt, at: trueTime() };
    const about = { scope, mutation, key, intent, minted: given === undefined, cents: input.cents };
    this.#tellings.push({ ...about, ...times, via, answer: answerOf(outcome), effect });
  }
}
