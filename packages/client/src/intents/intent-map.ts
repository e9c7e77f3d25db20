import type { TrackedIntent } from './tracked-intent.js';

/** An intent has three traits. Beyond this many for each, those of intents that have gone are cleared out. */
const TRAITS_KEPT = 4;

/** Intents by their place in the journal. It can rule out a match without going through them all. */
export class IntentMap extends Map<string, TrackedIntent> {
  readonly #traits = new Set<unknown>();
  /** The places whose traits are still to be noted. A meaning is costly, so it waits until someone asks. */
  #unnoted = new Set<string>();

  /** Call it again whenever the intent's key may have changed. */
  override set(place: string, intent: TrackedIntent): this {
    this.#unnoted.add(place);
    return super.set(place, intent);
  }

  override delete(place: string): boolean {
    if (this.#traits.size > TRAITS_KEPT * (this.size - 1)) {
      this.#traits.clear();
      this.#unnoted = new Set(this.keys());
    }
    this.#unnoted.delete(place);
    return super.delete(place);
  }

  /** False only if no intent that has had an outcome has this target, key or meaning. */
  mayHave(trait: unknown): boolean {
    for (const place of this.#unnoted) {
      const intent = this.get(place) as TrackedIntent;
      if (!intent.outcome) continue;
      this.#unnoted.delete(place);
      this.#traits.add(intent.target).add(intent.key).add(intent.meaning);
    }
    return this.#traits.has(trait);
  }
}
