import type { Cell } from "../board/cell.js";
import type { Ability, Power } from "./ability.js";
import type { Figures, Kind } from "./kind.js";

/** What a pion is made from. */
export interface PionState extends Cell, Figures {
  readonly id: number;
  readonly kind: Kind;
  readonly seat?: number | null;
  readonly startingVitalite?: number;
  readonly powers?: readonly Power[];
}

const NO_POWERS: readonly Power[] = /* @__PURE__ */ Object.freeze([]);

/** One piece. A `Partie` hands out copies, so changing one changes no game. */
export class Pion implements Cell, Figures {
  /** Its number, for the whole game. A joueur's is its seat. */
  readonly id: number;
  readonly kind: Kind;
  /** `null` for a méchant. */
  readonly seat: number | null;
  /** The vitalité that a renaissance gives back. */
  readonly startingVitalite: number;
  x: number;
  y: number;
  vitalite: number;
  force: number;
  heritage: number;
  /** The abilities that it can still use. Replaced and never edited, so that copies share it. */
  powers: readonly Power[];
  // Plain numbers rather than cells: nothing to allocate at each turn, nor to share with a copy.
  #toX = -1;
  #toY = -1;
  #fromX = -1;
  #fromY = -1;
  #jump: Ability | null = null;

  constructor(state: PionState) {
    this.id = state.id;
    this.kind = state.kind;
    this.seat = state.seat ?? null;
    this.startingVitalite = state.startingVitalite ?? state.vitalite;
    this.x = state.x;
    this.y = state.y;
    this.vitalite = state.vitalite;
    this.force = state.force;
    this.heritage = state.heritage;
    this.powers = state.powers ?? NO_POWERS;
  }

  /** The name of its kind. */
  get type(): string {
    return this.kind.name;
  }

  /** One ASCII character. Rival joueurs show their seat, from 1. */
  get glyph(): string {
    return this.kind.glyph;
  }

  /** Where a méchant is bound to go this turn, its own cell if it stays. `null` for a joueur. */
  get intention(): Cell | null {
    return this.#toX < 0 ? null : { x: this.#toX, y: this.#toY };
  }

  /** Where it will stand once all have moved, if it has no other plan than its intention. */
  get destination(): Cell {
    const stays = this.#toX < 0;
    return { x: stays ? this.x : this.#toX, y: stays ? this.y : this.#toY };
  }

  /** The name of the ability that its intention uses, or `null` for an ordinary move. */
  get jump(): string | null {
    return this.#jump?.name ?? null;
  }

  /** The cell that its last move left, or `null` if it stayed. */
  get from(): Cell | null {
    return this.#fromX < 0 ? null : { x: this.#fromX, y: this.#fromY };
  }

  /** Whether it stands between another joueur and victory. */
  get contends(): boolean {
    return this.seat !== null || this.kind.beatable;
  }

  /** How many charges of an ability it has left. */
  charges(ability: string): number {
    return this.powers.find((power) => power.ability.name === ability)?.charges ?? 0;
  }

  /** An independent copy. */
  clone(): Pion {
    const copy = new Pion(this);
    copy.#toX = this.#toX;
    copy.#toY = this.#toY;
    copy.#fromX = this.#fromX;
    copy.#fromY = this.#fromY;
    copy.#jump = this.#jump;
    return copy;
  }

  /** @internal Binds it to a destination, reached by an ability or by an ordinary move. */
  intend({ x, y }: Cell, jump: Ability | null = null): void {
    this.#toX = x;
    this.#toY = y;
    this.#jump = jump;
  }

  /** @internal Carries out its intention. */
  advance(): void {
    const { x, y } = this.destination;
    const moves = x !== this.x || y !== this.y;
    this.#fromX = moves ? this.x : -1;
    this.#fromY = moves ? this.y : -1;
    this.x = x;
    this.y = y;
    if (this.#jump) this.spend(this.#jump);
    this.#toX = -1;
    this.#jump = null;
  }

  /** @internal Pays for one use of an ability. */
  spend(ability: Ability): void {
    if (ability.free) return;
    const powers = this.powers.map((power) =>
      power.ability === ability ? Object.freeze({ ability, charges: power.charges - 1 }) : power,
    );
    this.powers = Object.freeze(powers.filter(({ charges }) => charges > 0));
  }
}
