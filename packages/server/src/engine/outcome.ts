import { type DetailsSchema, decodeValue, encodeValue, type Mutation, SemelError } from '@semel/contract';
import type { Carried } from '../effects/define.js';
import type { Address } from '../model/address.js';
import { declaredFailure, refuseResult } from '../model/refusals.js';
import { parseOwn } from '../model/validate.js';
import type { Settlement } from '../store/runs.js';
import type { Core } from './core.js';

/** What an attempt that succeeded is told. */
export interface Answer<Value = unknown> {
  readonly value: Value;
  readonly replayed: boolean;
  readonly operationId: string;
  /** The database's clock in epoch milliseconds. */
  readonly serverTime: number;
}

/** Makes a declared failure, to be thrown. */
export type Fail<M extends Mutation> = <Code extends keyof M['errors'] & string>(
  code: Code,
  ...details: Carried<DetailsSchema<M['errors'][Code]>>
) => Error;

export class DeclaredFailure extends Error {
  override readonly name = 'DeclaredFailure';
  readonly code: string;
  readonly details: unknown;

  constructor(code: string, details: unknown) {
    super(`The handler failed with ${code}.`);
    this.code = code;
    this.details = details;
  }
}

export function fail(code: string, details?: unknown): Error {
  return new DeclaredFailure(code, details);
}

/** A settlement with its result in the clear, from which the first answer is made just as a replay is. */
export interface Outcome extends Settlement {
  readonly text: string;
}

interface StoredFailure {
  readonly code: string;
  readonly details: unknown;
  readonly status: number;
}

export function encodeResult(core: Core, value: unknown, subject: string): string {
  try {
    return encodeValue(value, core.resultLimits, subject);
  } catch (error) {
    throw refuseResult(error);
  }
}

function outcome(
  core: Core,
  { policy }: Mutation,
  address: Address,
  state: Outcome['state'],
  text: string,
  reference: string | null,
): Outcome {
  const result = policy.resultMs === 0 ? null : core.keyring.store(text, policy.sensitive, address.id);
  return { state, text, result, reference };
}

export async function successOf(core: Core, mutation: Mutation, address: Address, returned: unknown): Promise<Outcome> {
  const subject = `The result of ${mutation.path}`;
  if (returned instanceof DeclaredFailure) {
    throw new SemelError('RESULT_INVALID', `${subject} is a failure that was returned. Write \`throw fail(…)\`.`);
  }
  const value = await parseOwn(mutation.output, returned, subject);
  const text = encodeResult(core, value, subject);
  const reference = core.keyring.storeReference(mutation.reference?.(value as never), mutation.policy.sensitive);
  return outcome(core, mutation, address, 'succeeded', text, reference);
}

export async function failureOf(
  core: Core,
  mutation: Mutation,
  address: Address,
  { code, details }: DeclaredFailure,
): Promise<Outcome> {
  const subject = `The failure ${code} of ${mutation.path}`;
  const declared = mutation.failures.get(code);
  if (!declared) throw new SemelError('RESULT_INVALID', `${subject} is not declared in the contract.`);
  const failure: StoredFailure = {
    code,
    details: await parseOwn(declared.details, details, subject),
    status: declared.status,
  };
  return outcome(core, mutation, address, 'failed', encodeResult(core, failure, subject), null);
}

/** Returns a success and throws a declared failure. */
export function answerWith(
  address: Address,
  { state, text }: Pick<Outcome, 'state' | 'text'>,
  replayed: boolean,
  now: number,
): Answer {
  const value = decodeValue(text);
  const serverTime = Math.floor(now);
  if (state === 'succeeded') return { value, replayed, operationId: address.id, serverTime };
  const { status, ...failure } = value as StoredFailure;
  throw declaredFailure(address, { failure, status, replayed, serverTime });
}
