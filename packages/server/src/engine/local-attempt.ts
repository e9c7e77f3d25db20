/**
 * An attempt in this process that is trying for a claim, or has it. Its duplicates watch it, so that a storm of them
 * costs one connection. That only saves work: the unique key alone decides who runs.
 */
export class LocalAttempt {
  /** `held`: some attempt has the claim. `over`: look again. */
  phase: 'claiming' | 'held' | 'over' = 'claiming';
  #changed: Promise<void> | undefined;
  #announce: (() => void) | undefined;

  changed(): Promise<void> {
    this.#changed ??= new Promise((resolve) => {
      this.#announce = resolve;
    });
    return this.#changed;
  }

  enter(phase: LocalAttempt['phase']): void {
    this.phase = phase;
    this.#announce?.();
    this.#changed = undefined;
  }
}
