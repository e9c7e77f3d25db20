/** Aborts on Ctrl+C or SIGTERM. Further signals change nothing: under a package runner, one Ctrl+C arrives twice. */
export function stopSignal(): AbortSignal {
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopping.abort());
  return stopping.signal;
}
