import type { Figures } from "../pions/kind.js";
import { damage, spread } from "./rules.js";

/** One way for a duel to end. */
export interface DuelEnd {
  /** 0 if the first striker wins, 1 if the other does. */
  readonly side: number;
  /** The vitalité that the blows leave to the winner. */
  readonly left: number;
  readonly chance: number;
}

/** A pion under a series of blows: the chance of each vitalité at which it still stands. */
class Target {
  readonly #blows: number[] = [];
  /** `#chances[i]` is the chance of standing with `#most - i`. */
  #chances = [1];
  #most: number;

  constructor(vitalite: number, force: number, dice: boolean) {
    this.#most = vitalite;
    for (let draw = -spread(dice); draw <= spread(dice); draw++) {
      this.#blows.push(damage(force, draw));
    }
  }

  get stands(): boolean {
    return this.#chances.length > 0;
  }

  /** Takes one more blow, and returns the chance that it is this very one that kills. */
  strike(): number {
    const blows = this.#blows;
    const most = this.#most - blows[0];
    const width = this.#chances.length + blows[blows.length - 1] - blows[0];
    const next: number[] = new Array(Math.max(0, Math.min(most, width))).fill(0);
    let falls = 0;
    this.#chances.forEach((chance, i) => {
      for (const blow of blows) {
        const slot = i + blow - blows[0];
        if (slot < most) next[slot] += chance / blows.length;
        else falls += chance / blows.length;
      }
    });
    this.#chances = next;
    this.#most = most;
    return falls;
  }

  /** Adds its present chances, scaled, to those of ending a duel with each vitalité. */
  addTo(ends: Map<number, number>, scale: number): void {
    this.#chances.forEach((chance, i) => {
      const left = this.#most - i;
      if (chance * scale > 0) ends.set(left, (ends.get(left) ?? 0) + chance * scale);
    });
  }
}

/** The blows that each side takes are independent, so the two are followed apart. */
function enumerate(first: Figures, second: Figures, dice: boolean): DuelEnd[] {
  const sides = [
    new Target(first.vitalite, second.force, dice),
    new Target(second.vitalite, first.force, dice),
  ];
  const ends = [new Map<number, number>(), new Map<number, number>()];
  for (let striker = 0; sides[striker].stands; striker = 1 - striker) {
    sides[striker].addTo(ends[striker], sides[1 - striker].strike());
  }
  return ends.flatMap((lefts, side) =>
    [...lefts].map(([left, chance]) => ({ side, left, chance })),
  );
}

// A search meets the same few duels over and over.
const memo = /* @__PURE__ */ new Map<number, readonly DuelEnd[]>();
const MEMO_SIZE = 50_000;

/** Every way that an exchange of blows can end, with its chance. */
export function duelOdds(first: Figures, second: Figures, dice: boolean): readonly DuelEnd[] {
  // Only usual figures are remembered: they pack into a small integer, the fastest of keys.
  const usual =
    Math.max(first.vitalite, second.vitalite) < 256 && Math.max(first.force, second.force) < 64;
  if (!usual || !dice) return enumerate(first, second, dice);
  const key = (first.vitalite << 20) | (second.vitalite << 12) | (first.force << 6) | second.force;
  let ends = memo.get(key);
  if (!ends) {
    if (memo.size === MEMO_SIZE) memo.clear();
    ends = enumerate(first, second, dice);
    memo.set(key, ends);
  }
  return ends;
}
