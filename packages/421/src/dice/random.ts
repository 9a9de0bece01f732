import type { Random } from "@games/core";
import { show } from "@games/core/kit";
import { refuse } from "../refusals.js";

/** Dice that only make aces, which end no turn: they start a match that `clone` then overwrites. */
export const ACES: Random = { int: () => 1 };

/** Refuses a forgotten source of chance, before a move is left half played for want of it. */
export function checkRandom(random: Random): void {
  if (typeof random?.int !== "function") {
    throw refuse("invalid-random", "missing", { received: show(random) });
  }
}
