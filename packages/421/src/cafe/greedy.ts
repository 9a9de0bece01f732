import { EXACT, Plan } from "../dice/plan.js";
import { rankedHands } from "./ranking.js";

let memo: Plan | undefined;

/** The plan that makes a hand worth the most jetons on average, whatever the others hold. */
export function greedyPlan(): Plan {
  memo ??= new Plan((hand) => rankedHands()[hand].jetons * EXACT);
  return memo;
}
