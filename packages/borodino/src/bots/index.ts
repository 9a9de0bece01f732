import type { Bot } from "@games/core";
import { randomBot, readsOnly } from "@games/core/kit";
import type { Partie } from "../partie.js";
import { expert } from "./expert.js";
import { greedy } from "./greedy.js";

/**
 * `random` gives any legal order, `greedy` looks one move ahead, and `expert` searches on its own
 * dice. None reads a rival's pending order.
 */
export const bots: Readonly<Record<"random" | "greedy" | "expert", Bot<Partie>>> =
  /* @__PURE__ */ Object.freeze({
    random: randomBot,
    greedy: /* @__PURE__ */ readsOnly((partie: Partie) => greedy(partie)),
    expert: /* @__PURE__ */ readsOnly(expert),
  });
