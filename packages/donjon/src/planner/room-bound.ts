import { ENERGIE_MAX, patrolsLeft, powerAt } from "../fatigue.js";
import { holdable, type Problem } from "./problem.js";

/** What a guard can bring to a cell: all its power, or what it keeps with no energy. */
interface Offer {
  power: number;
  energie: number;
  isSpent: boolean;
}

/** Some consecutive quarts: the first ones, or later ones that guards might start rested. */
interface Window {
  start: number;
  length: number;
}

/** The most quarts out of `length` that a guard can end with energy, at this cost or more. */
function freshQuarts(energie: number, cost: number, length: number): number {
  const opening = Math.min(length, patrolsLeft(energie, cost));
  // From then on, each run of patrols is paid for by a quart of sleep.
  const rest = length - opening;
  if (rest === 0) return length;
  return length - Math.max(1, Math.ceil(rest / (patrolsLeft(ENERGIE_MAX, cost) + 1)));
}

/** How many times each offer can be made within a window, to corridors of this cost or more. */
function supply(offers: readonly Offer[], cost: number, { start, length }: Window): number[] {
  const fresh = Array.from({ length: ENERGIE_MAX + 1 }, (_, e) => freshQuarts(e, cost, length));
  return offers.map(({ energie, isSpent }) => {
    const count = fresh[start === 0 ? energie : ENERGIE_MAX];
    return isSpent ? length - count : count;
  });
}

/**
 * The weakest cell of a group has at most the group's mean, and the group at most the best
 * offers that it has room for. Each group here is the few narrowest of these corridors.
 */
function boundByRoom(
  offers: readonly Offer[],
  counts: readonly number[],
  capacities: readonly number[],
  length: number,
): number {
  let bound = Number.POSITIVE_INFINITY;
  let [total, next, taken, cells] = [0, 0, 0, 0];
  for (const capacity of capacities) {
    cells += length;
    for (let room = capacity * length; room > 0 && next < offers.length; ) {
      const count = Math.min(room, counts[next] - taken);
      total += count * offers[next].power;
      room -= count;
      taken += count;
      if (taken === counts[next]) [next, taken] = [next + 1, 0];
    }
    bound = Math.min(bound, total / cells);
  }
  // A guard cannot be shared: one stronger than the mean fills a cell, and leaves the others less.
  for (let top = 0; top < next && offers[top].power * cells > total; top++) {
    if (counts[top] >= cells) break;
    total -= counts[top] * offers[top].power;
    cells -= counts[top];
  }
  return Math.min(bound, total / cells);
}

/** A defence that no plan exceeds in all its holdable cells at once, because room is limited. */
export function roomBound(problem: Problem): number {
  const { quarts, guards, costs, capacities, obstacles } = problem;
  const offers = guards
    .flatMap((guard) => [
      { power: guard.puissance, energie: guard.energie, isSpent: false },
      { power: powerAt(guard, 0), energie: guard.energie, isSpent: true },
    ])
    .filter(({ power }) => power > 0)
    .sort((a, b) => b.power - a.power);
  const lengths = new Set([1, 2, 3, quarts].filter((length) => length <= quarts));
  const windows = Array.from(lengths, (length) => ({ start: 0, length }));
  if (quarts > 1 && obstacles.includes("tired")) windows.push({ start: 1, length: quarts - 1 });

  let bound = Number.POSITIVE_INFINITY;
  for (const window of windows) {
    const narrowest = holdable(problem, window.start).sort((a, b) => capacities[a] - capacities[b]);
    for (const cost of new Set(narrowest.map((c) => Math.min(costs[c], ENERGIE_MAX)))) {
      const group = narrowest
        .filter((corridor) => costs[corridor] >= cost)
        .map((corridor) => capacities[corridor]);
      const counts = supply(offers, cost, window);
      bound = Math.min(bound, boundByRoom(offers, counts, group, window.length));
    }
  }
  // Past 2⁵³ the sums above are rounded. The margin is wider than their error.
  return Math.floor(bound * (1 + 5e-11));
}
