import { policyTable } from '@semel/client';
import {
  type Contract,
  describeMutation,
  isMutation,
  type PublishedMutation,
  type PublishedPolicy,
} from '@semel/contract';
import type { LoadedContract } from './load-contract.js';

const quote = (text: string): string => JSON.stringify(text);

function nameOrString(name: string): string {
  return /^[A-Za-z_$][\w$]*$/.test(name) ? name : quote(name);
}

function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function docComment(mutation: PublishedMutation): string[] {
  const facts = Object.entries(describeMutation(mutation)).map(([topic, text]) => `- ${topic}: ${text}`);
  const description = mutation.description?.trim();
  const lines = [...(description ? [...description.split(/\r\n|[\p{Cc}\u2028\u2029]/u), ''] : []), ...facts];
  // The contract's own words can neither end the comment nor become a tag such as the one that strips a declaration.
  const inert = (line: string) => line.replaceAll('*/', '*\\/').replaceAll('@', '&#64;');
  return ['/**', ...lines.map((line) => ` * ${inert(line)}`.trimEnd()), ' */'];
}

function members(group: Contract, type: string, published: ReadonlyMap<string, PublishedMutation>): string[] {
  return Object.entries(group).flatMap(([name, entry]) => {
    const [declaration, entryType] = [`readonly ${nameOrString(name)}:`, `${type}[${quote(name)}]`];
    const mutation = isMutation(entry) && published.get(entry.id);
    return mutation
      ? [...docComment(mutation), `${declaration} MutationClient<${entryType}>;`]
      : [`${declaration} {`, ...indent(members(entry as Contract, entryType, published)), '};'];
  });
}

/** The client module. It imports the contract's types only, so a browser loads no schema library. */
export function clientSource(
  { contract, exportName, specifier }: LoadedContract,
  policy: PublishedPolicy,
  name: string,
): string {
  const published = new Map(policy.mutations.map((mutation) => [mutation.id, mutation]));
  const table = Object.entries(policyTable(contract)).map(
    // In an object literal, only the computed form of this one name makes a property.
    ([path, entry]) => `${path === '__proto__' ? `[${quote(path)}]` : quote(path)}: ${JSON.stringify(entry)},`,
  );
  return `import {
  type ClientControls,
  type ClientOptions,
  createClientFromPolicy,
  type EnforcingClient,
  type MutationClient,
  type PolicyTable,
} from "@semel/client";
import type * as source from ${quote(specifier)};

type Contract = (typeof source)[${quote(exportName)}];

export interface ${name}Client {
${indent([...members(contract, 'Contract', published), '/** Pending intents, the scope, and closing. */', 'readonly semel: ClientControls;']).join('\n')}
}

/** What a client has to know about each mutation. \`semelLink\` takes it too. */
export const policy: PolicyTable = {
${indent(table).join('\n')}
};

/** Wraps the app's tRPC client. It compiles only if that client's router enforces every mutation of the contract. */
export function create${name}Client<Trpc>(trpc: EnforcingClient<Contract, Trpc>, options?: ClientOptions): ${name}Client {
  return createClientFromPolicy<${name}Client>(trpc, policy, options);
}
`;
}
