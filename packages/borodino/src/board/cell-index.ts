import { type Cell, cellKey } from "./cell.js";

const NONE = -1;

/**
 * Finds items by cell. It is a hash table sized by the items, where a grid would cost the area at
 * every turn and in every copy, and it holds small integers only, where a `Map` of lists would
 * allocate for each item.
 */
export class CellIndex<T> {
  readonly #items: readonly T[];
  readonly #keys: number[];
  /** Each bucket's first item, then for each item the next one in its bucket. */
  readonly #heads: number[];
  readonly #next: number[];
  readonly #shift: number;

  /** `keys` holds the `cellKey` of each item. */
  constructor(items: readonly T[], keys: number[]) {
    this.#items = items;
    this.#keys = keys;
    this.#shift = Math.clz32(items.length | 1) - 1;
    this.#heads = new Array(1 << (32 - this.#shift)).fill(NONE);
    this.#next = new Array(items.length);
    for (let i = items.length - 1; i >= 0; i--) {
      const bucket = this.#bucket(keys[i]);
      this.#next[i] = this.#heads[bucket];
      this.#heads[bucket] = i;
    }
  }

  /** The items on a cell, in their original order. */
  at(cell: Cell): T[] {
    const key = cellKey(cell);
    return this.#collect(this.#seek(this.#heads[this.#bucket(key)], key));
  }

  /** The items of each cell that holds several, in the order of their first item. */
  crowds(): T[][] {
    const crowds: T[][] = [];
    for (let i = 0; i < this.#keys.length; i++) {
      const key = this.#keys[i];
      if (this.#seek(this.#next[i], key) === NONE) continue;
      if (this.#seek(this.#heads[this.#bucket(key)], key) === i) crowds.push(this.#collect(i));
    }
    return crowds;
  }

  #bucket(key: number): number {
    return Math.imul(key, 0x9e3779b1) >>> this.#shift;
  }

  #seek(from: number, key: number): number {
    let i = from;
    while (i !== NONE && this.#keys[i] !== key) i = this.#next[i];
    return i;
  }

  #collect(first: number): T[] {
    const found: T[] = [];
    for (let i = first; i !== NONE; i = this.#seek(this.#next[i], this.#keys[i])) {
      found.push(this.#items[i]);
    }
    return found;
  }
}
