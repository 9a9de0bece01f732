import { type Cell, distance, squareAround } from "../board/cell.js";
import type { Partie } from "../partie.js";
import type { Pion } from "../pions/pion.js";
import type { Order } from "../turn/orders.js";
import { TASTES, type Tastes } from "./tastes.js";
import { toll } from "./toll.js";

/** An order, and what it looks worth one move ahead. */
export interface Rating {
  readonly move: string;
  readonly jump: string | null;
  readonly score: number;
  readonly survival: number;
}

/** Another pion as a joueur sees it, on the cell where it is going. */
interface Lure extends Cell {
  /** The gain of its being gone, whoever beats it. */
  readonly riddance: number;
  /** The rough gain of beating it, or `null` if it would win. */
  readonly worth: number | null;
  readonly pull: number;
}

/** How far a bot looks, in each direction: the whole of a standard plateau. */
export const SIGHT = 9;

/** One joueur's judgement of one position. */
class Appraisal {
  readonly #partie: Partie;
  readonly #joueur: Pion;
  readonly #tastes: Tastes;
  /** What any victory is worth, for its point of force. */
  readonly #victory: number;
  /** What removing a foe is worth, for bringing the end nearer. */
  readonly #urgency: number;
  readonly #lures: readonly Lure[];

  constructor(partie: Partie, tastes: Tastes) {
    const joueur = partie.joueur as Pion;
    this.#partie = partie;
    this.#joueur = joueur;
    this.#tastes = tastes;
    const area = squareAround(joueur, SIGHT);
    const others = partie.plateau.pions(area).filter(({ id }) => id !== joueur.id);
    const foes = Math.max(1, others.filter((pion) => pion.contends).length);
    this.#victory = (tastes.force / (joueur.force + 1)) * (foes / (foes + tastes.lastFew));
    this.#urgency = tastes.contender + (tastes.finish * (1 + partie.hiver.stage)) / foes;
    this.#lures = others.map((pion) => this.#lure(pion));
  }

  rate(order: Order): Rating {
    const tastes = this.#tastes;
    const { survival, renaissance, vitalite, victories } = this.#partie.forecastAt(order);
    const cost = (1 - survival) * tastes.death + renaissance * tastes.renaissance;
    const gain = this.#gain(vitalite, victories) + this.#outlook(order);
    const score = survival * gain - cost - (order.jump ? tastes.jump : 0);
    return { move: order.move, jump: order.jump, score, survival };
  }

  /** Whether a jump might beat this score. It spares most jumps the cost of a forecast. */
  mayBeat(jump: Order, score: number): boolean {
    const needed = score + this.#tastes.jump / 2;
    return (
      needed < 0 ||
      this.#lures.some((lure) => distance(lure, jump) === 0 && (lure.worth ?? 0) > needed)
    );
  }

  #gain(vitalite: number, victories: number): number {
    const { cushion } = this.#tastes;
    const health = Math.log((vitalite + cushion) / (this.#joueur.vitalite + cushion));
    return health + victories * this.#victory;
  }

  #lure(pion: Pion): Lure {
    const tastes = this.#tastes;
    const { x, y } = pion.destination;
    const { vitalite, force } = this.#joueur;
    const left = vitalite - tastes.caution * toll(force, pion);
    const fought = pion.contends && pion.force < Infinity;
    const riddance =
      (fought ? this.#urgency + tastes.menace * pion.force : 0) + tastes.denial * pion.heritage;
    if (left <= 0) return { x, y, riddance, worth: null, pull: 0 };
    const worth = Math.max(0, this.#gain(left + pion.heritage, 1) + riddance);
    const still = !pion.from && x === pion.x && y === pion.y;
    return { x, y, riddance, worth, pull: worth * (still ? tastes.stillPull : tastes.pull) };
  }

  /** What a cell is worth beyond its own combat: the prey and the threats nearby, and the winter. */
  #outlook(cell: Cell): number {
    const { fading, others, threat, centre, shelter } = this.#tastes;
    const { plateau, hiver } = this.#partie;
    let value = (centre + shelter * hiver.stage) * plateau.ring(cell);
    let best = 0;
    for (const lure of this.#lures) {
      const gap = distance(cell, lure);
      if (gap === 0) value += lure.riddance;
      else if (lure.worth === null) value -= gap === 1 ? threat : 0;
      else {
        const pull = lure.pull / (1 + fading * (gap - 1));
        value += others * Math.min(best, pull);
        best = Math.max(best, pull);
      }
    }
    return value + best;
  }
}

/** The next joueur's steps, and its jumps that come within `slack` of them, the best first. */
export function rate(partie: Partie, tastes: Tastes, slack = 0): Rating[] {
  const appraisal = new Appraisal(partie, tastes);
  const ratings: Rating[] = [];
  let best = -Infinity;
  for (const order of partie.orders()) {
    if (order.jump && !appraisal.mayBeat(order, best - slack)) continue;
    const rating = appraisal.rate(order);
    ratings.push(rating);
    best = Math.max(best, rating.score);
  }
  return ratings.sort((a, b) => b.score - a.score);
}

/** The order that looks best one move ahead. */
export function greedy(partie: Partie, tastes = TASTES): string {
  return partie.seat === null ? partie.moves()[0] : rate(partie, tastes)[0].move;
}
