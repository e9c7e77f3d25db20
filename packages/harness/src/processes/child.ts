import { type Serializable, spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type Closable, closeOnce } from '../cleanup.js';
import { eventually } from '../eventually.js';
import { endWithThisProcess } from './leftovers.js';

// Just inside the time limit of a test, so that the failure shows what the child printed.
const PATIENCE_MS = 110_000;
const KEPT_OUTPUT = 4_000_000;

export interface ProgramOptions {
  readonly args?: readonly string[];
  /** Added to this process's environment. `undefined` removes a variable. */
  readonly env?: NodeJS.ProcessEnv;
  readonly cwd?: string;
  /** Written to its standard input, which is then closed. */
  readonly input?: string;
  readonly user?: { uid: number; gid: number };
  readonly ipc?: boolean;
  /** What `close` sends. Defaults to SIGKILL. */
  readonly closeSignal?: NodeJS.Signals;
}

export interface ScriptOptions extends ProgramOptions {
  /** Modules to load first, as with `node --import`. */
  readonly preload?: readonly (string | URL)[];
}

export interface Exit {
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Child extends Closable {
  readonly pid: number;
  readonly exited: Promise<Exit>;
  /** What it sent with `process.send`, in order. */
  readonly messages: readonly unknown[];
  /** Standard output, then standard error, so far. */
  output(): string;
  send(message: Serializable): void;
  /** Takes the oldest message that matches and was not taken before. Rejects if the child ends first. */
  message<T = unknown>(matches?: (message: T) => unknown): Promise<T>;
  /** Waits for output that matches. Rejects if the child ends first. */
  printed(pattern: RegExp): Promise<RegExpExecArray>;
  /** Sends a signal, such as SIGSTOP or SIGCONT, and does not wait. */
  signal(signal: NodeJS.Signals): void;
  /** Sends a signal, SIGKILL by default, and waits for the end. */
  kill(signal?: NodeJS.Signals): Promise<Exit>;
}

export function startProgram(command: string, options: ProgramOptions = {}): Child {
  const { args = [], closeSignal = 'SIGKILL' } = options;
  const child = spawn(command, args, {
    ...options.user,
    cwd: options.cwd,
    env: { ...process.env, ...options.env },
    stdio: options.ipc ? ['pipe', 'pipe', 'pipe', 'ipc'] : 'pipe',
    serialization: 'advanced',
  });
  endWithThisProcess(child, closeSignal);
  // A child may end without reading its input.
  child.stdin?.on('error', () => {}).end(options.input);

  const text = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name]?.setEncoding('utf8').on('data', (chunk: string) => {
      text[name] += chunk;
      if (text[name].length > 2 * KEPT_OUTPUT) text[name] = text[name].slice(-KEPT_OUTPUT);
    });
  }
  child.on('error', (error) => {
    text.stderr += `${error.message}\n`;
  });
  const messages: unknown[] = [];
  const taken = new Set<number>();
  child.on('message', (message) => messages.push(message));
  let ended = false;
  const exited = new Promise<Exit>((resolve) => {
    child.once('close', (code, signal) => {
      ended = true;
      resolve({ code, signal, ...text });
    });
  });
  const output = () => text.stdout + text.stderr;

  async function waitFor<T>(what: string, find: () => T | null): Promise<T> {
    const found = await eventually(() => find() ?? ended, { timeoutMs: PATIENCE_MS, intervalMs: 5 }).catch(() => true);
    if (found !== true) return found as T;
    const fate = ended ? 'ended without' : `ran for ${PATIENCE_MS} ms without`;
    throw new Error(`${[command, ...args].join(' ')} ${fate} ${what}. It printed:\n${output().slice(-4000)}`);
  }

  function kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<Exit> {
    child.kill(signal);
    return exited;
  }

  return {
    pid: child.pid ?? Number.NaN,
    exited,
    messages,
    output,
    send: (message) => void child.send(message),
    async message<T>(matches: (message: T) => unknown = () => true) {
      const at = await waitFor('sending the awaited message', () => {
        const first = messages.findIndex((message, index) => !taken.has(index) && matches(message as T));
        if (first === -1) return null;
        taken.add(first);
        return first;
      });
      return messages[at] as T;
    },
    printed: (pattern) => waitFor(`printing ${pattern}`, () => pattern.exec(output())),
    signal: (signal) => void child.kill(signal),
    kill,
    close: closeOnce(() => kill(closeSignal)),
  };
}

/** Starts a .js or .ts file in one Node process, so that signals reach the script itself. */
export function startScript(file: string | URL, options: ScriptOptions = {}): Child {
  const toPath = (module: string | URL) => (module instanceof URL ? fileURLToPath(module) : module);
  const script = toPath(file);
  const preload = (options.preload ?? []).map(toPath);
  if ([script, ...preload].some((path) => /\.m?tsx?$/.test(path))) {
    preload.unshift(createRequire(import.meta.url).resolve('tsx'));
  }
  const imports = preload.flatMap((path) => ['--import', pathToFileURL(path).href]);
  return startProgram(process.execPath, { ipc: true, ...options, args: [...imports, script, ...(options.args ?? [])] });
}

/** Runs a script to its end. A failure is an `Exit` too. */
export function runScript(file: string | URL, options: ScriptOptions = {}): Promise<Exit> {
  return startScript(file, { ipc: false, ...options }).exited;
}

/** Runs a program to its end, and throws with its output if it fails. */
export async function runProgram(command: string, options: ProgramOptions = {}): Promise<Exit> {
  const exit = await startProgram(command, options).exited;
  if (exit.code === 0) return exit;
  throw new Error(`${command} ended with ${exit.signal ?? exit.code}:\n${exit.stdout}${exit.stderr}`);
}
