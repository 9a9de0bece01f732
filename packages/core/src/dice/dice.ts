import type { Random } from "../contract.js";
import { checkRandom } from "../kit/check-random.js";
import { Rng } from "../rng/rng.js";
import { MAX_LENGTH } from "./limits.js";
import { ExactOdds, type Odds } from "./odds/odds.js";
import { canBeZero, solveWithinBudget } from "./odds/solve.js";
import { parse } from "./parse.js";
import { evaluate, type Roll, roll } from "./roll.js";
import type { Term } from "./term.js";
import { write, writePool } from "./write.js";

/** A parsed dice expression. It never changes, and may be rolled any number of times. */
export interface Dice {
  /** Rolls, and gives the total with every die. Without `random`, a fresh `Rng` is used. */
  roll(random?: Random): Roll;
  /** Makes the same draws as `roll`, and gives only the total, which is faster. */
  total(random?: Random): number;
  /** The exact distribution. Past the work budget it throws `no-odds`, before starting. */
  odds(): Odds;
  /** The expression, spaced out, with each pool replaced by what `pool` returns for it. */
  format(pool: (notation: string, index: number) => string): string;
  /** The canonical spelling, which `dice` reads back with the same meaning. */
  toString(): string;
  /** The same text as `toString()`. */
  toJSON(): string;
}

/**
 * Parses dice notation, such as `4d6kh3` or `2d20kl1+5`. What could go wrong in a roll is
 * refused here, as `invalid-dice`, with `data.expression` and the index `data.position`.
 */
export function dice(expression: string): Dice {
  return new ParsedDice(expression);
}

class ParsedDice implements Dice {
  readonly #source: string;
  readonly #term: Term;
  #odds: Odds | null = null;

  constructor(source: string) {
    this.#term = parse(source, canBeZero);
    this.#source = source;
  }

  roll(random: Random = new Rng()): Roll {
    return roll(this.#term, checkRandom(random));
  }

  total(random: Random = new Rng()): number {
    return evaluate(this.#term, checkRandom(random), null);
  }

  odds(): Odds {
    this.#odds ??= new ExactOdds(this.toString(), solveWithinBudget(this.#term, this.#source));
    return this.#odds;
  }

  format(pool: (notation: string, index: number) => string): string {
    return write(this.#term, (each) => pool(writePool(each), each.index), " ");
  }

  toString(): string {
    const canonical = write(this.#term, writePool, "");
    // Spelling out the defaults must not make an expression too long to be read back.
    return canonical.length <= MAX_LENGTH ? canonical : this.#source.replace(/\s/g, "");
  }

  toJSON(): string {
    return this.toString();
  }
}
