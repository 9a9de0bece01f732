import type { Rng } from "@games/core";
import type { Partie } from "../partie.js";
import { Candidate } from "./candidate.js";
import { rate, SIGHT } from "./greedy.js";
import { TASTES } from "./tastes.js";

/** Each round keeps this many orders, and plays each of them out this many more times. */
const ROUNDS = [
  { orders: 8, playOuts: 8 },
  { orders: 4, playOuts: 16 },
  { orders: 2, playOuts: 32 },
];
/** An order that looks worse than the best by this much is not searched. */
const MARGIN = 0.5;
/** Jumps are many and much alike, so only this many are searched beside the steps. */
const JUMPS = 3;

/** Plays the most promising orders out on its own dice, and drops the worst after each round. */
export function expert(partie: Partie, rng: Rng): string {
  const { seat } = partie;
  if (seat === null) return partie.moves()[0];
  const ratings = rate(partie, TASTES, MARGIN);
  const close = ratings.filter(({ score }) => score > ratings[0].score - MARGIN);
  if (close.length === 1) return close[0].move;
  const spare = close.filter(({ jump }) => jump).slice(JUMPS);
  let candidates = close.filter((one) => !spare.includes(one)).map((one) => new Candidate(one));

  const root = partie.surroundings(2 * SIGHT);
  // A play-out costs more with each rival that it has to play, so there are fewer of them.
  const joueurs = root.plateau.joueurs().length;
  for (const { orders, playOuts } of ROUNDS) {
    candidates = candidates.slice(0, orders);
    for (let i = 0; i < playOuts / Math.min(joueurs, 4); i++) {
      const dice = rng.fork(rng.uint32());
      for (const candidate of candidates) candidate.playOut(root, seat, dice);
    }
    candidates.sort((a, b) => b.value - a.value);
  }
  return candidates[0].rating.move;
}
