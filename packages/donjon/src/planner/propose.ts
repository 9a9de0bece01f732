import type { Rng } from "@games/core";
import { CASERNE, type Problem } from "./problem.js";
import type { Rota } from "./rota.js";

/** How many quarts on each side a trade of places may also cover. */
const REACH = 6;

/** A number from 0 up to 1, in half the time of `rng.float()`. */
export function chance(rng: Rng): number {
  return rng.uint32() / 2 ** 32;
}

/** An index below `length`. The first ones come up often, even in a very long list. */
export function early(rng: Rng, length: number): number {
  const u = chance(rng);
  return Math.floor(length * (chance(rng) < 0.3 ? u * u * u * u : u));
}

/** Drafts a random change that might strengthen a cell, and that overfills no corridor. */
export function propose(problem: Problem, rota: Rota, cell: number, rng: Rng): void {
  const { quarts, guards, costs, capacities } = problem;
  const quart = Math.floor(cell / costs.length);
  const corridor = cell % costs.length;
  const members = rota.members[cell];
  if (members.length === 0 || (members.length < capacities[corridor] && chance(rng) < 0.35)) {
    rota.propose(early(rng, guards.length), quart, corridor);
    return;
  }
  const member = members[rng.int(0, members.length - 1)];
  if (quarts > 1 && chance(rng) < 0.08) {
    // A rest beforehand may save it from exhaustion here; a rest now may help a later cell.
    rota.propose(member, Math.max(0, quart - rng.int(0, 2)), CASERNE);
    return;
  }
  // Trading with a guard of nearly the same power makes the fine adjustments.
  const span = 2 + Math.floor(guards.length / 20);
  const other =
    chance(rng) < 0.35
      ? rng.int(Math.max(0, member - span), Math.min(guards.length - 1, member + span))
      : early(rng, guards.length);
  // Trading several quarts at once keeps each guard's rhythm of patrols and sleep.
  const isWide = quarts > 1 && chance(rng) < 0.35;
  const first = isWide ? Math.max(0, quart - rng.int(0, REACH)) : quart;
  const last = isWide ? Math.min(quarts - 1, quart + rng.int(0, REACH)) : quart;
  for (let at = first; at <= last; at++) {
    rota.propose(member, at, rota.post(other, at));
    rota.propose(other, at, rota.post(member, at));
  }
}
