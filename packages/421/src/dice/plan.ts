import { type Choice, type Hand, RELANCES } from "./hands.js";
import { HANDS, SETS, sets } from "./sets.js";

/** What it is worth to stop on a hand, given by its index, with some relances unused. */
export type Worth = (hand: number, relances: number) => number;

/**
 * Whole worths multiplied by this stay whole through the averages of nine dice, so a plan on
 * them is exact in doubles.
 */
export const EXACT = 6 ** 9;

// Moves that differ only by rounding are equal, and the first of them is played.
const ROUNDING = 1e-12;
const NOTHING = SETS - 1;

/**
 * The best way to play one turn of three throws, by backward induction. Every solver and bot of
 * both games is a plan with its own idea of what a hand is worth.
 */
export class Plan {
  /** By relances left, then by set kept: the worth of throwing the other dice, or of standing. */
  readonly #keeping: Float64Array[] = [];
  /** By relances left: the worth of a turn before its first throw. */
  readonly #opening: number[] = [];

  constructor(worth: Worth) {
    const { grown } = sets();
    // The worth of each set once thrown to three dice, at the level below and then at this one.
    const thrown = new Float64Array(SETS);
    for (let relances = 0; relances <= RELANCES; relances++) {
      const keeping = thrown.slice();
      for (let hand = 0; hand < HANDS; hand++) keeping[hand] = worth(hand, relances);
      thrown.set(keeping);
      if (relances > 0) takeBest(thrown, grown);
      average(thrown, grown);
      this.#keeping.push(keeping);
      this.#opening.push(thrown[NOTHING]);
    }
  }

  /** The worth of a turn that allows so many relances, before any die is thrown. */
  opening(relances: number): number {
    return this.#opening[relances];
  }

  /** The worth of a choice, with best play afterwards. */
  worth(choice: Choice, relances: number): number {
    return this.#keeping[relances][choice.kept];
  }

  /** The best choice. Of equal ones it takes the first, which throws the fewest dice. */
  best({ choices }: Hand, relances: number): Choice {
    const keeping = this.#keeping[relances];
    let best = choices[0];
    for (let i = 1; relances > 0 && i < choices.length; i++) {
      if (keeping[choices[i].kept] > keeping[best.kept] + ROUNDING) best = choices[i];
    }
    return best;
  }

  /** Every choice that is open, from the best. */
  ranked(hand: Hand, relances: number): Choice[] {
    if (relances === 0) return hand.choices.slice(0, 1);
    const best = this.best(hand, relances);
    const others = hand.choices.filter((choice) => choice !== best);
    return [best, ...others.sort((a, b) => this.worth(b, relances) - this.worth(a, relances))];
  }
}

/** Gives each set the highest worth of any part of it, passing up from the empty set. */
function takeBest(worths: Float64Array, grown: Uint8Array): void {
  for (let set = NOTHING; set >= HANDS; set--) {
    for (let at = set * 6; at < set * 6 + 6; at++) {
      if (worths[set] > worths[grown[at]]) worths[grown[at]] = worths[set];
    }
  }
}

/** Gives each incomplete set the mean worth of the six sets that one more die can make of it. */
function average(worths: Float64Array, grown: Uint8Array): void {
  for (let set = HANDS; set < SETS; set++) {
    let sum = 0;
    for (let at = set * 6; at < set * 6 + 6; at++) sum += worths[grown[at]];
    worths[set] = sum / 6;
  }
}
