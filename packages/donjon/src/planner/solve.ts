import { anneal } from "./anneal.js";
import { exhaust } from "./exhaust.js";
import { fatigueBound } from "./fatigue-bound.js";
import { CASERNE, holdable, type Posts, type Problem } from "./problem.js";
import { roomBound } from "./room-bound.js";

/** A plan, and what is known of the best one. Both leave aside the cells that nobody can hold. */
export interface Solution {
  posts: Posts;
  borne: number;
  proven: boolean;
}

/** How long to anneal. Past a floor it grows in step with the plan, up to a ceiling. */
function effort({ guards, quarts }: Problem): [runs: number, steps: number] {
  const size = guards.length * quarts;
  const total = Math.min(Math.max(size * 80, 1_000_000), size * quarts * 12_000, 20_000_000);
  // With few guards, cooling again gains more than cooling more slowly.
  const steps = Math.min(total, size * Math.max(500, 2.5 * guards.length ** 2));
  return [Math.floor(total / steps), steps];
}

/** The best plan that a fixed amount of work finds. */
export function solve(problem: Problem): Solution {
  const { guards, quarts, costs } = problem;
  if (holdable(problem, quarts - 1).length === 0) {
    return { posts: new Int32Array(guards.length * quarts).fill(CASERNE), borne: 0, proven: true };
  }
  // A quick plan gives the exact search a floor, below which it need not look.
  if (guards.length <= 16 && costs.length <= 30 && quarts <= 30) {
    const isPromised = guards.length <= 6 && costs.length <= 3 && quarts <= 3;
    const [floor] = anneal(problem, 1, guards.length * quarts * 300).defences;
    const best = exhaust(problem, floor, isPromised ? Number.POSITIVE_INFINITY : 20_000_000);
    if (best) return { posts: best.posts, borne: best.defences[0], proven: true };
  }
  const { posts } = anneal(problem, ...effort(problem));
  return { posts, borne: Math.min(roomBound(problem), fatigueBound(problem)), proven: false };
}
