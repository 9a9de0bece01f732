/** How a condition compares a die with its number. */
export type Comparison = "=" | "<" | ">" | "<=" | ">=";

/** A test on a die, such as `>=8`: as it was written, and as the range of values that pass. */
export interface Condition {
  readonly comparison: Comparison;
  readonly value: number;
  readonly from: number;
  readonly to: number;
}

/** The condition that compares with `value`. */
export function condition(comparison: Comparison, value: number): Condition {
  const edge = comparison === "<" ? value - 1 : comparison === ">" ? value + 1 : value;
  const from = comparison[0] === "<" ? -Infinity : edge;
  const to = comparison[0] === ">" ? Infinity : edge;
  return { comparison, value, from, to };
}

/** Whether a value passes. No value passes a condition that is absent. */
export function passes(test: Condition | null, value: number): boolean {
  return test !== null && value >= test.from && value <= test.to;
}
