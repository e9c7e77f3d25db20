/** Something that a test opened. Closing it twice is harmless. */
export interface Closable {
  close(): Promise<void>;
}

const open: (() => Promise<void>)[] = [];

/** Makes `release` run once: when it is called, or else in `closeAll`. */
export function closeOnce(release: () => unknown): () => Promise<void> {
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => {
    closing ??= (async () => {
      open.splice(open.indexOf(close), 1);
      await release();
    })();
    return closing;
  };
  open.push(close);
  return close;
}

/** Closes all that is still open, newest first. The shared Vitest config calls it after each file. */
export async function closeAll(): Promise<void> {
  const errors: unknown[] = [];
  for (const close of open.toReversed()) await close().catch((error) => errors.push(error));
  if (errors.length > 0) throw new AggregateError(errors, 'Some of what the test opened could not be closed.');
}
