import type { Draw } from "../count/sample.ts";
import type { Network, Weights } from "../guess/network.ts";

/** How fast the running means of the gradients and their squares forget. */
const MOMENTUM = 0.9;
const SCALE_MEMORY = 0.999;

/** Teaches a network by gradient descent, with Adam's steps. */
export class Learner {
  /** By layer: how much the loss rises with each value. */
  readonly #blame: Float64Array[];
  readonly #gradient: Float64Array[];
  readonly #mean: Float64Array[];
  readonly #square: Float64Array[];
  #steps = 0;

  constructor(private readonly network: Network) {
    const like = (arrays: Float64Array[]): Float64Array[] =>
      arrays.map(({ length }) => new Float64Array(length));
    this.#blame = like(network.values);
    this.#gradient = like(network.weights);
    this.#mean = like(network.weights);
    this.#square = like(network.weights);
  }

  /** Notes by how much each output of the network's last run was too high. */
  add(errors: readonly number[]): void {
    const { values, weights } = this.network;
    this.#blame[weights.length].set(errors);
    for (let layer = weights.length - 1; layer >= 0; layer--) {
      const from = values[layer], size = from.length, weight = weights[layer];
      const above = this.#blame[layer + 1], below = this.#blame[layer].fill(0);
      const gradient = this.#gradient[layer];
      for (let unit = 0; unit < above.length - 1; unit++) {
        const blame = above[unit], row = unit * size;
        if (blame === 0) continue;
        for (let i = 0; i < size; i++) gradient[row + i] += blame * from[i];
        if (layer === 0) continue;
        for (let i = 0; i < size; i++) {
          if (from[i] > 0) below[i] += blame * weight[row + i];
        }
      }
    }
  }

  /** Moves the weights against the errors noted since the last step. */
  step(rate: number): void {
    const size = rate * Math.sqrt(1 - SCALE_MEMORY ** ++this.#steps);
    this.network.weights.forEach((weights, layer) => {
      const gradient = this.#gradient[layer];
      const mean = this.#mean[layer], square = this.#square[layer];
      for (let i = 0; i < weights.length; i++) {
        // The constant keeps a unit that never fires from going subnormal.
        const slope = gradient[i] + 1e-30;
        mean[i] += (1 - MOMENTUM) * (slope - mean[i]);
        square[i] += (1 - SCALE_MEMORY) * (slope * slope - square[i]);
        weights[i] -= size * mean[i] / (Math.sqrt(square[i]) + 1e-8);
      }
      gradient.fill(0);
    });
  }
}

/** Weights to start from, with layers of these sizes and every output zero. */
export function blankWeights(
  features: readonly string[],
  sizes: readonly number[],
  draw: Draw,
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

/** A network's weights as they are stored, to four decimals. */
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
