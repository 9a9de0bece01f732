import type { Random } from "../contract.js";
import { passes } from "./condition.js";
import { MAX_EXPLOSIONS } from "./limits.js";
import { clamp, grows, keepsHighest, keptCount, type Pool, score } from "./pool.js";
import { apply, type Term } from "./term.js";

/** One die of a roll. */
export interface RolledDie {
  /** Which of the expression's pools threw it, from 0: `1d8+2d6` has two pools. */
  pool: number;
  /** Its number of sides, or `"F"` for a Fate die. */
  sides: number | "F";
  /** What the die is worth, after `min`, `max` and `!!`. */
  value: number;
  /** What came up, if one of those changed it: one face, or several under `!!`. Else `null`. */
  faces: number[] | null;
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

/** Where dice land: the first `size` places of `dice` are filled. */
interface Tray {
  readonly dice: RolledDie[];
  size: number;
}

/** Rolls a term, and shows every die. */
export function roll(term: Term, random: Random): Roll {
  const tray = trayFor(term);
  return { total: evaluate(term, random, tray), dice: tray.dice };
}

/** It starts at the size that it is sure to reach, since growing an array is slow. */
function trayFor({ count }: Term): Tray {
  return { dice: new Array(count), size: 0 };
}

/** Rolls a term from left to right, and shows its dice in the tray if there is one. */
export function evaluate(term: Term, random: Random, tray: Tray | null): number {
  switch (term.kind) {
    case "pool":
      if (term.selection === null) return throwPool(term, random, tray);
      return throwAndSelect(term, random, tray ?? trayFor(term));
    case "constant":
      return term.low;
    case "operation":
      return apply(
        term.operator,
        evaluate(term.left, random, tray),
        evaluate(term.right, random, tray),
      );
    case "negation":
      return 0 - evaluate(term.operand, random, tray);
  }
}

function throwPool(pool: Pool, random: Random, tray: Tray | null): number {
  let total = 0;
  const { first, last, hole, rerollOnce, min, max, explode } = pool;
  if (hole === null && rerollOnce === null && min === null && max === null && explode === null) {
    // Most dice are worth the first face that they show, and this loop is much faster.
    for (let thrown = 0; thrown < pool.count; thrown++) {
      const face = random.int(first, last);
      if (tray !== null) add(tray, pool, face);
      total += score(pool, face);
    }
  } else {
    for (let thrown = 0; thrown < pool.count; thrown++) total += throwChain(pool, random, tray);
  }
  return total;
}

/** One die with its rerolls and explosions, and what they add to the total. */
function throwChain(pool: Pool, random: Random, tray: Tray | null): number {
  let total = 0;
  let value = 0;
  let faces: number[] = [];
  for (let explosions = 0, again = true; again; explosions++) {
    let face = draw(pool, random);
    if (passes(pool.rerollOnce, face)) {
      if (tray !== null) discard(add(tray, pool, face), "rerolled");
      face = draw(pool, random);
    }
    again = explosions < MAX_EXPLOSIONS && passes(pool.explode, clamp(pool, face));
    value += clamp(pool, face);
    if (tray !== null) faces.push(face);
    if (again && pool.compounds) continue;

    if (tray !== null) {
      const die = add(tray, pool, value);
      die.exploded = again || faces.length > 1;
      if (faces.length > 1 || value !== face) die.faces = faces;
      faces = [];
    }
    total += score(pool, value);
    value = 0;
  }
  return total;
}

function draw({ first, last, hole }: Pool, random: Random): number {
  const face = random.int(first, hole === null ? last : last - 1);
  return hole === null || face < hole ? face : face + 1;
}

/** Drops the worst dice. Among equal ones, the last thrown goes first. */
function throwAndSelect(pool: Pool, random: Random, tray: Tray): number {
  const start = tray.size;
  let total = throwPool(pool, random, tray);
  const sign = keepsHighest(pool) ? 1 : -1;
  const thrown = grows(pool) ? standing(tray, start).length : pool.count;
  const dropped = thrown - keptCount(pool, thrown);
  // For a few dice, looking for the worst each time is much faster than sorting.
  const ranked = dropped > 8 ? worstFirst(standing(tray, start), sign) : null;
  for (let i = 0; i < dropped; i++) {
    const die = ranked === null ? worst(tray, start, sign) : ranked[i];
    discard(die, "dropped");
    total -= score(pool, die.value);
  }
  return total;
}

function standing({ dice, size }: Tray, start: number): RolledDie[] {
  return dice.slice(start, size).filter(({ status }) => status === "kept");
}

function worst({ dice, size }: Tray, start: number, sign: number): RolledDie {
  let found = start;
  while (dice[found].status !== "kept") found++;
  for (let i = found + 1; i < size; i++) {
    if (dice[i].status === "kept" && dice[i].value * sign <= dice[found].value * sign) found = i;
  }
  return dice[found];
}

function worstFirst(dice: RolledDie[], sign: number): RolledDie[] {
  return dice.reverse().sort((a, b) => (a.value - b.value) * sign);
}

/** Adds a die, kept until something says otherwise. */
function add(tray: Tray, pool: Pool, value: number): RolledDie {
  const die: RolledDie = {
    pool: pool.index,
    sides: pool.sides,
    value,
    faces: null,
    status: "kept",
    exploded: false,
    success: pool.success === null ? null : passes(pool.success, value),
  };
  tray.dice[tray.size++] = die;
  return die;
}

function discard(die: RolledDie, status: "dropped" | "rerolled"): void {
  die.status = status;
  die.success &&= false;
}
