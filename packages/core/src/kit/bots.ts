import type { Bot, Match } from "../contract.js";

const READS_ONLY = /* @__PURE__ */ Symbol.for("@games/core/readsOnly");

/**
 * Vouches that a bot neither changes its match nor looks at a secret in it, so that `simulate`
 * can spare it the copy.
 */
export function readsOnly<M extends Match>(bot: Bot<M>): Bot<M> {
  return Object.assign(bot, { [READS_ONLY]: true });
}

/** Whether `readsOnly` has vouched for a bot. */
export function isReadsOnly<M extends Match>(bot: Bot<M>): boolean {
  return READS_ONLY in bot;
}

/** The `random` bot of any game: every legal move is as likely as another. */
export const randomBot: Bot = /* @__PURE__ */ readsOnly((match, rng) => rng.pick(match.moves()));
