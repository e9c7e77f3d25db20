import { canonicalize, isPlainObject, type Mutation, SemelError } from '@semel/contract';
import { type Address, addressOf, keylessKey, requireKey, requireScope } from '../model/address.js';
import { type Digests, digest, packDigests } from '../model/digests.js';
import { appError, refuseInput } from '../model/refusals.js';
import { describeIssues, listIssues, validate } from '../model/validate.js';
import { instruments } from '../observe/telemetry.js';
import type { Core } from './core.js';

/** An input as it arrived, with the digest that was taken before anything could touch it. */
export interface Payload {
  readonly input: unknown;
  readonly sent: string;
}

/** One attempt, as an adapter hands it to the engine. */
export interface Request {
  readonly mutation: Mutation;
  readonly scope: unknown;
  readonly key: unknown;
  readonly payload: Payload;
  readonly supersedes?: unknown;
  readonly ctx?: unknown;
  /** What the app's own parsers made of the input. Fields that the contract does not declare count too. */
  readonly appInput?: unknown;
  readonly authorize?: ((input: unknown) => unknown) | undefined;
}

/** An attempt that is valid and authorised. */
export interface Admitted {
  readonly mutation: Mutation;
  readonly address: Address;
  readonly digests: Digests;
  readonly supersedes: string | null;
  readonly input: unknown;
  readonly ctx: unknown;
}

/** Applies the limits of size and depth, before any parser sees the input. */
export function takePayload(core: Core, input: unknown): Payload {
  try {
    return { input: input ?? {}, sent: digest(canonicalize(input ?? {}, core.inputLimits, 'The input')) };
  } catch (error) {
    throw refuseInput(error);
  }
}

export function addressOfRequest({ mutation, scope, key }: Request): Address {
  const owner = requireScope(scope);
  if ((key === undefined || key === null) && mutation.policy.key === 'optional') {
    instruments().keyless.add(1, { 'semel.mutation': mutation.id });
    return addressOf({ scope: owner, mutation: mutation.id, key: keylessKey() });
  }
  return addressOf({ scope: owner, mutation: mutation.id, key: requireKey(key) });
}

function undeclaredFields(appInput: unknown, input: unknown): string {
  if (!isPlainObject(appInput)) return '';
  const declared = isPlainObject(input) ? input : {};
  const fields = Object.entries(appInput).filter(
    ([name, value]) => value !== undefined && !Object.hasOwn(declared, name),
  );
  return fields.length === 0 ? '' : canonicalize(Object.fromEntries(fields));
}

/** Gives the attempt with its input parsed, or the error that keeps it from running. It may still be a replay. */
export async function parseRequest(request: Request, address: Address): Promise<Admitted | SemelError> {
  const { mutation, payload, ctx } = request;
  if (address.bornMs === null && mutation.policy.opaqueKeys === 'refuse' && typeof request.key === 'string') {
    return new SemelError('KEY_INVALID', `${mutation.path} accepts only minted keys: s1_ and a UUIDv7. Nothing ran.`);
  }
  const supersedes =
    request.supersedes === undefined ? null : requireKey(request.supersedes, 'The key in `supersedes`');
  let parsed: Awaited<ReturnType<typeof validate>>;
  try {
    parsed = await validate(mutation.input, payload.input);
  } catch (error) {
    return appError(error);
  }
  if (parsed.issues) {
    const issues = listIssues(parsed.issues);
    return new SemelError(
      'INPUT_INVALID',
      `The input of ${mutation.path} is invalid. Nothing ran. ${describeIssues(issues)}`,
      { issues },
    );
  }
  try {
    const meaning = digest(mutation.meaning(parsed.value) + undeclaredFields(request.appInput, parsed.value));
    return { mutation, address, digests: { sent: payload.sent, meaning }, supersedes, input: parsed.value, ctx };
  } catch (error) {
    return refuseInput(error);
  }
}

export async function authorize(request: Request, input: unknown): Promise<void> {
  let verdict: unknown;
  try {
    verdict = await request.authorize?.(input);
  } catch (error) {
    throw appError(error);
  }
  if (verdict !== true)
    throw new SemelError('FORBIDDEN', `You may not call ${request.mutation.path} with this input. Nothing ran.`);
}

export function storedDigests(core: Core, { mutation, address, digests }: Admitted): string {
  return packDigests(digests, mutation.policy.sensitive ? core.keyring.current() : undefined, address.id);
}
