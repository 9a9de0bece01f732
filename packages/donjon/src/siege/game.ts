import type { Game } from "@games/core";
import { besieged, type Options } from "./options.js";
import { Siege } from "./siege.js";

/** The siege, for `Session` and `simulate`. */
export const game: Game<Options, Siege> = /* @__PURE__ */ Object.freeze({
  id: "donjon",
  rules: 1,
  options: (input) => ({ donjon: besieged(input).toJSON() }),
  seats: () => 1,
  start: (options, random) => new Siege(options, random),
} satisfies Game<Options, Siege>);
