/** What grouping needs to know of a distribution. */
interface Shape {
  /** The possible totals, in rising order. */
  readonly totals: readonly number[];
  /** The totals between which nearly every roll falls. */
  readonly bulk: readonly [number, number];
}

/**
 * Cuts the totals into at most `limit` groups, and gives the index at which each starts.
 * The groups are equally wide, except that each thin tail beyond the bulk makes a single one.
 */
export function groupStarts({ totals, bulk }: Shape, limit: number): number[] {
  if (totals.length <= limit) return totals.map((_, index) => index);
  const min = totals[0];
  // Widths are multiples of the gap between totals, or groups would hold unequal numbers of them.
  const stride = totals.reduce((gap, total, i) => (i ? gcd(total - totals[i - 1], gap) : gap), 0);
  for (const width of roundNumbers()) {
    const slot = (total: number) => Math.floor((total - min) / (width * stride));
    const [lowTail, highTail] = [slot(bulk[0]) - 1, slot(bulk[1]) + 1];
    const group = (total: number) => Math.min(Math.max(slot(total), lowTail), highTail);
    if (group(totals[totals.length - 1]) - group(min) >= limit) continue;
    const starts = [0];
    for (let i = 1; i < totals.length; i++) {
      if (group(totals[i]) !== group(totals[i - 1])) starts.push(i);
    }
    return starts;
  }
  return [0];
}

/** 1, 2, 3, 4, 5, 10, 15, 20, 25, 30, 40, 50, 100… up to the span of the safe integers. */
function* roundNumbers(): Generator<number> {
  yield* [1, 2, 3, 4, 5];
  for (let scale = 1; scale < 1e16; scale *= 10) {
    for (const digits of [10, 15, 20, 25, 30, 40, 50]) yield digits * scale;
  }
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}
