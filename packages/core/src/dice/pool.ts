import { type Condition, passes } from "./condition.js";
import { MAX_EXPLOSIONS } from "./limits.js";

/** Keep or drop the highest or lowest `count` dice. */
export interface Selection {
  readonly mode: "kh" | "kl" | "dh" | "dl";
  readonly count: number;
}

/** Like dice thrown together, with their modifiers. Only the parser changes one. */
export class Pool {
  readonly kind = "pool";
  /** Where it starts in the expression. */
  readonly position: number;
  /** Its rank among the expression's pools. */
  readonly index: number;
  readonly count: number;
  readonly sides: number | "F";

  reroll: Condition | null = null;
  rerollOnce: Condition | null = null;
  min: number | null = null;
  max: number | null = null;
  explode: Condition | null = null;
  /** Whether explosions add into their die (`!!`), or join the pool (`!`). */
  compounds = false;
  selection: Selection | null = null;
  success: Condition | null = null;

  /** The faces that `reroll` leaves: `first` to `last`, without `hole`. */
  first: number;
  last: number;
  hole: number | null = null;

  /** No total is outside these bounds. */
  low = 0;
  high = 0;

  constructor(position: number, index: number, count: number, sides: number | "F") {
    this.position = position;
    this.index = index;
    this.count = count;
    this.sides = sides;
    this.first = sides === "F" ? -1 : 1;
    this.last = sides === "F" ? 1 : sides;
  }

  /** The highest face printed on the die, on which a bare `!` fires. */
  get top(): number {
    return this.sides === "F" ? 1 : this.sides;
  }

  /** How many faces can come up. */
  get faces(): number {
    return this.last - this.first + (this.hole === null ? 1 : 0);
  }

  /** Whether the number of dice varies from roll to roll. */
  get grows(): boolean {
    return this.explode !== null && !this.compounds;
  }

  /** Whether the dice that count are the highest ones. */
  get keepsHighest(): boolean {
    return this.selection?.mode === "kh" || this.selection?.mode === "dl";
  }

  /** How many dice count, out of `thrown`. */
  kept(thrown: number): number {
    if (this.selection === null) return thrown;
    return this.selection.mode[0] === "k" ? this.selection.count : thrown - this.selection.count;
  }

  /** A face after `min` and `max`. */
  clamp(face: number): number {
    if (this.min !== null && face < this.min) return this.min;
    return this.max !== null && face > this.max ? this.max : face;
  }

  /** What a kept die adds to the total. */
  score(value: number): number {
    return this.success === null ? value : Number(passes(this.success, value));
  }

  /** How many of the faces that can come up pass a test. */
  facesPassing({ from, to }: Pick<Condition, "from" | "to">): number {
    const span = Math.max(0, Math.min(to, this.last) - Math.max(from, this.first) + 1);
    return this.hole !== null && this.hole >= from && this.hole <= to ? span - 1 : span;
  }

  /** How many of them pass a test once clamped. */
  valuesPassing({ from, to }: Condition): number {
    const lowest = this.clamp(this.first);
    const highest = this.clamp(this.last);
    if (from > highest || to < lowest) return 0;
    return this.facesPassing({
      from: from <= lowest ? -Infinity : from,
      to: to >= highest ? Infinity : to,
    });
  }

  /** Takes the faces that pass out of the draw, so that rerolling them needs no loop. */
  exclude({ from, to }: Condition): void {
    if (from <= this.first) this.first = to + 1;
    else if (to >= this.last) this.last = from - 1;
    else this.hole = from;
  }

  /** A bound below one die with all its explosions. */
  get lowestDie(): number {
    const lowest = this.clamp(this.first);
    return this.explode === null ? lowest : lowest + MAX_EXPLOSIONS * Math.min(0, lowest);
  }

  /** A bound above one die with all its explosions. */
  get highestDie(): number {
    const highest = this.clamp(this.last);
    if (this.explode === null) return highest;
    return highest + MAX_EXPLOSIONS * Math.max(0, Math.min(highest, this.explode.to));
  }

  /** Sets `low` and `high`, once the modifiers are known. */
  bound(): void {
    const fewest = this.kept(this.count);
    const most = this.grows ? this.kept(this.count * (MAX_EXPLOSIONS + 1)) : fewest;
    if (this.success !== null) {
      this.high = most;
    } else if (this.grows && this.selection !== null) {
      const lowest = this.clamp(this.first);
      const highest = this.clamp(this.last);
      this.low = Math.min(fewest * lowest, most * lowest);
      this.high = Math.max(fewest * highest, most * highest);
    } else {
      this.low = fewest * this.lowestDie;
      this.high = fewest * this.highestDie;
    }
  }
}
