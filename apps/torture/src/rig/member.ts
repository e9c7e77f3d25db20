import { setTimeout as sleep } from 'node:timers/promises';
import { type Child, startScript } from '@semel/harness/parts';

/** A process that faults can strike, and that is started again after it was killed. */
export class Member {
  readonly name: string;
  /** Where it listens, while it does. */
  url: string | undefined;
  /** What it printed, each time that it failed by itself. */
  readonly crashes: string[] = [];
  readonly #launch: () => Child;
  #child: Child;
  #ready: Promise<void>;

  constructor(name: string, folder: 'app' | 'provider' | 'clients', args: readonly string[]) {
    this.name = name;
    // Always the built script: it is started hundreds of times.
    this.#launch = () => startScript(new URL(`../../dist/${folder}/main.js`, import.meta.url), { args });
    this.#child = this.#launch();
    this.#ready = this.#watch();
  }

  get child(): Child {
    return this.#child;
  }

  get ready(): Promise<void> {
    return this.#ready;
  }

  async #watch(): Promise<void> {
    void this.#child.exited.then(({ code, stderr }) => {
      this.url = undefined;
      if (code) this.crashes.push(`${this.name} ended by itself:\n${stderr.slice(-3000)}`);
    });
    [, this.url] = await this.#child.printed(/ready(?: at (\S+))?\n/);
  }

  async killAndRestart(): Promise<void> {
    this.url = undefined;
    await this.#child.close();
    this.#child = this.#launch();
    this.#ready = this.#watch();
    await this.#ready;
  }

  async freeze(ms: number): Promise<void> {
    this.#child.signal('SIGSTOP');
    await sleep(ms);
    this.#child.signal('SIGCONT');
  }
}
