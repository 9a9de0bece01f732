import { fold } from "@games/core/kit";
import { speller, tidy } from "./spelling.js";

/** Things by their unique names, found as people type them. */
export class Directory<T> {
  readonly #exact = new Map<string, T>();
  // Both are built at the first inexact name, which most dungeons never meet.
  #loose: Map<string, T | undefined> | undefined;
  #speller: ((typed: string) => string | null) | undefined;

  /** Returns `false`, adding nothing, if the name is taken. */
  add(name: string, item: T): boolean {
    const key = tidy(name);
    if (this.#exact.has(key)) return false;
    this.#exact.set(key, item);
    this.#loose = this.#speller = undefined;
    return true;
  }

  /** The item of this name, or else the only one whose name differs by case or accents alone. */
  find(name: string): T | undefined {
    return this.#exact.get(name) ?? this.#exact.get(tidy(name)) ?? this.#folded().get(fold(name));
  }

  /** The name that was probably meant, if one is close. */
  nearest(name: string): string | null {
    this.#speller ??= speller([...this.#exact.keys()]);
    return this.#speller(name);
  }

  #folded(): Map<string, T | undefined> {
    if (this.#loose) return this.#loose;
    this.#loose = new Map();
    for (const [name, item] of this.#exact) {
      const key = fold(name);
      this.#loose.set(key, this.#loose.has(key) ? undefined : item);
    }
    return this.#loose;
  }
}
