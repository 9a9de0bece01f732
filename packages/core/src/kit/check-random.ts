import type { Random } from "../contract.js";
import { refusals } from "./refusals.js";
import { show } from "./show.js";

/** The English refusal of `checkRandom`. */
export const randomWordings = {
  "invalid-argument": {
    random: (d: { received: string }) =>
      `Chance comes from an Rng, or any object with int(min, max), not from ${d.received}.`,
  },
};
const refuse = /* @__PURE__ */ refusals(randomWordings);

/**
 * Refuses a seed, `Math.random` or nothing at all in place of a `Random`. Call it before a move
 * changes anything, or the move would fail half played.
 */
export function checkRandom(random: Random): Random {
  if (typeof random?.int === "function") return random;
  throw refuse("invalid-argument", "random", { received: show(random) });
}
