import { BUDGET } from "../limits.js";
import { refuse } from "../refusals.js";
import { apply, type Operator, type Term } from "../term.js";
import { estimate } from "./estimate.js";
import type { Entry } from "./polynomial.js";
import { solvePool } from "./solve-pool.js";

// Parsing must stay instant, even with a hundred divisors to check.
const DIVISOR_BUDGET = 3_000_000;

/** The ways to reach each total, in rising order, unless the estimate says to refuse. */
export function solveWithinBudget(term: Term, expression: string): Entry[] {
  const { steps, position } = estimate(term);
  if (steps <= BUDGET) return solve(term);
  if (steps === Infinity) throw refuse("no-odds", "explode-and-keep", { expression, position });
  const ratio = steps / BUDGET;
  const times = ratio < 10 ? Math.ceil(ratio * 10) / 10 : Number(ratio.toPrecision(2));
  throw refuse("no-odds", "over-budget", { expression, position, times });
}

/** Whether a term can be zero, or `null` if finding out would take too long. */
export function canBeZero(term: Term): boolean | null {
  if (estimate(term).steps > DIVISOR_BUDGET) return null;
  return solve(term).some(([total]) => total === 0);
}

function solve(term: Term): Entry[] {
  switch (term.kind) {
    case "constant":
      return [[term.low, 1n]];
    case "pool":
      return solvePool(term);
    case "negation":
      return combine("-", [[0, 1n]], solve(term.operand));
    case "operation":
      return combine(term.operator, solve(term.left), solve(term.right));
  }
}

function combine(operator: Operator, left: Entry[], right: Entry[]): Entry[] {
  const found = new Map<number, [number, bigint]>();
  for (const [a, waysToA] of left) {
    for (const [b, waysToB] of right) {
      const total = apply(operator, a, b);
      const entry = found.get(total);
      if (entry === undefined) found.set(total, [total, waysToA * waysToB]);
      else entry[1] += waysToA * waysToB;
    }
  }
  return [...found.values()].sort((x, y) => x[0] - y[0]);
}
