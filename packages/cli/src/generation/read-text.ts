import { readFileSync } from 'node:fs';
import { CommandFailure, reasonOf } from '../failure.js';

/** A file's text without the BOM and CRLFs that an editor or Git may have added; `undefined` if there is no file. */
export function readText(path: string): string | undefined {
  try {
    return new TextDecoder().decode(readFileSync(path)).replace(/\r\n?/g, '\n');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new CommandFailure('usage', `${path} cannot be read: ${reasonOf(error)}`);
  }
}
