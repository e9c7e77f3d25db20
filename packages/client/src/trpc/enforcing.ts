import type { SchemaOutput } from '@semel/contract';

type Member<Group, Name> = Name extends keyof Group ? Group[Name] : undefined;

type MutationProblem<Declared, Procedure, Path extends string> = Procedure extends {
  mutate: (input: infer Input, ...rest: never[]) => PromiseLike<infer Output>;
}
  ? '$semel' extends keyof NonNullable<Input>
    ? string extends keyof NonNullable<Input>
      ? PlainProcedure<Path>
      : [Output] extends [SchemaOutput<Declared>]
        ? never
        : `${Path} does not give the output that the contract declares. It serves another mutation, or the router needs a transformer such as superjson.`
    : PlainProcedure<Path>
  : `The router has no mutation at ${Path}. Serve it with semel.mutation or semel.stepped.`;

type PlainProcedure<Path extends string> =
  `${Path} is a plain procedure, which would run every retry again. Serve it with semel.mutation or semel.stepped.`;

type Problems<Group, Trpc, Prefix extends string> = {
  [Name in keyof Group & string]: Group[Name] extends { readonly '~semel': 'mutation' }
    ? MutationProblem<Member<Group[Name], 'output'>, Member<Trpc, Name>, `${Prefix}${Name}`>
    : Problems<Group[Name], Member<Trpc, Name>, `${Prefix}${Name}.`>;
}[keyof Group & string];

type RouterProblem<Trpc> = Trpc extends { semel: { lookup: { query: unknown }; seal: { mutate: unknown } } }
  ? never
  : 'The router has no semel.lookup and semel.seal. Add semel: semel.router(procedure) beside the mutations.';

type Unless<Problem, Trpc> = [Problem] extends [never] ? Trpc : null extends string ? NotStrict : Problem;

type NotStrict = 'Set "strict": true in tsconfig.json. Without it the router cannot be checked against the contract.';

/**
 * `Trpc` itself, if that tRPC client (or part of one, such as `trpc.v1`) enforces every mutation of the contract.
 * Otherwise a sentence that says what is wrong, which no client can be assigned to.
 */
export type EnforcingClient<Contract, Trpc> = Unless<Problems<Contract, Trpc, ''> | RouterProblem<Trpc>, Trpc>;
