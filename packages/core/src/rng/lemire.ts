// Lemire's method scales a 32-bit draw to `size` outcomes by taking the high word of draw × size.

/**
 * Whether a draw is one of the few that must be refused for all outcomes to be as likely. The
 * remainder is slow and below `size`, so callers ask only when the low word is below `size` too.
 */
export function isBiased(draw: number, size: number): boolean {
  return Math.imul(draw, size) >>> 0 < 2 ** 32 % size;
}

/**
 * A step of a shuffle: trades the last of the first `size` items with the one that a draw picks.
 * Returns the low word, which serves as a next draw if the first was fair for the product of sizes.
 */
export function place<T>(items: T[], size: number, draw: number): number {
  const picked = ((draw >>> 0) * size * 2 ** -32) | 0;
  const item = items[size - 1];
  items[size - 1] = items[picked];
  items[picked] = item;
  return Math.imul(draw, size);
}
