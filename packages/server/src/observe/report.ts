/** Where an error that no caller is waiting for came from. */
export interface ErrorSource {
  readonly task: 'after_commit' | 'effect' | 'deliver' | 'resume' | 'purge' | 'reap' | 'timeline' | 'metrics';
  readonly mutation?: string;
  readonly effect?: string;
  readonly operationId?: string;
}

export type ErrorHook = (error: unknown, source: ErrorSource) => unknown;
export type Report = (error: unknown, source: ErrorSource) => void;

/** Prints the kind of error only: the message of a provider's or a query's error may hold a payload. */
function print(error: unknown, { task, effect, mutation, operationId }: ErrorSource): void {
  const kind = error instanceof Error ? error.name : typeof error;
  const text =
    error instanceof Error && kind === 'SemelError' ? error.message : `${kind}; set onError to see it in full`;
  console.error(`semel: ${[task, effect ?? mutation, operationId].filter(Boolean).join(' ')}: ${text}`);
}

/** Wraps the app's hook so that not even its own failure can end the process. */
export function reporter(hook: ErrorHook = print): Report {
  return (error, source) => {
    Promise.resolve()
      .then(() => hook(error, source))
      .catch((hookError) => print(hookError, source));
  };
}

/** An error's text as the ledger keeps it: bounded, and without the parameters of a failed query. */
export function errorText(error: unknown): string {
  if (!(error instanceof Error)) return typeof error === 'string' ? error.slice(0, 2000) : `A thrown ${typeof error}`;
  const shown = 'params' in error && error.cause instanceof Error ? error.cause : error;
  return `${shown.name}: ${shown.message}`.slice(0, 2000);
}
