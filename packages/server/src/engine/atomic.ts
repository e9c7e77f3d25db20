import { copyData, type Mutation, type SchemaOutput, SemelError } from '@semel/contract';
import type { Returned } from '../effects/define.js';
import type { Deadline } from '../model/deadline.js';
import { keyTooOld, throwAfterCommitting } from '../model/refusals.js';
import { boundary } from '../observe/boundary.js';
import { type Statement, statement } from '../store/statement.js';
import type { Transaction } from '../store/transaction.js';
import { type Claimed, type Completion, claim } from './claim.js';
import type { Core } from './core.js';
import { answerFromRecord } from './duplicate.js';
import type { Busy } from './execute.js';
import {
  type Answer,
  answerWith,
  DeclaredFailure,
  type Fail,
  fail,
  failureOf,
  type Outcome,
  successOf,
} from './outcome.js';
import { type Admitted, storedDigests } from './request.js';
import { type TransactionTools, Workspace } from './workspace.js';

// A declared failure undoes the handler's writes and keeps the claim, which a second transaction could lose.
const SAVEPOINT = statement('savepoint semel_claimed');
const UNDO_HANDLER = statement('rollback to savepoint semel_claimed');

export interface HandlerOptions<M extends Mutation, Context, Tx> extends TransactionTools<Tx> {
  readonly input: SchemaOutput<M['input']>;
  readonly ctx: Context;
  readonly fail: Fail<M>;
}

/** Runs inside the transaction that holds the claim, and again from its start if that has to be retried. */
export type Handler<M extends Mutation, Context, Tx> = (
  options: HandlerOptions<M, Context, Tx>,
) => Returned<M['output']> | Promise<Returned<M['output']>>;

export type AnyHandler = (
  options: TransactionTools<never> & { input: unknown; ctx: unknown; fail: typeof fail },
) => unknown;

interface Done {
  readonly outcome: Outcome;
  readonly workspace: Workspace | undefined;
}

async function runHandler(
  core: Core,
  admitted: Admitted,
  handler: AnyHandler,
  transaction: Transaction,
  deadline: Deadline,
): Promise<Completion<Done>> {
  const { mutation, address, ctx, supersedes } = admitted;
  const workspace = new Workspace(core, mutation, address, transaction);
  let done: Done;
  let statements: Statement[];
  await boundary('claimed', address);
  try {
    // Each run gets its own copy: one that is retried after a conflict must not see what the last did to its input.
    const input = copyData(admitted.input);
    const returned = await workspace.run(deadline, { ctx, caller: undefined }, { input, ctx, fail }, handler);
    done = { outcome: await successOf(core, mutation, address, returned), workspace };
    statements = await workspace.closing(false);
  } catch (error) {
    if (!(error instanceof DeclaredFailure)) throw error;
    done = { outcome: await failureOf(core, mutation, address, error), workspace: undefined };
    statements = [UNDO_HANDLER];
  }
  const { state, reference, result } = done.outcome;
  const acceptance = { state, reference, result, supersedes, digests: storedDigests(core, admitted) };
  await boundary('before_commit', address);
  return { statements, acceptance, value: done };
}

/** One transaction: the claim, the handler's writes, its effects and its result. */
export async function runAtomic(core: Core, admitted: Admitted, handler: AnyHandler): Promise<Answer | Busy> {
  const { mutation, address, digests } = admitted;
  let claimed: Claimed<Done>;
  try {
    claimed = await claim(core, mutation, address, {
      after: mutation.failures.size > 0 ? SAVEPOINT : undefined,
      complete: (transaction, deadline) => runHandler(core, admitted, handler, transaction, deadline),
    });
  } catch (error) {
    if (!(error instanceof SemelError) || error.code !== 'OUTCOME_UNKNOWN') throw error;
    // A record settles the doubt. Its absence does not: the commit may still be on its way.
    const record = await core.records.find(address).catch(() => undefined);
    if (!record) throw error;
    claimed = { kind: 'recorded', record };
  }
  switch (claimed.kind) {
    case 'committed':
      await boundary('after_commit', address)?.catch(throwAfterCommitting);
      claimed.value.workspace?.committed();
      return answerWith(address, claimed.value.outcome, false, claimed.now);
    case 'recorded':
      return (await answerFromRecord(core, mutation, address, digests, claimed.record)) ?? { busy: true };
    case 'too_old':
      throw keyTooOld(address, Math.floor(claimed.now));
    case 'busy':
      return { busy: true };
  }
}
