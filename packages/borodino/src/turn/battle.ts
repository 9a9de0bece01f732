import { type Cell, cellKey } from "../board/cell.js";
import { CellIndex } from "../board/cell-index.js";
import { stageOn } from "../board/hiver.js";
import { Plateau, type Terrain } from "../board/plateau.js";
import type { Scent } from "../board/scent.js";
import type { Kind } from "../pions/kind.js";
import type { Pion } from "../pions/pion.js";
import type { Difficulty } from "../setup/difficulty.js";
import type { Ending, GameEvent } from "./events.js";

/** What never changes during a game. */
export interface Settings {
  readonly size: number;
  readonly players: number;
  readonly difficulty: Difficulty;
  readonly dice: boolean;
  readonly period: number;
  /** The kinds in play. */
  readonly kinds: readonly Kind[];
  /** The first word of each order that jumps. */
  readonly jumpOrders: readonly string[];
}

/** The mutable position behind a `Partie`. It never leaves this package. */
export class Battle implements Terrain {
  readonly settings: Settings;
  readonly size: number;
  readonly plateau: Plateau = new Plateau(this);
  scores: number[];
  scents: readonly Scent[] = [];
  ending: Ending | null = null;
  /** What the present step has caused so far. */
  events: GameEvent[] = [];
  /** Who died during the last turn, for animations. The dead never change, so copies share them. */
  fallen: readonly Pion[] = [];
  /** Whether pions that contend were left out of this copy, so that nobody can win in it. */
  partial = false;
  #tour = 0;
  #stage = 0;
  #pions: readonly Pion[] = [];
  #joueurs: readonly Pion[] = [];
  #occupants: CellIndex<Pion> | null = null;
  #arrivals: CellIndex<Pion> | null = null;

  constructor(settings: Settings, pions: readonly Pion[], tour: number) {
    this.settings = settings;
    this.size = settings.size;
    this.scores = new Array(settings.players).fill(0);
    this.pions = pions;
    this.tour = tour;
  }

  get tour(): number {
    return this.#tour;
  }

  set tour(tour: number) {
    this.#tour = tour;
    this.#stage = stageOn(tour, this.settings.period);
  }

  get stage(): number {
    return this.#stage;
  }

  /** The living, by number. */
  get pions(): readonly Pion[] {
    return this.#pions;
  }

  set pions(pions: readonly Pion[]) {
    this.#pions = pions;
    // Joueurs are numbered first.
    this.#joueurs = pions.slice(0, this.settings.players).filter(({ seat }) => seat !== null);
    this.forgetCells();
  }

  /** The living joueurs, by seat. */
  get joueurs(): readonly Pion[] {
    return this.#joueurs;
  }

  /** The pions by their present cell. */
  get occupants(): CellIndex<Pion> {
    this.#occupants ??= new CellIndex(this.#pions, this.#pions.map(cellKey));
    return this.#occupants;
  }

  /** The pions by their destination, with every joueur staying. */
  get arrivals(): CellIndex<Pion> {
    this.#arrivals ??= new CellIndex(
      this.#pions,
      this.#pions.map((pion) => cellKey(pion.destination)),
    );
    return this.#arrivals;
  }

  at(cell: Cell): Pion | undefined {
    return this.occupants.at(cell)[0];
  }

  /** To be called once pions have moved. Each index is built again only if it is needed. */
  forgetCells(): void {
    this.#occupants = null;
    this.#arrivals = null;
  }

  /** An independent copy, with only the pions that `keeps` accepts if it is given. */
  clone(keeps?: (pion: Pion) => boolean): Battle {
    const kept = keeps ? this.#pions.filter(keeps) : this.#pions;
    const copy = new Battle(
      this.settings,
      kept.map((pion) => pion.clone()),
      this.#tour,
    );
    copy.scores = this.scores.slice();
    copy.scents = this.scents;
    copy.ending = this.ending;
    copy.events = this.events;
    copy.fallen = this.fallen;
    copy.partial = this.partial || (!!keeps && this.#pions.some((p) => p.contends && !keeps(p)));
    return copy;
  }
}
