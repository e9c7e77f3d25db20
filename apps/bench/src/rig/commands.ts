import type { Child } from '@semel/harness/parts';

type Commands = Record<string, (argument: never) => Promise<unknown>>;

interface Reply {
  readonly id: number;
  readonly value?: unknown;
  readonly error?: string;
}

/** Lets the parent process call these. */
export function answerCommands(commands: Commands): void {
  process.on('message', ({ id, name, argument }: { id: number; name: string; argument: never }) => {
    commands[name]?.(argument).then(
      (value) => process.send?.({ id, value }),
      (error) => process.send?.({ id, error: `${error?.stack ?? error}\n${error?.cause ?? ''}` }),
    );
  });
  process.send?.({ id: 0 });
}

export type Remote<C extends Commands> = <Name extends keyof C & string>(
  name: Name,
  ...argument: Parameters<C[Name]>
) => Promise<Awaited<ReturnType<C[Name]>>>;

export async function remote<C extends Commands>(child: Child): Promise<Remote<C>> {
  let lastId = 0;
  const replyTo = async (id: number) => {
    const { value, error } = await child.message<Reply>((reply) => reply.id === id);
    if (error) throw new Error(error);
    return value as never;
  };
  await replyTo(0);
  return (name, ...[argument]) => {
    child.send({ id: ++lastId, name, argument });
    return replyTo(lastId);
  };
}
