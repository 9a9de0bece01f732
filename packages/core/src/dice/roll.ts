import type { Random } from "../contract.js";
import { passes } from "./condition.js";
import { MAX_EXPLOSIONS } from "./limits.js";
import type { Pool } from "./pool.js";
import { apply, type Term } from "./term.js";

/** One die of a roll. */
export interface RolledDie {
  /** Which of the expression's pools threw it, from 0: `1d8+2d6` has two pools. */
  pool: number;
  /** Its number of sides, or `"F"` for a Fate die. */
  sides: number | "F";
  /** What came up: one face, or several for a die that exploded under `!!`. */
  faces: number[];
  /** What the die is worth, after `min`, `max` and `!!`. */
  value: number;
  /** Only kept dice count. A die that `ro` discarded comes before the one that replaces it. */
  status: "kept" | "dropped" | "rerolled";
  /** Whether it earned another roll. */
  exploded: boolean;
  /** In a pool that counts successes, whether it is one; otherwise `null`. */
  success: boolean | null;
}

/** The result of a roll, as plain JSON. */
export interface Roll {
  /** The value of the whole expression. */
  total: number;
  /** Every die, in the order thrown. */
  dice: RolledDie[];
}

/** Rolls a term from left to right, and adds its dice to `shown` if there is one. */
export function roll(term: Term, random: Random, shown: RolledDie[] | null): number {
  switch (term.kind) {
    case "constant":
      return term.low;
    case "pool":
      return rollPool(term, random, shown);
    case "negation":
      return 0 - roll(term.operand, random, shown);
    case "operation":
      return apply(term.operator, roll(term.left, random, shown), roll(term.right, random, shown));
  }
}

function rollPool(pool: Pool, random: Random, shown: RolledDie[] | null): number {
  const start = shown === null ? 0 : shown.length;
  const values: number[] | null = pool.selection === null ? null : [];
  let total = 0;
  for (let thrown = 0; thrown < pool.count; thrown++) {
    let value = 0;
    let faces: number[] | null = null;
    for (let explosions = 0, again = true; again; explosions++) {
      const face = throwDie(pool, random, shown);
      const clamped = pool.clamp(face);
      again = explosions < MAX_EXPLOSIONS && passes(pool.explode, clamped);
      value += clamped;
      if (faces !== null) faces.push(face);
      else if (shown !== null) faces = [face];
      if (again && pool.compounds) continue;

      total += pool.score(value);
      values?.push(value);
      if (faces !== null) shown?.push(die(pool, faces, value, "kept", again || faces.length > 1));
      value = 0;
      faces = null;
    }
  }
  return values === null ? total : select(pool, values, shown, start);
}

function throwDie(pool: Pool, random: Random, shown: RolledDie[] | null): number {
  const face = draw(pool, random);
  if (!passes(pool.rerollOnce, face)) return face;
  shown?.push(die(pool, [face], face, "rerolled", false));
  return draw(pool, random);
}

function draw({ first, last, hole }: Pool, random: Random): number {
  if (hole === null) return random.int(first, last);
  const face = random.int(first, last - 1);
  return face < hole ? face : face + 1;
}

function die(
  pool: Pool,
  faces: number[],
  value: number,
  status: RolledDie["status"],
  exploded: boolean,
): RolledDie {
  const success = pool.success === null ? null : status === "kept" && passes(pool.success, value);
  return { pool: pool.index, sides: pool.sides, faces, value, status, exploded, success };
}

/** Totals the dice that are kept, and marks the others, from `shown[start]` on. */
function select(pool: Pool, values: number[], shown: RolledDie[] | null, start: number): number {
  const sign = pool.keepsHighest ? 1 : -1;
  const kept = pool.kept(values.length);
  sortBestFirst(values, sign);
  let total = 0;
  for (let i = 0; i < kept; i++) total += pool.score(values[i]);
  if (shown === null || kept === values.length) return total;

  // Among dice equal to the best one that is dropped, the earliest are kept.
  const edge = values[kept];
  let ties = kept - values.indexOf(edge);
  for (let i = start; i < shown.length; i++) {
    const rolled = shown[i];
    if (rolled.status === "rerolled" || (rolled.value - edge) * sign > 0) continue;
    if (rolled.value === edge && ties-- > 0) continue;
    rolled.status = "dropped";
    rolled.success &&= false;
  }
  return total;
}

function sortBestFirst(values: number[], sign: number): void {
  if (values.length > 32) {
    values.sort((a, b) => (b - a) * sign);
    return;
  }
  // On a handful of dice, insertion is several times faster than the built-in sort.
  for (let i = 1; i < values.length; i++) {
    const value = values[i];
    let j = i;
    for (; j > 0 && (value - values[j - 1]) * sign > 0; j--) values[j] = values[j - 1];
    values[j] = value;
  }
}
