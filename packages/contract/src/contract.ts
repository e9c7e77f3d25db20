import { type Mutation, type MutationDraft, nameMutation } from './mutation.js';
import { refuseUnknownOptions } from './policy.js';
import { isPlainObject } from './values/write.js';

export interface ContractDraft {
  readonly [name: string]: { readonly '~semel': 'draft' } | ContractDraft;
}

/** Mutations in nested groups. */
export interface Contract {
  readonly [name: string]: { readonly '~semel': 'mutation' } | Contract;
}

export type DefinedContract<Draft> = {
  readonly [Name in keyof Draft]: Draft[Name] extends MutationDraft<infer Input, infer Output, infer Errors>
    ? Mutation<Input, Output, Errors>
    : DefinedContract<Draft[Name]>;
};

/** What the published policy says about the contract as a whole. */
export interface ContractInfo {
  readonly title?: string;
  /** Whose keys these are, in words, such as `'the signed-in customer'`. */
  readonly scope?: string;
}

// A registered symbol, so that tools which load their own copy of this package still find it.
const INFO = Symbol.for('semel.contract');

/** Names each mutation by its path, and refuses any declaration that makes no sense. */
export function defineContract<Draft extends ContractDraft>(
  draft: Draft,
  info: ContractInfo = {},
): DefinedContract<Draft> {
  refuseUnknownOptions(info, ['title', 'scope'], 'The second argument of defineContract');
  const contract = Object.defineProperty(nameGroup(draft, ''), INFO, { value: info });
  const paths = new Map<string, string>();
  for (const { id, path } of listMutations(contract)) {
    if (paths.has(id))
      throw new TypeError(`${paths.get(id)} and ${path} both have the id "${id}" and would share keys.`);
    paths.set(id, path);
  }
  return contract as DefinedContract<Draft>;
}

function nameGroup(group: ContractDraft, prefix: string): Contract {
  return Object.fromEntries(
    Object.entries(group).map(([name, entry]) => {
      const path = prefix + name;
      if (name === '' || name.includes('.')) {
        throw new TypeError(`"${path}" cannot be a contract entry: a name is not empty and has no dot. Nest a group.`);
      }
      if (!isPlainObject(entry) || (entry['~semel'] ?? 'draft') !== 'draft') {
        throw new TypeError(`${path} is neither a mutation({ … }) nor a group of them.`);
      }
      return [
        name,
        '~semel' in entry
          ? nameMutation(path, entry as unknown as MutationDraft)
          : nameGroup(entry as ContractDraft, `${path}.`),
      ];
    }),
  );
}

export function isMutation(value: unknown): value is Mutation {
  return (value as Mutation | undefined)?.['~semel'] === 'mutation';
}

export function isContract(value: unknown): value is Contract {
  return isPlainObject(value) && INFO in value;
}

export function contractInfo(contract: Contract): ContractInfo {
  return (contract as { [INFO]?: ContractInfo })[INFO] ?? {};
}

/** Every mutation of a contract, in the order of declaration. */
export function listMutations(contract: Contract): Mutation[] {
  return Object.values(contract).flatMap((entry) => (isMutation(entry) ? [entry] : listMutations(entry as Contract)));
}
