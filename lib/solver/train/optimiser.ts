import type { RandomInteger } from "../count/sample.ts";
import type { Network, Weights } from "../guess/network.ts";

/**
 * Adam's decay rates, for the running means of the gradients and of their
 * squares.
 */
const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.999;

/** Trains a network by backpropagation, with the Adam optimiser. */
export class AdamOptimiser {
  /** For each layer, how much the loss rises with each of its values. */
  readonly #delta: Float64Array[];
  readonly #gradient: Float64Array[];
  readonly #mean: Float64Array[];
  readonly #square: Float64Array[];
  #steps = 0;

  constructor(private readonly network: Network) {
    const like = (arrays: Float64Array[]): Float64Array[] =>
      arrays.map(({ length }) => new Float64Array(length));
    this.#delta = like(network.values);
    this.#gradient = like(network.weights);
    this.#mean = like(network.weights);
    this.#square = like(network.weights);
  }

  /**
   * Adds to the gradient. `errors` says by how much each output of the
   * network's last run was too high.
   */
  add(errors: readonly number[]): void {
    const { values, weights } = this.network;
    this.#delta[weights.length].set(errors);
    for (let layer = weights.length - 1; layer >= 0; layer--) {
      const from = values[layer], size = from.length, weight = weights[layer];
      const above = this.#delta[layer + 1], below = this.#delta[layer].fill(0);
      const gradient = this.#gradient[layer];
      for (let unit = 0; unit < above.length - 1; unit++) {
        const delta = above[unit], row = unit * size;
        if (delta === 0) continue;
        for (let i = 0; i < size; i++) gradient[row + i] += delta * from[i];
        if (layer === 0) continue;
        for (let i = 0; i < size; i++) {
          if (from[i] > 0) below[i] += delta * weight[row + i];
        }
      }
    }
  }

  /**
   * Updates the weights by the gradient that was gathered since the last step.
   */
  step(rate: number): void {
    const size = rate * Math.sqrt(1 - SQUARE_DECAY ** ++this.#steps);
    this.network.weights.forEach((weights, layer) => {
      const gradient = this.#gradient[layer];
      const mean = this.#mean[layer], square = this.#square[layer];
      for (let i = 0; i < weights.length; i++) {
        // Without this constant, the means of a unit that is never active would
        // become subnormal numbers, which are slow.
        const slope = gradient[i] + 1e-30;
        mean[i] += (1 - MEAN_DECAY) * (slope - mean[i]);
        square[i] += (1 - SQUARE_DECAY) * (slope * slope - square[i]);
        weights[i] -= size * mean[i] / (Math.sqrt(square[i]) + 1e-8);
      }
      gradient.fill(0);
    });
  }
}

/**
 * Returns random weights to start from, with layers of these sizes. The last
 * layer's weights are zero, so every output starts at zero.
 */
export function blankWeights(
  features: readonly string[],
  sizes: readonly number[],
  draw: RandomInteger,
): Weights {
  const layers = sizes.map((units, layer) => {
    const inputs = layer === 0 ? features.length : sizes[layer - 1];
    const scale = layer + 1 < sizes.length ? Math.sqrt(6 / inputs) / 1000 : 0;
    return Array.from(
      { length: inputs + 1 },
      () => Array.from({ length: units }, () => scale * (draw(2001) - 1000)),
    );
  });
  return named(features, layers);
}

/**
 * Returns a network's weights in their stored form, rounded to four decimals.
 */
export function weightsOf({ features, values, weights }: Network): Weights {
  const layers = weights.map((weight, layer) => {
    const size = values[layer].length;
    return Array.from({ length: size }, (_, i) =>
      Array.from(
        { length: weight.length / size },
        (_, unit) => +weight[unit * size + i].toFixed(4),
      ));
  });
  return named(features, layers);
}

function named(
  features: readonly string[],
  [first, ...layers]: number[][][],
): Weights {
  const rows = [...features, "bias"].map((name, i) => [name, first[i]]);
  return { features: Object.fromEntries(rows), layers };
}
