import type { Donjon } from "../donjon.js";
import { ENERGIE_MAX, energyAfter, type Fighter, powerAt } from "../fatigue.js";
import type { Unholdable } from "./plan.js";

/** The post of a guard that sleeps. */
export const CASERNE = -1;

/** A guard, as the planner sees it. */
export interface Guard extends Fighter {
  readonly energie: number;
}

/** A dungeon to plan, with its guards and corridors known by their indexes. */
export interface Problem {
  readonly quarts: number;
  readonly guards: readonly Guard[];
  /** The cost of a patrol in each corridor. */
  readonly costs: readonly number[];
  /** Each corridor's capacity, and no more than there are guards. */
  readonly capacities: readonly number[];
}

/** Where each guard stands in each quart: `posts[quart][guard]` is a corridor, or `CASERNE`. */
export type Posts = Int32Array[];

/** The numbers of a dungeon that matter to a plan. Its present posts do not. */
export function problemOf({ couloirs, gardes }: Donjon, quarts: number): Problem {
  return {
    quarts,
    guards: gardes.map(({ type, puissance, energie }) => ({ type, puissance, energie })),
    costs: couloirs.map(({ patrolCost }) => patrolCost),
    capacities: couloirs.map(({ capaciteMaximale }) => Math.min(capaciteMaximale, gardes.length)),
  };
}

/** A guard's energy after a quart at this post. */
export function energyAt(problem: Problem, post: number, energie: number): number {
  return post === CASERNE ? ENERGIE_MAX : energyAfter(energie, problem.costs[post]);
}

/** For each corridor, why nobody can hold it in the first quart, or `null` if somebody can. */
export function obstacles({ guards, costs, capacities }: Problem): (Unholdable["reason"] | null)[] {
  const able = guards.filter((guard) => guard.puissance > 0);
  const tireless = able.some((guard) => powerAt(guard, 0) > 0);
  const freshest = able.reduce((most, { energie }) => Math.max(most, energie), 0);
  return costs.map((cost, corridor) => {
    if (able.length === 0) return "no-power";
    if (capacities[corridor] === 0) return "no-room";
    if (tireless || energyAfter(freshest, cost) > 0) return null;
    return energyAfter(ENERGIE_MAX, cost) > 0 ? "tired" : "exhausting";
  });
}

/** Whether some plan defends, in this quart, a corridor that has this obstacle. */
export function isHoldable(obstacle: Unholdable["reason"] | null, quart: number): boolean {
  return obstacle === null || (obstacle === "tired" && quart > 0);
}
