/**
 * A network's weights as they are stored, with a row for each input and a
 * column for each unit.
 */
export interface Weights {
  /**
   * The weights of the first layer, with a row for each feature and one for
   * `bias`.
   */
  readonly features: Readonly<Record<string, readonly number[]>>;
  /**
   * The weights of each later layer, with a row for each unit of the layer
   * before, and a last row for the bias.
   */
  readonly layers: readonly (readonly (readonly number[])[])[];
}

/**
 * Maps each name in a list to its index, so that code can say `AT.risk` instead
 * of a bare number.
 */
export function indicesOf<Name extends string>(
  names: readonly Name[],
): Readonly<Record<Name, number>> {
  return Object.freeze(
    Object.fromEntries(names.map((name, place) => [name, place])),
  ) as Record<Name, number>;
}

/**
 * Turns an amount into a bounded feature. The result is 1 for an amount of 0,
 * is 0.5 at `half`, and approaches 0 for large amounts.
 */
export function few(amount: number, half: number): number {
  return half / (half + amount);
}

/** A small, fully connected neural network whose hidden units are ReLUs. */
export class Network {
  /**
   * The values of each layer, starting with the input. Each layer ends with a 1
   * for the bias.
   */
  readonly values: Float64Array[];
  /** For each layer after the input, the weights of one unit after another. */
  readonly weights: Float64Array[];
  readonly input: Float64Array;
  readonly output: Float64Array;

  constructor(readonly features: readonly string[], stored: Weights) {
    const layers = [
      [...features, "bias"].map((name) => stored.features[name]),
      ...stored.layers,
    ];
    this.weights = layers.map((rows) => {
      const weights = new Float64Array(rows.length * rows[0].length);
      for (let i = 0; i < rows.length; i++) {
        for (let unit = 0; unit < rows[i].length; unit++) {
          weights[unit * rows.length + i] = rows[i][unit];
        }
      }
      return weights;
    });
    this.values = [features.length, ...layers.map((rows) => rows[0].length)]
      .map((size) => new Float64Array(size + 1).fill(1));
    this.input = this.values[0];
    this.output = this.values[layers.length];
  }

  /** Works out `output` from `input`. */
  run(): void {
    const { values, weights } = this;
    for (let layer = 0; layer < weights.length; layer++) {
      const floor = layer + 1 < weights.length ? 0 : -Infinity;
      runLayer(values[layer], weights[layer], values[layer + 1], floor);
    }
  }
}

function runLayer(
  from: Float64Array,
  weights: Float64Array,
  to: Float64Array,
  floor: number,
): void {
  const size = from.length, units = to.length - 1;
  let unit = 0;
  // The processor can work on four independent sums at once, which halves the
  // time.
  for (; unit + 4 <= units; unit += 4) {
    let a = 0, b = 0, c = 0, d = 0;
    for (let i = 0, at = unit * size; i < size; i++, at++) {
      const value = from[i];
      a += value * weights[at];
      b += value * weights[at + size];
      c += value * weights[at + 2 * size];
      d += value * weights[at + 3 * size];
    }
    to[unit] = Math.max(a, floor);
    to[unit + 1] = Math.max(b, floor);
    to[unit + 2] = Math.max(c, floor);
    to[unit + 3] = Math.max(d, floor);
  }
  for (; unit < units; unit++) {
    let sum = 0;
    for (let i = 0; i < size; i++) sum += from[i] * weights[unit * size + i];
    to[unit] = Math.max(sum, floor);
  }
}
