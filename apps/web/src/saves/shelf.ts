import { type Save, Session } from "@games/core";
import type { Store } from "./store.js";

const SAVE = "save/";
const FINISHED_KEPT = 5;

/** A kept game, as a list shows it. A damaged one has no `save`. */
export interface Entry {
  readonly slot: string;
  readonly updated: number;
  readonly save?: Save;
}

/** A name for a game's place on the shelf, which no other game has. */
export function newSlot(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** The games kept in this browser, each in a slot of its own so that none replaces another. */
export class Shelf {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** A slot's save as JSON text, or `null`. */
  read(slot: string): string | null {
    return this.#store.get(SAVE + slot);
  }

  /** Fills a slot, and tells whether it will outlast a reload. */
  write(slot: string, save: Save, updated = Date.now()): boolean {
    const kept = this.#store.set(SAVE + slot, JSON.stringify({ ...save, updated }));
    if (save.over) this.#prune();
    return kept;
  }

  /** Empties a slot. */
  remove(slot: string): void {
    this.#store.remove(SAVE + slot);
  }

  /** Every kept game, the newest first. */
  list(): Entry[] {
    return this.#store
      .keys()
      .filter((key) => key.startsWith(SAVE))
      .map((key) => this.#entry(key.slice(SAVE.length)))
      .sort((a, b) => b.updated - a.updated);
  }

  #entry(slot: string): Entry {
    try {
      const data = JSON.parse(this.read(slot) ?? "");
      return { slot, updated: new Date(data.updated).getTime() || 0, save: Session.peek(data) };
    } catch {
      return { slot, updated: 0 };
    }
  }

  /** Only finished games ever make way. */
  #prune(): void {
    const finished = this.list().filter(({ save }) => save?.over);
    for (const { slot } of finished.slice(FINISHED_KEPT)) this.remove(slot);
  }
}
