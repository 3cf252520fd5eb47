/**
 * How layout counts are stored: as plain numbers, or as logarithms. In both
 * forms a count is `zero` only if there is no layout at all, and never because
 * of underflow. So rounding cannot make a cell look certain.
 */
export interface Arithmetic {
  readonly zero: number;
  readonly one: number;
  /** What one multiplication and addition costs, in steps. */
  readonly cost: number;
  add(a: number, b: number): number;
  times(a: number, b: number): number;
  /** Converts a plain number to a count. */
  of(value: number): number;
  /** Returns `a / b` as a plain number. */
  ratio(a: number, b: number): number;
  log(a: number): number;
  /** Returns the number of ways to choose `k` things from `n`. */
  choose(n: number, k: number): number;
}

/**
 * There are at most 2^cells layouts, so with this many cells no count overflows
 * a double.
 */
const MAX_PLAIN_CELLS = 1000;

class Plain implements Arithmetic {
  readonly zero = 0;
  readonly one = 1;
  readonly cost = 1;
  readonly #pascal: (Float64Array | undefined)[] = Array(MAX_PLAIN_CELLS + 1)
    .fill(undefined);

  add(a: number, b: number): number {
    return a + b;
  }
  times(a: number, b: number): number {
    return a * b;
  }
  of(value: number): number {
    return value;
  }
  ratio(a: number, b: number): number {
    return a / b;
  }
  log(a: number): number {
    return Math.log(a);
  }
  choose(n: number, k: number): number {
    return (this.#pascal[n] ?? this.#fillRow(n))[k];
  }
  #fillRow(n: number): Float64Array {
    const row = new Float64Array(n + 1).fill(1);
    for (let k = 1; 2 * k <= n; k++) {
      row[k] = row[n - k] = row[k - 1] * (n - k + 1) / k;
    }
    return this.#pascal[n] = row;
  }
}

class Logarithmic implements Arithmetic {
  readonly zero = -Infinity;
  readonly one = 0;
  readonly cost = 6;
  readonly #logFactorials = [0];
  #roundingError = 0;

  add(a: number, b: number): number {
    const high = a > b ? a : b, low = a > b ? b : a;
    return low === -Infinity ? high : high + Math.log1p(Math.exp(low - high));
  }
  times(a: number, b: number): number {
    return a + b;
  }
  of(value: number): number {
    return Math.log(value);
  }
  ratio(a: number, b: number): number {
    return Math.exp(a - b);
  }
  log(a: number): number {
    return a;
  }
  choose(n: number, k: number): number {
    const table = this.#logFactorials;
    while (table.length <= n) {
      // This is Kahan summation. A million plain additions would lose three
      // digits.
      const last = table[table.length - 1];
      const term = Math.log(table.length) - this.#roundingError;
      this.#roundingError = (last + term - last) - term;
      table.push(last + term);
    }
    return table[n] - table[k] - table[n - k];
  }
}

/**
 * Holds both kinds of arithmetic, so that the tables that each has built are
 * reused.
 */
export class Arithmetics {
  readonly #plain = new Plain();
  readonly #logarithmic = new Logarithmic();

  /**
   * Chooses plain doubles when they cannot overflow, because logarithms are
   * slower.
   */
  for(unknownCells: number): Arithmetic {
    return unknownCells <= MAX_PLAIN_CELLS ? this.#plain : this.#logarithmic;
  }
}
