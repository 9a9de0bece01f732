import type { Save } from "@games/core";
import { newSlot, type Shelf } from "./shelf.js";

/** Keeps one tab's game on the shelf, without ever overwriting what another tab played. */
export class Keeper {
  readonly #shelf: Shelf;
  #slot: string;
  #seen: string | null;

  constructor(shelf: Shelf, slot: string = newSlot()) {
    this.#shelf = shelf;
    this.#slot = slot;
    this.#seen = shelf.read(slot);
  }

  /** Where the game is kept. */
  get slot(): string {
    return this.#slot;
  }

  /** `forked`: another tab had played on, so this game has moved to a slot of its own. */
  keep(save: Save): "kept" | "forked" | "unkept" {
    const found = this.#shelf.read(this.#slot);
    const forked = found !== null && found !== this.#seen;
    if (forked) this.#slot = newSlot();
    const kept = this.#shelf.write(this.#slot, save);
    this.#seen = this.#shelf.read(this.#slot);
    if (!kept) return "unkept";
    return forked ? "forked" : "kept";
  }
}
