import { type Contract, listMutations } from '@semel/contract';

/** What a client has to know about one mutation. */
export interface PolicyEntry {
  /** The name that the server stores its keys under. */
  readonly id: string;
  /** Keeps the input and the result out of the journal. */
  readonly sensitive?: boolean;
  /** The equivalence rules that are plain data. The client uses them to recognise a repeated payload. */
  readonly ignore?: readonly string[];
  readonly unordered?: readonly string[];
}

/** A contract without its schemas, by path. It is plain JSON. */
export type PolicyTable = Readonly<Record<string, PolicyEntry>>;

export function policyTable(contract: Contract): PolicyTable {
  return Object.fromEntries(
    listMutations(contract).map(({ path, id, policy, equivalence: { ignore, unordered } }) => [
      path,
      {
        id,
        ...(policy.sensitive ? { sensitive: true } : {}),
        ...(ignore?.length ? { ignore } : {}),
        ...(unordered?.length ? { unordered } : {}),
      },
    ]),
  );
}
