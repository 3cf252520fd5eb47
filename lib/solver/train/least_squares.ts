/** Keeps the equations solvable where some features always move together. */
const RIDGE = 0.002;

/** Gathers observations, and finds the weights that fit them best. */
export class LeastSquares {
  /** The normal equations, upper triangle only, the right-hand side last. */
  readonly #sums: Float64Array[];

  constructor(readonly size: number) {
    this.#sums = Array.from({ length: size }, () => new Float64Array(size + 1));
  }

  /** `row` holds the features, then the value observed. */
  add(row: readonly number[]): void {
    this.#sums.forEach((sums, i) => {
      for (let j = i; j <= this.size; j++) sums[j] += row[i] * row[j];
    });
  }

  solve(): number[] {
    const rows = this.#sums.map((sums, i) =>
      sums.map((sum, j) =>
        j < i ? this.#sums[j][i] : j === i ? sum + RIDGE : sum
      )
    );
    rows.forEach((pivot, i) => {
      for (const row of rows) {
        if (row === pivot) continue;
        const factor = row[i] / pivot[i];
        for (let j = i; j <= this.size; j++) row[j] -= factor * pivot[j];
      }
    });
    return rows.map((row, i) => row[this.size] / row[i]);
  }
}
