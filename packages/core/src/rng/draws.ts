import type { Random } from "../contract.js";
import { refuse } from "./refusals.js";

/** One of the items, each as likely as another. It always takes one draw. */
export function pick<T>(random: Random, items: readonly T[]): T {
  if (items.length === 0) throw refuse("invalid-draw", "empty");
  return items[random.int(0, items.length - 1)];
}

/** A shuffled copy (Fisher and Yates, from the last item down). */
export function shuffle<T>(random: Random, items: readonly T[]): T[] {
  const copy = items.slice();
  for (let i = copy.length - 1; i > 0; i--) {
    const j = random.int(0, i);
    const item = copy[i];
    copy[i] = copy[j];
    copy[j] = item;
  }
  return copy;
}
