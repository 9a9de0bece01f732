import type { Des } from "../dice/hands.js";

/** What can happen in a solo game. `lancer` always counts from 1. */
export type GameEvent =
  /** A lancer's first throw. */
  | { type: "lancer"; lancer: number; lancers: number; des: Des }
  /** The faces in `thrown` were thrown again, which gave `des` and leaves `relances`. */
  | { type: "relance"; lancer: number; thrown: readonly number[]; des: Des; relances: number }
  /** A lancer ended on `des`: the points moved by `change`, to `points`. */
  | { type: "score"; lancer: number; des: Des; gagnant: boolean; change: number; points: number }
  /** The game ended, with `unplayed` lancers to go if the points ran out. */
  | { type: "end"; points: number; capital: number; unplayed: number };
