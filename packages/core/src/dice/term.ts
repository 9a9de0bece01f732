import type { Pool } from "./pool.js";

/** One of the four operations. */
export type Operator = "+" | "-" | "*" | "/";

interface Bounded {
  /** Where to point in the expression. */
  readonly position: number;
  /** No total is outside these bounds. */
  readonly low: number;
  readonly high: number;
  /** How many dice it throws, before rerolls and explosions. */
  readonly count: number;
}

/** A number, which is both of its bounds. */
interface Constant extends Bounded {
  readonly kind: "constant";
}

/** A leading minus. */
interface Negation extends Bounded {
  readonly kind: "negation";
  readonly operand: Term;
}

/** Arithmetic on two terms. */
export interface Operation extends Bounded {
  readonly kind: "operation";
  readonly operator: Operator;
  readonly left: Term;
  readonly right: Term;
}

/** A parsed expression, or any part of one. */
export type Term = Constant | Pool | Negation | Operation;

/** Integer arithmetic. Adding 0 turns −0 into 0. */
export function apply(operator: Operator, left: number, right: number): number {
  if (operator === "+") return left + right;
  if (operator === "-") return left - right;
  return (operator === "*" ? left * right : Math.floor(left / right)) + 0;
}

/** Whether an operator is applied before `+` and `-`. */
export function bindsTightly(operator: Operator): boolean {
  return operator === "*" || operator === "/";
}

/** Joins two terms, and bounds the result. A divisor is taken never to be zero. */
export function operation(
  position: number,
  operator: Operator,
  left: Term,
  right: Term,
): Operation {
  let low = operator === "+" ? left.low + right.low : left.low - right.high;
  let high = operator === "+" ? left.high + right.high : left.high - right.low;
  if (bindsTightly(operator)) {
    const results = extremes(operator, left, right);
    low = Math.min(...results);
    high = Math.max(...results);
  }
  const count = left.count + right.count;
  return { kind: "operation", position, low, high, count, operator, left, right };
}

/** Products are extreme at the bounds; so are quotients, or else at the divisors nearest zero. */
function extremes(operator: Operator, left: Term, right: Term): number[] {
  const edges = operator === "*" ? [right.low, right.high] : divisorEdges(right);
  return edges.flatMap((edge) => [left.low, left.high].map((end) => apply(operator, end, edge)));
}

function divisorEdges({ low, high }: Term): number[] {
  return [low, high, -1, 1].filter((edge) => edge !== 0 && edge >= low && edge <= high);
}
