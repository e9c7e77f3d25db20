import { type Duration, type Mutation, parseDuration, type SchemaInput, SemelError } from '@semel/contract';
import type { Effect } from '../effects/define.js';
import { requireName } from '../effects/ledger.js';
import { type Address, type Operation, operationOf } from '../model/address.js';
import type { Deadline } from '../model/deadline.js';
import { appError, refuseResult } from '../model/refusals.js';
import { insertEffects, type NewEffect } from '../store/effects.js';
import { handlerTx } from '../store/handler-tx.js';
import { type Statement, statement } from '../store/statement.js';
import type { Transaction } from '../store/transaction.js';
import { type Core, type TransactionInfo, wakeWorkers } from './core.js';
import { DeclaredFailure } from './outcome.js';

const MAX_EFFECTS = 10_000;

// `onTransaction` may have switched to a role that cannot see Semel's tables. Deferred triggers fire first, as that role.
const LEAVE_APP_ROLE = [statement('set constraints all immediate'), statement('set local role to default')];

export interface EnqueueOptions {
  /** Tells apart several uses of one effect in an operation. It must be the same each time the handler runs. */
  readonly instance?: string;
  readonly delay?: Duration;
}

/** What the app's code gets inside one of Semel's transactions. */
export interface TransactionTools<Tx> {
  readonly tx: Tx;
  readonly operation: Operation;
  /** Aborts at the time limit. */
  readonly signal: AbortSignal;
  /** Queues an effect. It commits with the transaction, and a worker sends it. */
  readonly enqueue: <E extends Effect>(
    effect: E,
    input: SchemaInput<E['input']>,
    options?: EnqueueOptions,
  ) => Promise<void>;
  /** Runs best-effort work once, after the commit. A crash or a replay skips it, and its errors go to `onError`. */
  readonly afterCommit: (work: () => unknown) => void;
}

/** A mistake in how Semel was used, as opposed to an answer of some other operation that the handler called. */
class Misuse extends SemelError {}

export function misuse(message: string): SemelError {
  return new Misuse('MISCONFIGURED', message);
}

/** Makes sure that nothing the app's code throws can pass for an answer of this operation. */
export function fromApp(error: unknown): unknown {
  return error instanceof DeclaredFailure || error instanceof Misuse ? error : appError(error);
}

/** The app's side of one try of a transaction: its `tx`, and all that it defers to the commit. */
export class Workspace {
  readonly #core: Core;
  readonly #mutation: Mutation;
  readonly #address: Address;
  readonly #transaction: Transaction;
  readonly #effects: { readonly identity: string; readonly draft: Promise<NewEffect> }[] = [];
  readonly #hooks: (() => unknown)[] = [];
  readonly #identities = new Set<string>();
  #closed = false;

  constructor(core: Core, mutation: Mutation, address: Address, transaction: Transaction) {
    this.#core = core;
    this.#mutation = mutation;
    this.#address = address;
    this.#transaction = transaction;
  }

  /** Runs `onTransaction`, then `work` with the tools and `extra`. */
  async run<Extra extends object>(
    deadline: Deadline,
    who: Pick<TransactionInfo, 'ctx' | 'caller'>,
    extra: Extra,
    work: (tools: TransactionTools<never> & Extra) => unknown,
  ): Promise<unknown> {
    const { database, onTransaction } = this.#core;
    const tx = handlerTx(database, this.#transaction, this.#mark) as never;
    const operation = operationOf(this.#address);
    try {
      if (onTransaction) await onTransaction(tx, { ...operation, ...who } as TransactionInfo<never>);
      return await work(Object.assign(new Tools(tx, operation, deadline, this.#enqueue, this.#afterCommit), extra));
    } catch (error) {
      throw fromApp(error);
    } finally {
      this.#closed = true;
    }
  }

  /** The statements that go before Semel's own at the commit. */
  async closing(effectsAreInDoubt: boolean): Promise<Statement[]> {
    const { isWaitingForQuery, savepoints } = this.#transaction;
    if (isWaitingForQuery || savepoints.isAnyOpen) {
      throw misuse(
        'The handler returned while work on `tx` was still under way, so its transaction was rolled back. Await every query.',
      );
    }
    const statements: Statement[] = this.#core.onTransaction ? [...LEAVE_APP_ROLE] : [];
    if (this.#effects.length === 0) return statements;
    const effects = await Promise.all(this.#effects.map(({ draft }) => draft));
    return [...statements, insertEffects(this.#address, effects, effectsAreInDoubt)];
  }

  /** Starts what was waiting for the commit. The answer does not wait for it. */
  committed(): void {
    if (this.#effects.length > 0) wakeWorkers(this.#core, 'deliver');
    const { mutation, id } = this.#address;
    for (const hook of this.#hooks) {
      (async () => hook())().catch((error) =>
        this.#core.report(error, { task: 'after_commit', mutation, operationId: id }),
      );
    }
  }

  #requireOpen(tool: string): void {
    this.#transaction.requireOpen();
    if (this.#closed) throw misuse(`${tool} was called after its handler had returned.`);
  }

  readonly #mark = (): (() => void) => {
    const effects = this.#effects.length;
    const hooks = this.#hooks.length;
    return () => {
      for (const { identity } of this.#effects.splice(effects)) this.#identities.delete(identity);
      this.#hooks.length = hooks;
    };
  };

  readonly #afterCommit = (work: () => unknown): void => {
    this.#requireOpen('afterCommit');
    this.#hooks.push(work);
  };

  // Not async: it takes its place in the queue at once, so one that is not awaited still commits or fails the commit.
  readonly #enqueue = (
    effect: Effect,
    input: unknown,
    { instance = '', delay }: EnqueueOptions = {},
  ): Promise<void> => {
    this.#requireOpen('enqueue');
    const identity = `${effect.name} ${instance}`;
    if (this.#identities.has(identity)) {
      throw misuse(
        `${effect.name} is enqueued twice in one operation. Give each its own \`instance\`, such as its recipient.`,
      );
    }
    if (this.#effects.length >= MAX_EFFECTS)
      throw misuse(`One transaction can enqueue at most ${MAX_EFFECTS} effects.`);
    const draft = this.#draft(effect, input, instance, delay);
    this.#identities.add(identity);
    this.#effects.push({ identity, draft });
    const queued = draft.then(() => {});
    queued.catch(() => {});
    return queued;
  };

  async #draft(effect: Effect, input: unknown, instance: string, delay: Duration | undefined): Promise<NewEffect> {
    try {
      return await this.#core.ledger.draft(this.#address, effect, input, {
        instance: requireName(instance, `The instance of ${effect.name}`),
        step: null,
        delayMs: delay === undefined ? 0 : parseDuration(delay, `The delay of ${effect.name}`),
        sensitive: this.#mutation.policy.sensitive,
      });
    } catch (error) {
      const { code, message, cause } = error instanceof SemelError ? error : refuseResult(error);
      throw new Misuse(code, message, {}, cause);
    }
  }
}

/** A class, because a getter in an object literal makes each such object slow to build. */
class Tools implements TransactionTools<never> {
  readonly tx: never;
  readonly operation: Operation;
  readonly enqueue: TransactionTools<never>['enqueue'];
  readonly afterCommit: TransactionTools<never>['afterCommit'];
  readonly #deadline: Deadline;

  constructor(
    tx: never,
    operation: Operation,
    deadline: Deadline,
    enqueue: Tools['enqueue'],
    afterCommit: Tools['afterCommit'],
  ) {
    this.tx = tx;
    this.operation = operation;
    this.#deadline = deadline;
    this.enqueue = enqueue;
    this.afterCommit = afterCommit;
  }

  get signal(): AbortSignal {
    return this.#deadline.signal;
  }
}
