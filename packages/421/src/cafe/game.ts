import type { Bot, Game } from "@games/core";
import { randomBot, readsOnly } from "@games/core/kit";
import { readHand } from "../dice/hands.js";
import { greedyPlan } from "./greedy.js";
import { cafeOptions, type Options } from "./options.js";
import { Partie, THROW } from "./partie.js";

/** Café 421, for `Session` and `simulate`. */
export const game: Game<Options, Partie> = {
  id: "421-cafe",
  rules: 1,
  options: cafeOptions,
  seats: ({ players }) => players,
  start: (options, random) => new Partie(options, random),
};

/**
 * `random` plays any move. `greedy` makes its hand worth the most jetons on average, and stands on
 * a tie. `expert` plays perfectly once two players remain, and for the round's jetons before.
 */
export const bots: Readonly<Record<"random" | "greedy" | "expert", Bot<Partie>>> =
  /* @__PURE__ */ Object.freeze({
    random: randomBot,
    greedy: /* @__PURE__ */ readsOnly<Partie>(({ des, relances }) =>
      des ? greedyPlan().best(readHand(des), relances).move : THROW,
    ),
    expert: /* @__PURE__ */ readsOnly<Partie>((partie) => partie.best() ?? THROW),
  });
