export const EXIT = {
  /** The command worked and its answer is no: stale output, orphaned keys, nothing found, not confirmed. */
  refused: 1,
  /** The command line, or a file that it names, cannot be used. */
  usage: 2,
  /** The database could not be reached, or refused. */
  database: 3,
  /** Anything else, such as a folder that cannot be written. */
  unexpected: 4,
} as const;

/** An ending that needs no stack trace: its message says what happened and what to do. */
export class CommandFailure extends Error {
  readonly exitCode: number;

  constructor(kind: keyof typeof EXIT, message: string) {
    super(message);
    this.exitCode = EXIT[kind];
  }
}

/** Only some commands need each of Semel's other packages, so an app may not have installed it. */
export function missingSibling(error: unknown): CommandFailure | undefined {
  const name = /^Cannot find package '(@semel\/\w+)'/.exec(reasonOf(error))?.[1];
  return name ? new CommandFailure('usage', `This command needs ${name}. Install it beside @semel/cli.`) : undefined;
}

/** The innermost message that says something. A refused connection, for one, is an AggregateError without any. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const inner = error instanceof AggregateError ? error.errors[0] : error.cause;
  return (inner instanceof Error && reasonOf(inner)) || error.message;
}
