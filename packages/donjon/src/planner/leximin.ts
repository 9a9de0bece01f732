/**
 * Compares two plans by their defences, each sorted from the weakest: above 0 if `a` is better.
 * The weakest decides, then the next weakest, and so on.
 */
export function compare(a: readonly number[], b: readonly number[]): number {
  for (let index = 0; index < a.length; index++) {
    if (a[index] !== b[index]) return a[index] - b[index];
  }
  return 0;
}

/** Two sorted lists of defences as one. */
export function merge(a: readonly number[], b: readonly number[]): number[] {
  const merged: number[] = [];
  for (let i = 0, j = 0; i < a.length || j < b.length; ) {
    merged.push(j === b.length || (i < a.length && a[i] <= b[j]) ? a[i++] : b[j++]);
  }
  return merged;
}

/** Sorts numbers in place; when they are few, several times faster than `sort` does. */
export function sortFew(values: number[]): number[] {
  if (values.length > 16) return values.sort((a, b) => a - b);
  for (let i = 1; i < values.length; i++) {
    const value = values[i];
    let j = i;
    for (; j > 0 && values[j - 1] > value; j--) values[j] = values[j - 1];
    values[j] = value;
  }
  return values;
}
