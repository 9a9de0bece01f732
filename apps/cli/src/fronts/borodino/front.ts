import type { Partie } from "@games/borodino";
import type { Front } from "../front.js";

/** Placeholder. */
export const front: Front<Partie> = {
  draw: () => [],
  howToMove: () => "",
  screen: () => ({ see() {}, draw: () => [], keys: () => [], press: () => undefined }),
};
