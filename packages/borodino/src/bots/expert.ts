import type { Rng } from "@games/core";
import type { Partie } from "../partie.js";
import { evaluate } from "./evaluation.js";
import { type Rating, rate, SIGHT } from "./greedy.js";
import { TASTES } from "./tastes.js";

/** How many turns a play-out lasts. */
const DEPTH = 3;
/** Each round keeps this many orders, and plays each out this many more times. */
const ROUNDS = [
  { orders: 6, playOuts: 5 },
  { orders: 3, playOuts: 8 },
  { orders: 2, playOuts: 12 },
];
/** An order that looks worse than the best by this much is not searched. */
const MARGIN = 0.5;
/** The weight of greedy's own rating, which steadies a small sample and settles ties. */
const PRIOR = 0.1;

/** An order under search. */
class Candidate {
  readonly rating: Rating;
  #playOuts = 0;
  #survivors = 0;
  #prospects = 0;
  #risk = 0;

  constructor(rating: Rating) {
    this.rating = rating;
  }

  /**
   * The chance of winning. Deaths are too rare for a small sample to weigh, so they are charged
   * at the forecasts' exact risks, and only the play-outs that survive are evaluated.
   */
  get value(): number {
    const survival = Math.max(0, 1 - this.#risk / Math.max(1, this.#playOuts));
    return (survival * this.#prospects) / Math.max(1, this.#survivors) + PRIOR * this.rating.score;
  }

  /** Gives the order, lets `greedy` play every seat for a few turns, and judges where that leads. */
  playOut(root: Partie, seat: number, dice: Rng): void {
    const partie = root.clone();
    let risk = 0;
    this.#playOuts++;
    while (partie.seat !== null && partie.tour < root.tour + DEPTH) {
      const ours = partie.seat === seat;
      const choice = ours && partie.tour === root.tour ? this.rating : rate(partie, TASTES)[0];
      if (ours) {
        risk = 1 - choice.survival;
        this.#risk += risk;
      }
      partie.play(choice.move, dice);
      if (partie.seats[seat].alive) continue;
      // No forecast foresees a rival's move, so such a death has not been charged yet.
      if (risk === 0) this.#risk++;
      return;
    }
    this.#survivors++;
    this.#prospects += evaluate(partie, seat);
  }
}

/** Plays the most promising orders out on its own dice, and drops the worst after each round. */
export function expert(partie: Partie, rng: Rng): string {
  const { seat } = partie;
  if (seat === null) return partie.moves()[0];
  const ratings = rate(partie, TASTES, MARGIN);
  let candidates = ratings
    .filter(({ score }) => score > ratings[0].score - MARGIN)
    .map((rating) => new Candidate(rating));
  if (candidates.length === 1) return ratings[0].move;
  const root = partie.surroundings(2 * SIGHT);
  for (const { orders, playOuts } of ROUNDS) {
    candidates = candidates.slice(0, orders);
    for (let i = 0; i < playOuts; i++) {
      // The same dice for every order, so that luck cancels out of the comparison.
      const dice = rng.fork(rng.uint32());
      for (const candidate of candidates) candidate.playOut(root, seat, dice.clone());
    }
    candidates.sort((a, b) => b.value - a.value);
  }
  return candidates[0].rating.move;
}
