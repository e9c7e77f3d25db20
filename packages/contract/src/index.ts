export type { Contract, ContractDraft, ContractInfo, DefinedContract } from './contract.js';
export { contractInfo, defineContract, isContract, isMutation, listMutations } from './contract.js';
export { type Duration, formatDuration, parseDuration } from './duration.js';
export {
  compileDataRules,
  compileEquivalence,
  type Equivalence,
  type EquivalenceRules,
  type Meaning,
} from './equivalence.js';
export { ERROR_STATUS, type ErrorCode, type ErrorInfo, type InputIssue, SemelError } from './errors.js';
export { keyBirthMs, keyProblem, MAX_KEY_LENGTH, mintKey, normalizeKey } from './key.js';
export type {
  DetailsSchema,
  FailureDeclaration,
  FailureDeclarations,
  FailureOf,
  InputOf,
  Mutation,
  MutationDraft,
  MutationOptions,
  OutputOf,
  Schema,
  SchemaInput,
  SchemaOutput,
} from './mutation.js';
export { mutation, nameMutation } from './mutation.js';
export { type Isolation, type Policy, type PolicyOptions, parseWait, refuseUnknownOptions } from './policy.js';
export { type PublishedMutation, type PublishedPolicy, publishPolicy } from './published/document.js';
export { describeMutation, policyMarkdown } from './published/markdown.js';
export { canonicalize } from './values/canonical.js';
export { decodeValue, encodeValue } from './values/codec.js';
export { copyData } from './values/copy.js';
export { isPlainObject, ValueError, type ValueLimits } from './values/write.js';
export type {
  CallOptions,
  EffectReport,
  EffectState,
  Envelope,
  KeyQuery,
  KeyReport,
  KeyStatus,
  StepReport,
  WireInput,
} from './wire.js';
