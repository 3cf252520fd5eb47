/** A network's weights as they are stored: a row an input, a column a unit. */
export interface Weights {
  /** Into the first layer: the row of each feature, and of `bias`. */
  readonly features: Readonly<Record<string, readonly number[]>>;
  /** Into each later layer: the row of each unit before it, then of the bias. */
  readonly layers: readonly (readonly (readonly number[])[])[];
}

/** The place of each name in a list, so that code need never spell an index. */
export function placesOf<Name extends string>(
  names: readonly Name[],
): Readonly<Record<Name, number>> {
  return Object.freeze(
    Object.fromEntries(names.map((name, place) => [name, place])),
  ) as Record<Name, number>;
}

/** An amount as a bounded feature: 1 for none, a half at `half`, then towards 0. */
export function few(amount: number, half: number): number {
  return half / (half + amount);
}

/** A small fully connected network, its hidden units cut off at zero. */
export class Network {
  /** By layer, the input first: its values, and a last 1 for the bias. */
  readonly values: Float64Array[];
  /** By layer after the input: each unit's weights in turn. */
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
  // Four sums at once keep the processor busy, and take half the time.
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
