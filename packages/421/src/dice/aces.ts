import type { Random } from "@games/core";

/** Dice that only make aces, which end no turn: they start a match that `clone` then overwrites. */
export const ACES: Random = { int: () => 1 };
