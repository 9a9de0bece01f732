import type { Random } from "../contract.js";
import { refuse } from "./refusals.js";

/** One of the items, each as likely as another. It always takes one draw. */
export function pick<T>(random: Random, items: readonly T[]): T {
  if (items.length === 0) throw refuse("invalid-draw", "empty");
  return items[random.int(0, items.length - 1)];
}

/** Trades two items' places. */
export function swap<T>(items: T[], i: number, j: number): void {
  const item = items[i];
  items[i] = items[j];
  items[j] = item;
}

/**
 * A shuffled copy, with one draw for each item but the first, from the last down, so that it can
 * be scripted. `Rng.shuffle` needs fewer draws, and so gives another order.
 */
export function shuffle<T>(random: Random, items: readonly T[]): T[] {
  const copy = items.slice();
  for (let i = copy.length - 1; i > 0; i--) swap(copy, i, random.int(0, i));
  return copy;
}
