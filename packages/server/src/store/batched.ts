interface Waiting<Item, Result> {
  readonly item: Item;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Lets the calls of one turn of the event loop share a statement, `maxSize` at a time.
 * `run` gives one result for each item, in order.
 */
export function batched<Item, Result>(
  maxSize: number,
  run: (items: Item[]) => Promise<readonly Result[]>,
): (item: Item) => Promise<Result> {
  let open: Waiting<Item, Result>[] | undefined;

  async function flush(batch: Waiting<Item, Result>[]): Promise<void> {
    if (open === batch) open = undefined;
    try {
      const results = await run(batch.map(({ item }) => item));
      for (const [at, { resolve }] of batch.entries()) resolve(results[at] as Result);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }

  return (item) =>
    new Promise((resolve, reject) => {
      if (!open || open.length >= maxSize) {
        open = [];
        setImmediate(flush, open);
      }
      open.push({ item, resolve, reject });
    });
}
