import { RELANCES } from "../dice/hands.js";
import { Plan } from "../dice/plan.js";
import { greedyPlan } from "./greedy.js";
import { type RankedHand, rank, rankedHands, ranking, stake } from "./ranking.js";
import type { View } from "./view.js";

/** How a player who has yet to throw is expected to do. */
interface Model {
  /** By strength: the chance of ending below it, a tie counting for half. */
  below: number[];
  /** For each value in jetons, rising: its strongest hand, and the chance of doing no better. */
  tiers: { top: RankedHand; atMost: number }[];
}

const models: Model[] = [];

function model(relances: number): Model {
  if (models[relances]) return models[relances];
  const chances = greedyPlan().finalHands(relances);
  const rising = ranking().reverse();
  const made: Model = { below: [], tiers: [] };
  let atMost = 0;
  for (const top of rising) {
    const chance = chances[rankedHands().indexOf(top)];
    made.below.push(atMost + chance / 2);
    atMost += chance;
    if (rising[top.strength + 1]?.jetons !== top.jetons) made.tiers.push({ top, atMost });
  }
  models[relances] = made;
  return made;
}

/** The chance of coming out at one end of the finished hands, `side` being 1 for the top. */
function outranks(hand: RankedHand, finished: readonly RankedHand[], side: 1 | -1): number {
  let tied = 1;
  for (const other of finished) {
    if (side * other.strength > side * hand.strength) return 0;
    if (other === hand) tied++;
  }
  return 1 / tied;
}

/**
 * The expert's plan among three players or more: shed the most jetons in this round, on average.
 * In a fair game the chance of losing is close to one's share of the jetons, so little is lost by
 * looking no further. Those who play later are taken to play as `greedy` does.
 */
export function crowdPlan({ order, seat, jetons, hands, throws, best, worst }: View): Plan {
  const turn = order.indexOf(seat ?? order[0]);
  const handAt = (at: number) => rank(hands[at] ?? []);
  const finished = order.slice(0, turn).map(handAt);
  const later = order.slice(turn + 1).map((at) => jetons[at]);
  const leading = best === null ? null : { hand: handAt(best), jetons: jetons[best] };
  const trailing = worst === null ? null : handAt(worst);

  /** What the worst hand is handed, when the best of the later hands is worth as much as `top`. */
  const received = (hand: RankedHand, top: RankedHand) => {
    if (leading && leading.hand.jetons >= top.jetons) {
      return Math.min(stake(leading.hand, hand), leading.jetons);
    }
    let sum = 0;
    for (const held of later) sum += Math.min(stake(top, hand), held);
    return sum / later.length;
  };

  const shed = (hand: RankedHand, { below, tiers }: Model) => {
    const under = below[hand.strength];
    const given = Math.min(stake(hand, trailing ?? hand), jetons[order[turn]]);
    const gain = outranks(hand, finished, 1) * power(under, later.length) * given;
    const last = outranks(hand, finished, -1);
    let loss = 0;
    let counted = 0;
    for (const { top, atMost } of tiers) {
      if (last === 0 || counted === 1) break;
      // The chance that every later hand beats this one, and none is above this tier.
      const within = power(Math.max(atMost - under, 0), later.length);
      loss += last * (within - counted) * received(hand, top);
      counted = within;
    }
    return gain - loss;
  };

  return new Plan((hand, unused) =>
    shed(rankedHands()[hand], model(turn === 0 ? RELANCES - unused : throws - 1)),
  );
}

// Engines may round `**` differently, and a bot must choose alike on all of them.
function power(base: number, exponent: number): number {
  let product = 1;
  for (let i = 0; i < exponent; i++) product *= base;
  return product;
}
