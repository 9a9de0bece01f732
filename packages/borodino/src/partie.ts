import type { Match, Outcome, Random } from "@games/core";
import { checkRandom, show } from "@games/core/kit";
import { type Area, type Cell, distance } from "./board/cell.js";
import { type Hiver, hiverOn } from "./board/hiver.js";
import type { Plateau } from "./board/plateau.js";
import { showCell } from "./board/show-cell.js";
import { type Forecast, type Prospect, prospect } from "./forecast/forecast.js";
import type { Kind } from "./pions/kind.js";
import type { Pion } from "./pions/pion.js";
import { refuse } from "./refusals.js";
import { type Options, readGameOptions } from "./setup/options.js";
import { STANDARD } from "./setup/ruleset.js";
import { Battle } from "./turn/battle.js";
import { winners } from "./turn/ending.js";
import { type Ending, type GameEvent, seal } from "./turn/events.js";
import { openTurn } from "./turn/opening.js";
import { CONTINUE, jumps, type Order, obey, readOrder, steps } from "./turn/orders.js";
import { resolveTurn } from "./turn/resolution.js";
import { startBattle } from "./turn/start.js";
import {
  type Census,
  census,
  kindView,
  pionView,
  type SeatView,
  type Trip,
  trips,
  type View,
} from "./view.js";

/** One game of Borodino. */
export class Partie implements Match<View, GameEvent> {
  readonly #battle: Battle;
  /** The orders given so far this turn, by the living joueurs in turn. They are the only secret. */
  #orders: readonly Order[] = [];

  /** Deals a game with the standard kinds. `createGame` starts games with others. */
  constructor(options: Partial<Options>, random: Random);
  /** @internal */
  constructor(battle: Battle);
  constructor(source: Partial<Options> | Battle, random?: Random) {
    this.#battle =
      source instanceof Battle
        ? source
        : startBattle(readGameOptions(source, STANDARD), STANDARD, random as Random);
  }

  /** The seat that gives the next order; `null` once over, or with no joueur. */
  get seat(): number | null {
    return this.#next?.seat ?? null;
  }

  /** A copy of the joueur that gives the next order, or `null`. */
  get joueur(): Pion | null {
    return this.#next?.clone() ?? null;
  }

  /** `null` until the game is over. A score is the number of combats won. */
  get outcome(): Outcome | null {
    const battle = this.#battle;
    return battle.ending && { winners: winners(battle), scores: [...battle.scores] };
  }

  /** Why the game ended, or `null` while it goes on. */
  get ending(): Ending | null {
    return this.#battle.ending;
  }

  /** What the last move caused: nothing, unless it completed a turn. */
  get events(): readonly GameEvent[] {
    const { events } = this.#battle;
    if (!Object.isFrozen(events)) events.forEach(seal);
    return Object.freeze(events);
  }

  /** The present turn, from 1. */
  get tour(): number {
    return this.#battle.tour;
  }

  /** The board: pions, cold and scents. */
  get plateau(): Plateau {
    return this.#battle.plateau;
  }

  /** The winter stage, and when the next one comes. */
  get hiver(): Hiver {
    const { tour, settings } = this.#battle;
    return hiverOn(tour, settings.period, settings.size);
  }

  /** Whether each seat is alive, and its score. */
  get seats(): SeatView[] {
    const { scores, joueurs } = this.#battle;
    return scores.map((score, seat) => ({ alive: joueurs.some((j) => j.seat === seat), score }));
  }

  /** The kinds that the game started with, for a legend. */
  get kinds(): readonly Kind[] {
    return this.#battle.settings.kinds;
  }

  get #next(): Pion | undefined {
    return this.#battle.ending ? undefined : this.#battle.joueurs[this.#orders.length];
  }

  /** The legal moves: the steps, then the jumps. With no joueur, `continuer`. */
  moves(): readonly string[] {
    if (this.#battle.ending) return [];
    return this.#next ? this.orders().map(({ move }) => move) : [CONTINUE];
  }

  /** The next joueur's legal moves, each with its destination. Cheaper than `forecast()`. */
  orders(): Order[] {
    const joueur = this.#next;
    return joueur ? steps(this.#battle, joueur).concat(jumps(this.#battle, joueur)) : [];
  }

  /** What each legal order leads to, in the order of `moves()`. Rivals are taken to stay. */
  forecast(): Forecast[] {
    const joueur = this.#next as Pion;
    return this.orders().map((order) => ({ ...order, ...prospect(this.#battle, joueur, order) }));
  }

  /** The forecast for any one cell, in reach or not, as if the next joueur moved there. */
  forecastAt(cell: Cell): Prospect {
    const joueur = this.#next;
    if (!joueur) throw refuse("invalid-argument", "no-joueur");
    if (!cell || !this.plateau.contains(cell)) {
      const last = this.#battle.size - 1;
      throw refuse("invalid-argument", "cell", { received: showCell(cell), last });
    }
    return prospect(this.#battle, joueur, { x: cell.x, y: cell.y, jump: null });
  }

  /** Gives the next joueur's order. The last one plays the turn out and opens the next. */
  play(move: string, random: Random): readonly GameEvent[] {
    const battle = this.#battle;
    const joueur = this.#next;
    checkRandom(random);
    if (battle.ending) throw refuse("illegal-move", "over", { received: show(move) });
    if (joueur) this.#orders = [...this.#orders, readOrder(battle, joueur, move)];
    else if (move !== CONTINUE) {
      throw refuse("illegal-move", "unknown", { received: show(move), allowed: [CONTINUE] });
    }
    battle.events = [];
    if (this.#next) return this.events;
    for (const [i, order] of this.#orders.entries()) obey(battle.joueurs[i], order);
    this.#orders = [];
    resolveTurn(battle, random);
    if (!battle.ending) openTurn(battle, random);
    return this.events;
  }

  /** How many pions are alive, in all and by kind. */
  census(): Census {
    return census(this.#battle);
  }

  /** Who moved or died during the last turn played out: everywhere, or in an area. */
  trips(area?: Area): Trip[] {
    return trips(this.#battle, area);
  }

  /** Everything public, as JSON. With an area, `pions` holds only those that stand in it. */
  view(area?: Area): View {
    const { settings, tour, pions, scents, ending } = this.#battle;
    return {
      size: settings.size,
      tour,
      difficulty: settings.difficulty,
      dice: settings.dice,
      ...this.hiver,
      seats: this.seats,
      kinds: settings.kinds.map(kindView),
      pions: (area ? this.plateau.pions(area) : pions).map(pionView),
      scents: scents.map((scent) => ({ ...scent })),
      forecast: this.forecast(),
      ending,
    };
  }

  /** An independent copy. */
  clone(): Partie {
    const copy = new Partie(this.#battle.clone());
    copy.#orders = this.#orders;
    return copy;
  }

  /** A copy in which the orders already given have become `rester`. */
  observed(): Partie {
    const copy = this.clone();
    copy.#orders = this.#orders.map((_, i) => steps(this.#battle, this.#battle.joueurs[i])[0]);
    return copy;
  }

  /**
   * A copy to search in: only the pions within `reach` of the next joueur, and no order given yet,
   * so that it is the first living seat's turn. It cannot be won if a contender was left out.
   */
  surroundings(reach: number): Partie {
    const joueur = this.#next;
    if (!joueur) throw refuse("invalid-argument", "no-joueur");
    return new Partie(this.#battle.clone((p) => p === joueur || distance(p, joueur) <= reach));
  }
}
