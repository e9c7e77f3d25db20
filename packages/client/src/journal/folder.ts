import { hash } from 'node:crypto';
import { readFile } from 'node:fs';
import { open, readdir, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { writeFile } from 'atomically';
import type { Journal } from './journal.js';

/** Far below any limit on open files. */
const READS_AT_ONCE = 64;
/** Anything else in the folder, such as the temporary file of a killed write, is not an entry. */
const ENTRY_FILE = /^[0-9a-f]{64}\.intent$/;

/** Reads small files about twice as fast as its namesake in `fs/promises`. */
const read = promisify(readFile);

/** The latest update of each file, across every journal of this process. */
const updates = new Map<string, Promise<unknown>>();

/** Safe as a file name on any system, whatever the text holds and however long it is. */
function digest(text: string): string {
  return hash('sha256', JSON.stringify(text));
}

/** An entry that lost its first line is listed under its file's name, so that it can still be discarded. */
function fileNameOf(name: string): string {
  return ENTRY_FILE.test(name) ? name : `${digest(name)}.intent`;
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

/** A file holds the entry's name as JSON, a line break, and the entry. */
async function readEntryFile(folder: string, fileName: string): Promise<[string, string] | undefined> {
  const content = await read(join(folder, fileName), 'utf8').catch(unlessMissing);
  if (content === undefined) return undefined;
  const [, firstLine = '', rest = ''] = /^\uFEFF?([^\r\n]*)\r?\n(.*)/s.exec(content) ?? [];
  const text = rest.replace(/\r?\n$/, '');
  try {
    const name: string = JSON.parse(firstLine);
    if (fileNameOf(name) === fileName) return [name, text];
  } catch {
    // Reported as damaged by whoever reads the text.
  }
  return [fileName, content];
}

/** A rename or a removal survives a power cut only once its folder is flushed. Windows cannot flush a folder. */
async function flush(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}

/**
 * Keeps intents in a folder, one file each, readable by their owner alone.
 * Give each running process its own folder: updates are atomic within a process, not between two.
 */
export function folderJournal(path: string | URL): Journal {
  if (path === '') throw new TypeError('folderJournal needs the path of a folder.');
  const root = resolve(path instanceof URL ? fileURLToPath(path) : path);

  return {
    async list(scope) {
      const folder = join(root, digest(scope));
      const fileNames = ((await readdir(folder).catch(unlessMissing)) ?? []).filter((name) => ENTRY_FILE.test(name));
      const entries: [string, string][] = [];
      for (let at = 0; at < fileNames.length; at += READS_AT_ONCE) {
        const reads = fileNames
          .slice(at, at + READS_AT_ONCE)
          .map((name) => readEntryFile(folder, name).catch((error): [string, string] => [name, `${error}`]));
        entries.push(...(await Promise.all(reads)).filter((entry) => entry !== undefined));
      }
      return entries;
    },

    update(scope, name, change) {
      const fileName = fileNameOf(name);
      const file = join(root, digest(scope), fileName);
      const apply = async () => {
        const before = (await readEntryFile(dirname(file), fileName))?.[1];
        const after = change(before);
        if (after === before) return;
        if (after === undefined) await rm(file, { force: true });
        else await writeFile(file, `${JSON.stringify(name)}\n${after}\n`, { mode: 0o600 });
        await flush(dirname(file));
      };
      const update = (updates.get(file) ?? Promise.resolve()).then(apply, apply).finally(() => {
        if (updates.get(file) === update) updates.delete(file);
      });
      updates.set(file, update);
      return update;
    },
  };
}
