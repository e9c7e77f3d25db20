import { type ChildProcess, spawn } from 'node:child_process';
import { chownSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Closable, closeOnce } from '../cleanup.js';
import type { Leftovers } from './janitor.js';

const processes = new Map<number, NodeJS.Signals>();
const folders = new Set<string>();
let janitorInput: Socket | undefined;

function tellJanitor(): void {
  if (!janitorInput) {
    const script = fileURLToPath(new URL('./janitor.js', import.meta.url));
    const janitor = spawn(process.execPath, [script], { detached: true, stdio: ['pipe', 'ignore', 'ignore'], env: {} });
    janitor.unref();
    janitorInput = (janitor.stdin as Socket).unref();
  }
  const leftovers: Leftovers = { processes: [...processes], folders: [...folders] };
  janitorInput.write(`${JSON.stringify(leftovers)}\n`);
}

/** Has the child ended even if this process is killed. */
export function endWithThisProcess(child: ChildProcess, signal: NodeJS.Signals): void {
  const { pid } = child;
  if (pid === undefined) return;
  processes.set(pid, signal);
  tellJanitor();
  child.once('exit', () => {
    processes.delete(pid);
    tellJanitor();
  });
}

export interface TemporaryFolder extends Closable {
  readonly path: string;
}

export function temporaryFolder(
  options: { parent?: string; owner?: { uid: number; gid: number } } = {},
): TemporaryFolder {
  const path = mkdtempSync(join(options.parent ?? tmpdir(), 'semel-test-'));
  if (options.owner) chownSync(path, options.owner.uid, options.owner.gid);
  folders.add(path);
  tellJanitor();
  const close = closeOnce(async () => {
    await rm(path, { recursive: true, force: true, maxRetries: 10 });
    folders.delete(path);
    tellJanitor();
  });
  return { path, close };
}
