import { type Hand, readHand } from "../dice/hands.js";
import type { Plan } from "../dice/plan.js";
import { sets } from "../dice/sets.js";
import { crowdPlan } from "./crowd.js";
import { duel } from "./duel.js";
import type { View } from "./view.js";

/** A move of the décharge, and what it promises with the expert's play afterwards. */
export interface MoveOdds {
  move: string;
  /** The faces that stay, from the highest. */
  kept: readonly number[];
  /** The faces thrown again, from the highest. */
  thrown: readonly number[];
  /** When two players remain, the chance of winning against perfect play; otherwise `null`. */
  win: number | null;
  /** With more players, the estimated change in the mover's jetons this round; otherwise `null`. */
  change: number | null;
}

/** The expert's plan for the turn in progress, in the décharge. */
export function expertPlan(view: View): Plan {
  const { order, seat, leader, jetons, hands } = view;
  if (order.length > 2) return crowdPlan(view);
  const solved = duel(jetons[order[0]] + jetons[order[1]]);
  if (seat === leader) return solved.lead(jetons[leader]);
  return solved.reply(jetons[leader], readHand(hands[leader] ?? []).index);
}

/** Every move with the hand in play, from the best. */
export function moveOdds(view: View, hand: Hand): MoveOdds[] {
  const plan = expertPlan(view);
  const exact = view.order.length === 2;
  return plan.ranked(hand, view.relances).map((choice) => {
    const worth = plan.worth(choice, view.relances);
    return {
      move: choice.move,
      kept: sets().faces[choice.kept],
      thrown: choice.thrown,
      win: exact ? worth : null,
      change: exact ? null : 0 - worth,
    };
  });
}
