import { Fraction } from "@games/core";
import { refuse } from "../refusals.js";
import { endsGame, isWin, type Options, pointsAfter, soloOptions } from "./options.js";
import { chance } from "./solver.js";

/** The exact chances of a game's final score under best play. */
export interface Distribution {
  /** Each possible score, rising, with its chance as a count over `denominator`. */
  counts: [score: number, count: bigint][];
  /** The sum of the counts. Reducing each chance would cost far more than finding it. */
  denominator: bigint;
  mean: Fraction;
  /** The chance of ending above the capital. */
  win: Fraction;
}

// The work grows with the cube of the lancers, and takes about half a second here.
const MAX_LANCERS = 2_000;

function powers(base: bigint, highest: number): bigint[] {
  const list = [1n];
  for (let i = 0; i < highest; i++) list.push(list[i] * base);
  return list;
}

/** The distribution of the final score, for any stakes and up to 2,000 lancers. */
export function distribution(input: Partial<Options> = {}): Distribution {
  const options = soloOptions(input);
  const { lancers } = options;
  if (lancers > MAX_LANCERS) {
    throw refuse("over-budget", "lancers", { received: lancers, max: MAX_LANCERS });
  }
  const { numerator: hit, denominator: all } = chance();
  const [hits, misses, alls] = [hit, all - hit, all].map((base) => powers(base, lancers));

  // By number of lancers won: in how many orders a game still going can have won them.
  const orders = [1n];
  const byScore = new Map<number, bigint>();
  for (let played = 1; played <= lancers; played++) {
    orders.push(0n);
    for (let won = played; won >= 0; won--) {
      if (won > 0) orders[won] += orders[won - 1];
      const points = pointsAfter(options, played, won);
      if (orders[won] === 0n || !endsGame(options, played, points)) continue;
      const count = orders[won] * hits[won] * misses[played - won] * alls[lancers - played];
      byScore.set(points, (byScore.get(points) ?? 0n) + count);
      orders[won] = 0n;
    }
  }

  const counts = [...byScore].sort(([a], [b]) => a - b);
  const denominator = alls[lancers];
  const expectation = (of: (score: number) => number) => {
    const total = counts.reduce((sum, [score, count]) => sum + BigInt(of(score)) * count, 0n);
    return new Fraction(total, denominator);
  };
  const win = expectation((score) => Number(isWin(options, score)));
  return { counts, denominator, mean: expectation((score) => score), win };
}
