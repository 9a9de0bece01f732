import type { Random } from "../contract.js";

/** Dice that give the values they were handed, in order. */
export interface Scripted extends Random {
  /** How many values have not been drawn. */
  readonly left: number;
}

/** Scripted dice. They throw when they run out, or when a value does not fit the draw. */
export function scripted(values: readonly number[]): Scripted {
  let drawn = 0;
  return {
    get left() {
      return values.length - drawn;
    },
    int(min, max) {
      const value = values[drawn++];
      if (value >= min && value <= max) return value;
      const found = drawn > values.length ? "has run out" : `holds ${value}`;
      throw new Error(`Draw ${drawn} is from ${min} to ${max}, but the script ${found}.`);
    },
  };
}
