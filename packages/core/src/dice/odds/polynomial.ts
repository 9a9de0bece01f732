/**
 * Ways to reach consecutive totals: `counts[i]` for the total `low + i`. Read as a polynomial,
 * multiplying two of them adds their dice.
 *
 * A die's counts stay level over long stretches, so the work here is done on their few changes.
 * Packing counts into one huge BigInt would be shorter, but some browsers cap a BigInt's size.
 */
export interface Polynomial {
  readonly low: number;
  readonly counts: bigint[];
}

/** A total, and the number of ways to reach it. */
export type Entry = readonly [total: number, count: bigint];

/** No way to reach any total from `low` to `high`. */
export function zeros(low: number, high: number): Polynomial {
  return { low, counts: new Array<bigint>(high - low + 1).fill(0n) };
}

/** Gathers entries, of which there is at least one, in any order and with repeats. */
export function gather(entries: readonly Entry[]): Polynomial {
  let low = Infinity;
  let high = -Infinity;
  for (const [total] of entries) {
    low = Math.min(low, total);
    high = Math.max(high, total);
  }
  const result = zeros(low, high);
  for (const [total, count] of entries) result.counts[total - low] += count;
  return result;
}

/** The totals that can be reached, in rising order. */
export function entriesOf({ low, counts }: Polynomial): Entry[] {
  const entries: Entry[] = [];
  counts.forEach((count, i) => {
    if (count !== 0n) entries.push([low + i, count]);
  });
  return entries;
}

/** All the ways that some entries count. */
export function weightOf(entries: readonly Entry[]): bigint {
  return entries.reduce((sum, [, count]) => sum + count, 0n);
}

/** Each index at which the counts change, and by how much: the polynomial times (1 − x). */
function changes(counts: readonly bigint[]): Entry[] {
  const found: Entry[] = [];
  let previous = 0n;
  for (let i = 0; i <= counts.length; i++) {
    const count = i < counts.length ? counts[i] : 0n;
    if (count !== previous) found.push([i, count - previous]);
    previous = count;
  }
  return found;
}

/** The product, in one pass over `left` for each change in `level`. */
export function multiply(left: Polynomial, level: Polynomial): Polynomial {
  const length = left.counts.length + level.counts.length - 1;
  const counts = new Array<bigint>(length).fill(0n);
  for (const [offset, change] of changes(level.counts)) {
    const end = Math.min(left.counts.length, length - offset);
    for (let i = 0; i < end; i++) counts[offset + i] += left.counts[i] * change;
  }
  for (let i = 1; i < length; i++) counts[i] += counts[i - 1];
  return { low: left.low + level.low, counts };
}

/**
 * The sum of `n` like dice, whose first count is not 0, in a single pass.
 *
 * This is J. C. P. Miller's recurrence, applied to Q = P·(1 − x). F = Pⁿ satisfies
 * F′·Q·(1 − x) = n·F·(Q′·(1 − x) + Q), which gives each count of F from a few earlier ones.
 */
export function power(die: Polynomial, n: number): Polynomial {
  if (n === 1) return die;
  const q = new Map(changes(die.counts));
  const lags = new Set([...q.keys()].flatMap((lag) => [lag, lag + 1]));
  lags.delete(0);
  const terms = [...lags].map((lag) => {
    const [here, before] = [q.get(lag) ?? 0n, q.get(lag - 1) ?? 0n];
    const slope = here - before;
    const base = BigInt(n) * (BigInt(lag) * slope + 2n * before) + BigInt(lag) * slope;
    return { lag, slope, base };
  });

  const counts = [die.counts[0] ** BigInt(n)];
  for (let i = 1; i <= n * (die.counts.length - 1); i++) {
    const index = BigInt(i);
    let sum = 0n;
    for (const { lag, slope, base } of terms) {
      if (lag > i) break;
      sum += (base - index * slope) * counts[i - lag];
    }
    counts.push(sum / (index * die.counts[0]));
  }
  return { low: n * die.low + 0, counts };
}
