import type { Siege } from "@games/donjon";
import type { Front } from "../front.js";

/** Placeholder. */
export const front: Front<Siege> = {
  draw: () => [],
  howToMove: () => "",
  screen: () => ({ see() {}, draw: () => [], keys: () => [], press: () => undefined }),
};
