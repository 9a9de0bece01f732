// Give each cell a price. The weakest cell has at most the cells' mean defence, weighted by
// price, and that is at most what the guards would earn if each sold its patrols to the highest
// bidder, with no corridor ever full. Any prices give a true bound; good ones give a close one.
import { ENERGIE_MAX, energyAfter, type Fighter, powerAt } from "../fatigue.js";
import { CASERNE, holdable, type Problem } from "./problem.js";

const LEVELS = ENERGIE_MAX + 1;
const MAX_ROUNDS = 400;
const BUDGET = 40_000_000;

/** The cells of one quart whose patrols cost the same, which differ only by their capacity. */
interface Market {
  readonly cost: number;
  readonly cells: number;
  /** The price of a point of defence. */
  price: number;
  /** The defence that guards bring to all its cells, at the present prices. */
  supply: number;
}

/** Guards that tire alike. */
interface Troop {
  /** The share of its power that one keeps with no energy, at most. */
  readonly spent: number;
  /** Their total power, by their energy at the start. */
  readonly power: Float64Array;
}

function marketsOf(problem: Problem, quart: number): Market[] {
  const counts = new Map<number, number>();
  for (const corridor of holdable(problem, quart)) {
    const cost = Math.min(problem.costs[corridor], ENERGIE_MAX);
    counts.set(cost, (counts.get(cost) ?? 0) + 1);
  }
  return Array.from(counts, ([cost, cells]) => ({ cost, cells, price: 1, supply: 0 }));
}

function troopsOf({ guards }: Problem): Troop[] {
  // An even power loses nothing to rounding, so it shows the largest share.
  const share = ({ type }: Fighter) => powerAt({ type, puissance: 2 }, 0) / 2;
  return Array.from(new Set(guards.map(share)), (spent) => {
    const power = new Float64Array(LEVELS);
    for (const guard of guards) if (share(guard) === spent) power[guard.energie] += guard.puissance;
    return { spent, power };
  });
}

/** For each quart and energy, the market that earns a guard the most in the end, or `CASERNE`. */
function bestChoices(quarts: readonly Market[][], spent: number): Int8Array[] {
  const choices = quarts.map(() => new Int8Array(LEVELS).fill(CASERNE));
  let later = new Float64Array(LEVELS);
  for (let quart = quarts.length - 1; quart >= 0; quart--) {
    const earnings = new Float64Array(LEVELS).fill(later[ENERGIE_MAX]);
    for (const [index, { cost, price }] of quarts[quart].entries()) {
      for (let energie = 0; energie < LEVELS; energie++) {
        const left = energyAfter(energie, cost);
        const earned = price * (left > 0 ? 1 : spent) + later[left];
        if (earned <= earnings[energie]) continue;
        earnings[energie] = earned;
        choices[quart][energie] = index;
      }
    }
    later = earnings;
  }
  return choices;
}

/** Adds to each market's supply what a troop brings to it by its best choices. */
function sell(quarts: readonly Market[][], { spent, power }: Troop): void {
  let present = power;
  for (const [quart, choices] of bestChoices(quarts, spent).entries()) {
    const next = new Float64Array(LEVELS);
    for (let energie = 0; energie < LEVELS; energie++) {
      const market = choices[energie] === CASERNE ? null : quarts[quart][choices[energie]];
      const left = market ? energyAfter(energie, market.cost) : ENERGIE_MAX;
      if (market) market.supply += present[energie] * (left > 0 ? 1 : spent);
      next[left] += present[energie];
    }
    present = next;
  }
}

/** A defence that no plan exceeds in all its holdable cells at once, because guards must sleep. */
export function fatigueBound(problem: Problem): number {
  const quarts = Array.from({ length: problem.quarts }, (_, quart) => marketsOf(problem, quart));
  const markets = quarts.flat();
  const troops = troopsOf(problem);
  const rounds = Math.min(MAX_ROUNDS, BUDGET / (markets.length * LEVELS * troops.length));
  let bound = Number.POSITIVE_INFINITY;
  for (let round = 0; round < rounds; round++) {
    for (const troop of troops) sell(quarts, troop);
    const earned = markets.reduce((sum, { price, supply }) => sum + price * supply, 0);
    const mean = earned / markets.reduce((sum, { price, cells }) => sum + price * cells, 0);
    bound = Math.min(bound, mean);
    // Prices rise where defence is scarce and fall where it is not, by less and less.
    const pace = 0.2 * 0.005 ** (round / rounds);
    for (const market of markets) {
      const glut = market.supply / market.cells / mean - 1;
      market.price *= Math.exp(-pace * Math.min(glut, markets.length / 2, 10));
      market.supply = 0;
    }
  }
  // The margin is far wider than any error of rounding above.
  return Math.floor(bound * (1 + 1e-11));
}
