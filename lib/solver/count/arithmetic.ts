/**
 * How layout counts are held. In both kinds a count is `zero` only if there is
 * no layout at all, never by underflow, so certainty is a matter of structure.
 */
export interface Arithmetic {
  readonly zero: number;
  readonly one: number;
  /** What one multiplication and addition costs, in steps. */
  readonly cost: number;
  add(a: number, b: number): number;
  times(a: number, b: number): number;
  /** The count that stands for a plain number. */
  of(value: number): number;
  /** `a / b` as a plain number. */
  ratio(a: number, b: number): number;
  log(a: number): number;
  /** The ways to choose `k` of `n`. */
  choose(n: number, k: number): number;
}

/** Up to here no count overflows a double: there are at most 2^cells layouts. */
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
      // Kahan's summation: a million plain additions would cost three digits.
      const last = table[table.length - 1];
      const term = Math.log(table.length) - this.#roundingError;
      this.#roundingError = (last + term - last) - term;
      table.push(last + term);
    }
    return table[n] - table[k] - table[n - k];
  }
}

/** Both kinds, each with the tables that it has worked out so far. */
export class Arithmetics {
  readonly #plain = new Plain();
  readonly #logarithmic = new Logarithmic();

  /** Plain doubles where they are safe, and slower logarithms beyond. */
  for(unknownCells: number): Arithmetic {
    return unknownCells <= MAX_PLAIN_CELLS ? this.#plain : this.#logarithmic;
  }
}
