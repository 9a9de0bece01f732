import { integerOption, readOptions } from "@games/core/kit";
import { Donjon } from "../donjon.js";
import { powerAt } from "../fatigue.js";
import { refuse } from "../refusals.js";
import { instance } from "../values.js";
import type { Plan, PlannedCouloir, PlannedQuart, PlanOptions, Weakest } from "./plan.js";
import {
  CASERNE,
  energyAt,
  isHoldable,
  obstacles,
  type Posts,
  type Problem,
  problemOf,
} from "./problem.js";
import { solve } from "./solve.js";

const MAX_QUARTS = 1000;
/** A plan names every guard and corridor in every quart; this many names still fit in memory. */
const MAX_NAMES = 3_000_000;

function readQuarts(options: unknown, names: number): number {
  const { quarts = 7 } = readOptions(options, ["quarts"]);
  const received = integerOption("quarts", quarts, 1, MAX_QUARTS);
  const max = Math.max(1, Math.floor(MAX_NAMES / names));
  if (received > max) throw refuse("invalid-option", "plan-too-large", { received, max });
  return received;
}

function describe({ couloirs, gardes }: Donjon, problem: Problem, posts: Posts): PlannedQuart[] {
  const energies = gardes.map(({ energie }) => energie);
  return posts.map((row) => {
    const planned = couloirs.map(
      ({ nom }): PlannedCouloir => ({ nom, gardes: [], puissanceDefensive: 0 }),
    );
    const caserne: string[] = [];
    for (const [index, garde] of gardes.entries()) {
      const post = row[index];
      energies[index] = energyAt(problem, post, energies[index]);
      if (post === CASERNE) caserne.push(garde.matricule);
      else {
        planned[post].gardes.push(garde.matricule);
        planned[post].puissanceDefensive += powerAt(garde, energies[index]);
      }
    }
    return { couloirs: planned, caserne };
  });
}

/**
 * Plans who stands where in each quart, so that the weakest defence of any corridor in any quart
 * is as strong as can be, then the next weakest, and so on. It leaves the dungeon unchanged, and
 * one dungeon always gets one plan: its effort is counted in steps, never in time.
 */
export function planifier(donjon: Donjon, options?: PlanOptions): Plan {
  const { couloirs, gardes } = instance(donjon, Donjon, "Donjon");
  const problem = problemOf(donjon, readQuarts(options, couloirs.length + gardes.length));
  const { posts, borne, proven } = solve(problem);
  const quarts = describe(donjon, problem, posts);

  const reasons = obstacles(problem);
  const unholdable = couloirs.flatMap(({ nom, patrolCost }, index) => {
    const reason = reasons[index];
    return reason ? [{ nom, reason, patrolCost }] : [];
  });
  let weakest: Weakest | null = null;
  for (const [quart, planned] of quarts.entries()) {
    for (const [index, { nom, puissanceDefensive }] of planned.couloirs.entries()) {
      if (!isHoldable(reasons[index], quart)) continue;
      if (weakest && weakest.puissanceDefensive <= puissanceDefensive) continue;
      weakest = { quart, couloir: nom, puissanceDefensive, borne };
    }
  }
  const overall = unholdable.length === 0 ? weakest : null;
  return {
    quarts,
    minimum: overall?.puissanceDefensive ?? 0,
    borne: overall?.borne ?? 0,
    proven,
    weakest,
    unholdable,
  };
}
