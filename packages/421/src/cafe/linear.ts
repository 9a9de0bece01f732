/**
 * Solves linear equations by Gaussian elimination, overwriting them. Each row holds its
 * coefficients and then its constant. The diagonal must dominate, so no pivot is searched for.
 */
export function solveLinear(rows: number[][]): number[] {
  const size = rows.length;
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows) {
      if (row === pivot || row[at] === 0) continue;
      const factor = row[at] / pivot[at];
      for (let column = at; column <= size; column++) row[column] -= factor * pivot[column];
    }
  }
  return rows.map((row, at) => row[size] / row[at]);
}
