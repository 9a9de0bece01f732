import { Rng } from "@games/core";
import { compare, sortFew } from "./leximin.js";
import { type Candidate, holdableCells, type Problem } from "./problem.js";
import { chance, early, propose } from "./propose.js";
import { Rota } from "./rota.js";

/** How forgiving the search is, in points of defence. */
interface Temper {
  /** The typical loss that it accepts. */
  heat: number;
  /** How far above the weakest changed cell another still counts. */
  blur: number;
}

/** The temper at some point of a cooling, from 0 to 1; `null` in the last tenth. */
function temperAt(progress: number, typicalPower: number): Temper | null {
  const cooled = progress / 0.9;
  if (cooled >= 1) return null;
  return { heat: typicalPower * 0.1 * 0.02 ** cooled, blur: typicalPower * 0.3 * 0.33 ** cooled };
}

/**
 * Judges a draft by a smoothed minimum of the cells that it changes. Looking at those alone
 * lets the strong cells of a dungeon improve while the weakest is stuck.
 */
function isTolerable(rota: Rota, cells: readonly number[], temper: Temper, rng: Rng): boolean {
  const { defences, gains } = rota;
  const { heat, blur } = temper;
  let lowest = Number.POSITIVE_INFINITY;
  for (const cell of cells) lowest = Math.min(lowest, defences[cell]);
  let before = 0;
  let after = 0;
  for (const cell of cells) {
    before += Math.exp((lowest - defences[cell]) / blur);
    after += Math.exp((lowest - defences[cell] - gains[cell]) / blur);
  }
  return after <= before || blur * Math.log(after / before) <= -heat * Math.log(chance(rng));
}

/** Judges a draft by the planner's true order. */
function isNoWorse({ defences, gains }: Rota, cells: readonly number[]): boolean {
  const before = sortFew(cells.map((cell) => defences[cell]));
  const after = sortFew(cells.map((cell) => defences[cell] + gains[cell]));
  return compare(after, before) >= 0;
}

/** A good plan by simulated annealing, cooled `runs` times over, in `steps` steps each. */
export function anneal(problem: Problem, runs: number, steps: number): Candidate {
  const { guards, quarts } = problem;
  const rota = new Rota(problem);
  const { defences } = rota;
  const rng = new Rng(0);
  const cells = holdableCells(problem);
  const typicalPower = guards[guards.length >> 1].puissance;
  // Sorting the cells and copying the plan cost about one step for each of a round's steps.
  const round = guards.length * quarts + cells.length;
  const rounds = Math.max(10, Math.ceil(steps / round));
  let best: Candidate = { posts: rota.posts(), defences: cells.map(() => 0) };
  for (let done = 0; done < runs * rounds; done++) {
    const temper = temperAt((done % rounds) / rounds, typicalPower);
    for (let step = 0; step < round; step++) {
      propose(problem, rota, cells[early(rng, cells.length)], rng);
      const changed = rota.weigh();
      rota.settle(temper ? isTolerable(rota, changed, temper, rng) : isNoWorse(rota, changed));
    }
    const sorted = cells.sort((a, b) => defences[a] - defences[b]).map((cell) => defences[cell]);
    if (compare(sorted, best.defences) > 0) best = { posts: rota.posts(), defences: sorted };
  }
  return best;
}
