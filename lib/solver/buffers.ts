// The solver runs millions of times, so it reuses its arrays instead of making
// new ones. An array grows when it must, and never shrinks.

/**
 * Returns `array` if it has room for `length` values, and a larger copy if it
 * does not.
 */
export function withRoom<T extends Int32Array | Float64Array | Uint8Array>(
  array: T,
  length: number,
): T {
  if (length <= array.length) return array;
  const Kind = array.constructor as new (length: number) => T;
  const larger = new Kind(Math.max(length, 2 * array.length));
  larger.set(array);
  return larger;
}

/**
 * A stack of cells that are waiting to be checked. A cell is on it at most
 * once.
 */
export class CellStack {
  size = 0;
  readonly #cells: Int32Array;
  readonly #isWaiting: Uint8Array;

  constructor(cellCount: number) {
    this.#cells = new Int32Array(cellCount);
    this.#isWaiting = new Uint8Array(cellCount);
  }

  add(cell: number): void {
    if (this.#isWaiting[cell]) return;
    this.#isWaiting[cell] = 1;
    this.#cells[this.size++] = cell;
  }

  take(): number {
    const cell = this.#cells[--this.size];
    this.#isWaiting[cell] = 0;
    return cell;
  }

  clear(): void {
    while (this.size > 0) this.take();
  }
}
