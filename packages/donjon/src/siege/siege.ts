import { Fraction, type Match, type Outcome, type Random } from "@games/core";
import { checkRandom } from "@games/core/kit";
import type { Donjon } from "../donjon.js";
import { type GameEvent, sealed } from "./events.js";
import { besieged, type Options } from "./options.js";
import { FIN, type Order, spell } from "./order.js";
import { announce, drawParties, NUITS, SCEAUX, type Threat } from "./party.js";
import { refuse } from "./refusals.js";
import { chanceOf, fewerFall, type View } from "./view.js";
import { Watch } from "./watch.js";

/** One siege: hold a dungeon for 10 nuits, with 3 sceaux, by moving its guards. */
export class Siege implements Match<View, GameEvent> {
  /** The move that ends a nuit. `Siege.move` spells the others. */
  static readonly FIN = FIN;
  /** How many sceaux a siege starts with. */
  static readonly SCEAUX = SCEAUX;

  readonly #watch: Watch;
  #nuit = 1;
  #sceaux = SCEAUX;
  #tonight: readonly Threat[];
  #tomorrow: readonly Threat[];
  #events: readonly GameEvent[];

  /** Starts a siege. The dungeon, given as data or as a `Donjon`, is copied and never changed. */
  constructor(options: Partial<Options> | { donjon: Donjon }, random: Random) {
    // `clone` comes this way too, since only a constructor can make private fields.
    if (options instanceof Siege) {
      this.#watch = options.#watch.clone();
      this.#nuit = options.#nuit;
      this.#sceaux = options.#sceaux;
      this.#tonight = options.#tonight;
      this.#tomorrow = options.#tomorrow;
      this.#events = options.#events;
      return;
    }
    this.#watch = new Watch(besieged(options));
    checkRandom(random);
    this.#tonight = drawParties(this.#watch.donjon, 1, random);
    this.#tomorrow = drawParties(this.#watch.donjon, 2, random);
    this.#events = sealed([
      this.#dusk(),
      ...scouts(1, this.#tonight),
      ...scouts(2, this.#tomorrow),
    ]);
  }

  /** The move that sends a guard to a corridor or, with none, to the caserne; legal or not. */
  static move(matricule: string, couloir: string | null = null): string {
    return spell(matricule, couloir);
  }

  /** The nuit being prepared, from 1; once over, the last that was played. */
  get nuit(): number {
    return this.#nuit;
  }

  /** How many sceaux are left. */
  get sceaux(): number {
    return this.#sceaux;
  }

  /** A copy of the dungeon as it stands. */
  get donjon(): Donjon {
    return this.#watch.donjon.clone();
  }

  /** 0, or `null` once over. */
  get seat(): number | null {
    return this.#isOver ? null : 0;
  }

  /** `null` until the end. The score is the number of nuits survived. */
  get outcome(): Outcome | null {
    if (!this.#isOver) return null;
    const won = this.#sceaux > 0;
    return { winners: won ? [0] : [], scores: [won ? this.#nuit : this.#nuit - 1] };
  }

  /** What happened in the last step. */
  get events(): readonly GameEvent[] {
    return this.#events;
  }

  get #isOver(): boolean {
    return this.#tonight.length === 0;
  }

  /** `fin`, then each guard's orders. */
  moves(): readonly string[] {
    return this.#isOver ? [] : [FIN, ...this.orders().map(({ move }) => move)];
  }

  /** The legal moves other than `fin`, taken apart: all of them, or those of one guard. */
  orders(matricule?: string): Order[] {
    const orders = this.#isOver ? [] : this.#watch.orders();
    if (matricule === undefined) return orders;
    const garde = this.#watch.donjon.garde(matricule);
    return orders.filter((order) => order.matricule === garde.matricule);
  }

  /** Plays one of `moves()`. Only `fin` draws from `random`. */
  play(move: string, random: Random): readonly GameEvent[] {
    if (this.#isOver) throw refuse("illegal-move", "over");
    this.#events = sealed(move === FIN ? this.#night(random) : [this.#watch.obey(move)]);
    return this.#events;
  }

  /** The parties, posts, energies and exact chances. */
  view(): View {
    return this.#viewOf(this.#watch);
  }

  /** The view as a legal move would leave it, short of any dice: for `fin`, the present one. */
  preview(move: string): View {
    if (this.#isOver) throw refuse("illegal-move", "over");
    const watch = this.#watch.clone();
    if (move !== FIN) watch.obey(move);
    return this.#viewOf(watch);
  }

  /** An independent copy. */
  clone(): Siege {
    return new Siege(this, undefined as never);
  }

  /** A copy, since a siege has no secret. */
  observed(): Siege {
    return this.clone();
  }

  #viewOf(watch: Watch): View {
    const status = watch.donjon.status();
    const holds: Fraction[] = [];
    const couloirs = status.couloirs.map((couloir) => {
      const party = this.#tonight.find((threat) => threat.couloir === couloir.nom);
      const hold = party?.strength.odds().atMost(couloir.nextDefence);
      if (hold) holds.push(hold);
      return Object.assign(couloir, { chance: chanceOf(hold ?? new Fraction(1)) });
    });
    return {
      nuit: this.#nuit,
      nuits: NUITS,
      sceaux: this.#sceaux,
      parties: { tonight: this.#tonight.map(announce), tomorrow: this.#tomorrow.map(announce) },
      couloirs,
      gardes: status.gardes.map((garde) => Object.assign(garde, watch.allowance(garde.matricule))),
      chances: {
        holdAll: chanceOf(fewerFall(holds, 1)),
        survive: chanceOf(fewerFall(holds, this.#sceaux)),
      },
    };
  }

  #night(random: Random): GameEvent[] {
    checkRandom(random);
    const events = this.#watch.passerQuart();
    for (const threat of this.#tonight) events.push(this.#assault(threat, random));
    if (this.#sceaux === 0 || this.#nuit === NUITS) {
      this.#tonight = this.#tomorrow = [];
      const [nuits] = (this.outcome as Outcome).scores;
      return [...events, { type: "end", won: this.#sceaux > 0, nuits }];
    }
    this.#nuit++;
    this.#tonight = this.#tomorrow;
    this.#tomorrow = drawParties(this.#watch.donjon, this.#nuit + 1, random);
    return [...events, this.#dusk(), ...scouts(this.#nuit + 1, this.#tomorrow)];
  }

  #assault({ couloir, strength }: Threat, random: Random): GameEvent {
    const defence = this.#watch.donjon.couloir(couloir).calculerPuissanceDefensiveTotale();
    const { total, dice } = strength.roll(random);
    const held = total <= defence;
    if (!held && this.#sceaux > 0) this.#sceaux--;
    return {
      type: "assault",
      couloir,
      strength: String(strength),
      dice: dice.map(({ value }) => value),
      total,
      defence,
      held,
      sceaux: this.#sceaux,
    };
  }

  #dusk(): GameEvent {
    return { type: "dusk", nuit: this.#nuit, sceaux: this.#sceaux };
  }
}

function scouts(nuit: number, threats: readonly Threat[]): GameEvent[] {
  return threats.map((threat) => ({ type: "scouts", nuit, party: announce(threat) }));
}
