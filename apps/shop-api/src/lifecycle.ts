/** Runs one stage of the start. If it fails, the process ends with the cause in place of a stack trace. */
export async function orExit<T>(advice: string, stage: () => T | Promise<T>): Promise<T> {
  try {
    return await stage();
  } catch (error) {
    let cause = error;
    while (cause instanceof Error && cause.cause instanceof Error) cause = cause.cause;
    const { message, code } = cause as NodeJS.ErrnoException;
    console.error(`The shop cannot start. ${advice}.\n${message || code}`);
    process.exit(1);
  }
}

/** Stops once, however many signals come: under `npm start`, one Ctrl+C arrives several times. */
export function stopOnSignal(stop: () => Promise<void>): void {
  let stopping = false;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      if (!stopping) stop().then(() => process.exit());
      stopping = true;
    });
  }
}
