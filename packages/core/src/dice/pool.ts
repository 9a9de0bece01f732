import { type Condition, passes } from "./condition.js";
import { MAX_EXPLOSIONS } from "./limits.js";

/** Keep or drop the highest or lowest `count` dice. */
export interface Selection {
  readonly mode: "kh" | "kl" | "dh" | "dl";
  readonly count: number;
}

/**
 * Like dice thrown together, with their modifiers. Only the parser changes one.
 * Like every term it is a plain record: a literal is built much faster than an instance.
 */
export interface Pool {
  readonly kind: "pool";
  /** Where it starts in the expression. */
  readonly position: number;
  /** Its rank among the expression's pools. */
  readonly index: number;
  readonly count: number;
  readonly sides: number | "F";

  reroll: Condition | null;
  rerollOnce: Condition | null;
  min: number | null;
  max: number | null;
  explode: Condition | null;
  /** Whether explosions add into their die (`!!`), or join the pool (`!`). */
  compounds: boolean;
  selection: Selection | null;
  success: Condition | null;

  /** The faces that `reroll` leaves: `first` to `last`, without `hole`. */
  first: number;
  last: number;
  hole: number | null;

  /** No total is outside these bounds. */
  low: number;
  high: number;
}

/** A pool with no modifier. */
export function plainPool(
  position: number,
  index: number,
  count: number,
  sides: number | "F",
): Pool {
  const first = typeof sides === "number" ? 1 : -1;
  const last = topFace(sides);
  return {
    kind: "pool",
    position,
    index,
    count,
    sides,
    reroll: null,
    rerollOnce: null,
    min: null,
    max: null,
    explode: null,
    compounds: false,
    selection: null,
    success: null,
    first,
    last,
    hole: null,
    low: count * first,
    high: count * last,
  };
}

/** The highest face printed on a die, on which a bare `!` fires. */
export function topFace(sides: number | "F"): number {
  return typeof sides === "number" ? sides : 1;
}

/** How many faces can come up. */
export function faceCount({ first, last, hole }: Pool): number {
  return last - first + (hole === null ? 1 : 0);
}

/** Whether the number of dice varies from roll to roll. */
export function grows(pool: Pool): boolean {
  return pool.explode !== null && !pool.compounds;
}

/** Whether the dice that count are the highest ones. */
export function keepsHighest({ selection }: Pool): boolean {
  return selection !== null && (selection.mode === "kh" || selection.mode === "dl");
}

/** How many dice count, out of `thrown`. */
export function keptCount({ selection }: Pool, thrown: number): number {
  if (selection === null) return thrown;
  const { mode, count } = selection;
  return mode === "kh" || mode === "kl" ? count : thrown - count;
}

/** A face after `min` and `max`. */
export function clamp({ min, max }: Pool, face: number): number {
  if (min !== null && face < min) return min;
  return max !== null && face > max ? max : face;
}

/** What a kept die adds to the total. */
export function score({ success }: Pool, value: number): number {
  return success === null ? value : passes(success, value) ? 1 : 0;
}

/** How many of the faces that can come up pass a test. */
export function facesPassing(pool: Pool, { from, to }: Pick<Condition, "from" | "to">): number {
  const span = Math.max(0, Math.min(to, pool.last) - Math.max(from, pool.first) + 1);
  return pool.hole !== null && pool.hole >= from && pool.hole <= to ? span - 1 : span;
}

/** How many of them pass a test once clamped. */
export function valuesPassing(pool: Pool, { from, to }: Condition): number {
  const lowest = clamp(pool, pool.first);
  const highest = clamp(pool, pool.last);
  if (from > highest || to < lowest) return 0;
  return facesPassing(pool, {
    from: from <= lowest ? -Infinity : from,
    to: to >= highest ? Infinity : to,
  });
}

/** Takes the faces that pass out of the draw, so that rerolling them needs no loop. */
export function exclude(pool: Pool, { from, to }: Condition): void {
  if (from <= pool.first) pool.first = to + 1;
  else if (to >= pool.last) pool.last = from - 1;
  else pool.hole = from;
}

/** A bound below one die with all its explosions. */
export function lowestDie(pool: Pool): number {
  const lowest = clamp(pool, pool.first);
  return pool.explode === null ? lowest : lowest + MAX_EXPLOSIONS * Math.min(0, lowest);
}

/** A bound above one die with all its explosions. */
export function highestDie(pool: Pool): number {
  const highest = clamp(pool, pool.last);
  if (pool.explode === null) return highest;
  return highest + MAX_EXPLOSIONS * Math.max(0, Math.min(highest, pool.explode.to));
}

/** Sets `low` and `high` anew, once the modifiers are known. */
export function bound(pool: Pool): void {
  const fewest = keptCount(pool, pool.count);
  const most = grows(pool) ? keptCount(pool, pool.count * (MAX_EXPLOSIONS + 1)) : fewest;
  if (pool.success !== null) {
    pool.low = 0;
    pool.high = most;
  } else if (grows(pool) && pool.selection !== null) {
    const lowest = clamp(pool, pool.first);
    const highest = clamp(pool, pool.last);
    pool.low = Math.min(fewest * lowest, most * lowest);
    pool.high = Math.max(fewest * highest, most * highest);
  } else {
    pool.low = fewest * lowestDie(pool);
    pool.high = fewest * highestDie(pool);
  }
}
