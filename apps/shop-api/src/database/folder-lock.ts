import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

function runningHolder(file: string): number | undefined {
  try {
    const pid = Number(readFileSync(file, 'utf8'));
    return pid > 0 && pid !== process.pid && process.kill(pid, 0) ? pid : undefined;
  } catch {
    return undefined;
  }
}

/** PGlite does not notice a second process in its folder, and the two would damage each other's data. */
export function lockFolder(folder: string): void {
  const file = `${resolve(folder)}.pid`;
  const holder = runningHolder(file);
  if (holder) {
    throw new Error(
      `Process ${holder} is using ${folder}. Stop that shop, or set DATABASE_URL. If it is no shop, delete ${file}.`,
    );
  }
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${process.pid}`);
  process.once('exit', () => rmSync(file, { force: true }));
}
