import { type Cell, distance } from "../board/cell.js";
import type { Partie } from "../partie.js";
import type { Pion } from "../pions/pion.js";
import type { Order } from "../turn/orders.js";
import { toll } from "./appraisal.js";
import { TASTES } from "./weights.js";

/** A pion as a joueur sees it: where it is going, and what meeting it later would be worth. */
interface Lure extends Cell {
  readonly worth: number;
}

const SIGHT = 9;
// Keeps the logarithm of a low vitalité from dwarfing everything else.
const CUSHION = 5;

function lures(partie: Partie, joueur: Pion, tastes: typeof TASTES): Lure[] {
  const { plateau } = partie;
  const side = 2 * SIGHT + 1;
  const seen = plateau.pions({
    x: joueur.x - SIGHT,
    y: joueur.y - SIGHT,
    width: side,
    height: side,
  });
  const found: Lure[] = [];
  for (const pion of seen) {
    if (pion.id === joueur.id) continue;
    const { x, y } = pion.destination;
    const left = joueur.vitalite - toll(joueur.force, pion);
    const gain =
      Math.log((Math.max(0, left) + pion.heritage + CUSHION) / (joueur.vitalite + CUSHION)) +
      tastes.victory +
      (pion.contends ? tastes.contender : 0);
    const still = pion.from === null && x === pion.x && y === pion.y;
    found.push({ x, y, worth: left > 0 ? Math.max(0, gain) * (still ? tastes.still : 1) : -1 });
  }
  return found;
}

function outlook(cell: Cell, around: readonly Lure[], tastes: typeof TASTES): number {
  let best = 0;
  let sum = 0;
  let threats = 0;
  for (const lure of around) {
    const gap = distance(cell, lure);
    if (gap === 0) continue;
    if (lure.worth < 0) threats += gap === 1 ? 1 : 0;
    else {
      const pull = lure.worth * tastes.fading ** (gap - 1);
      best = Math.max(best, pull);
      sum += pull;
    }
  }
  return tastes.pull * best + tastes.others * (sum - best) - tastes.threat * threats;
}

/** Each order with what it looks worth one move ahead, the best first. */
export function rate(partie: Partie, orders: readonly Order[], tastes = TASTES) {
  const joueur = partie.joueur as Pion;
  const around = lures(partie, joueur, tastes);
  const inward = tastes.centre + tastes.shelter * partie.hiver.stage;
  return orders
    .map((order) => {
      const { survival, renaissance, vitalite, victories, met } = partie.forecastAt(order);
      const health = Math.log((vitalite + CUSHION) / (joueur.vitalite + CUSHION));
      const future = outlook(order, around, tastes) + inward * partie.plateau.ring(order);
      const contends = met.some((pion) => (pion.vitalite ?? 0) > 0);
      const score =
        survival * (health + future) +
        victories * (tastes.victory + (contends ? tastes.contender : 0)) -
        (1 - survival) * tastes.death -
        renaissance * tastes.renaissance -
        (order.jump ? tastes.jump : 0);
      return { move: order.move, score };
    })
    .sort((a, b) => b.score - a.score);
}

/** The order that looks best one move ahead. */
export function greedy(partie: Partie, tastes = TASTES): string {
  if (partie.seat === null) return partie.moves()[0];
  return rate(partie, partie.orders(), tastes)[0].move;
}
