import type { Random } from "@games/core";
import { De } from "./de.js";
import { type Des, handOf, readHand, readPositions, WINNING } from "./hands.js";

const ALL = [0, 1, 2];

/** Dice that only make aces, which end no turn: they start a match that `clone` then overwrites. */
export const ACES: Random = { int: () => 1 };

/** Three dice, always sorted from the highest. */
export class Lancer {
  #high: De;
  #middle: De;
  #low: De;

  /** Dice laid down on three faces, in any order: three aces by default. */
  constructor(des?: readonly number[]) {
    const faces = des === undefined ? undefined : readHand(des).des;
    this.#high = new De(faces?.[0]);
    this.#middle = new De(faces?.[1]);
    this.#low = new De(faces?.[2]);
  }

  /** The three faces, from the highest. */
  get des(): Des {
    return handOf(this.valeur).des;
  }

  /** The faces read as one number, such as 641. */
  get valeur(): number {
    return this.#high.face.valeur * 100 + this.#middle.face.valeur * 10 + this.#low.face.valeur;
  }

  /** Whether the dice read 4-2-1. */
  get estGagnant(): boolean {
    return this.valeur === WINNING;
  }

  /** Throws the dice at these positions in `des`, all by default, from the left. Then sorts. */
  jeter(random: Random, positions: readonly number[] = ALL): this {
    const picked = readPositions(positions);
    if (picked & 1) this.#high.jeter(random);
    if (picked & 2) this.#middle.jeter(random);
    if (picked & 4) this.#low.jeter(random);
    this.#trier();
    return this;
  }

  /** An independent copy. */
  clone(): Lancer {
    return new Lancer(this.des);
  }

  /** Such as `6-4-1`. */
  toString(): string {
    return this.des.join("-");
  }

  // Three comparisons sort three dice, many times faster than `Array.sort`.
  #trier(): void {
    const first = higher(this.#high, this.#middle);
    const second = first === this.#high ? this.#middle : this.#high;
    const third = this.#low;
    this.#high = higher(first, third);
    const other = this.#high === first ? third : first;
    this.#middle = higher(second, other);
    this.#low = this.#middle === second ? other : second;
  }
}

function higher(one: De, other: De): De {
  return one.face.valeur >= other.face.valeur ? one : other;
}
