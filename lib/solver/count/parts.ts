import { withRoom } from "../buffers.ts";
import type { Arithmetic } from "./arithmetic.ts";
import type { Frontier } from "./frontier.ts";
import { LayoutGraph } from "./graph.ts";

/**
 * Counts the layouts of each part along its graph. The forward pass finds how
 * many layouts a part has with each number of mines. `MineTotal` then gives
 * each number of mines a weight, which is the number of ways to fill the rest
 * of the board. The backward pass carries those weights to the boxes.
 */
export class PartCounts {
  readonly graph = new LayoutGraph();

  /** For each node and number of mines so far, how many layouts lead there. */
  layouts = new Float64Array(256);
  /**
   * For each node and number of mines so far, how many ways there are to
   * complete the board.
   */
  weights = new Float64Array(256);

  /**
   * How many parts were counted. The next three arrays give each one's index in
   * the frontier, its first node and its last node.
   */
  count = 0;
  part = new Int32Array(64);
  startNode = new Int32Array(64);
  endNode = new Int32Array(64);

  /**
   * For each box, the weight of the layouts with a mine on one of its cells,
   * and of those without.
   */
  mineWeight = new Float64Array(64);
  safeWeight = new Float64Array(64);

  constructor(
    private readonly frontier: Frontier,
    public arithmetic: Arithmetic,
  ) {}

  clear(arithmetic: Arithmetic): void {
    const { boxCount } = this.frontier;
    this.arithmetic = arithmetic;
    this.count = 0;
    this.graph.clear(this.frontier);
    if (boxCount > this.part.length) {
      this.part = withRoom(this.part, boxCount);
      this.startNode = withRoom(this.startNode, boxCount);
      this.endNode = withRoom(this.endNode, boxCount);
      this.mineWeight = withRoom(this.mineWeight, boxCount);
      this.safeWeight = withRoom(this.safeWeight, boxCount);
    }
  }

  /**
   * Counts a part. It returns the part's end node, or `NO_LAYOUT` or
   * `TOO_HARD`.
   */
  add(part: number, maxWork: number): number {
    const { graph, frontier, arithmetic } = this;
    const start = graph.nodeCount;
    const end = graph.addPart(frontier, part, maxWork);
    if (end < 0) return end;
    this.part[this.count] = part;
    this.startNode[this.count] = start;
    this.endNode[this.count++] = end;
    if (graph.countsLength > this.layouts.length) {
      this.layouts = withRoom(this.layouts, graph.countsLength);
      this.weights = withRoom(this.weights, graph.countsLength);
    }
    const { layouts, weights } = this;
    const { low, high, base, from, to, mines, edgeStart } = graph;
    for (let i = base[start]; i < graph.countsLength; i++) {
      layouts[i] = weights[i] = arithmetic.zero;
    }
    layouts[base[start]] = arithmetic.one;
    const endBox = frontier.partStart[part + 1];
    for (let box = frontier.partStart[part]; box < endBox; box++) {
      const size = frontier.sizeOf(box);
      for (let edge = edgeStart[box]; edge < edgeStart[box + 1]; edge++) {
        const node = from[edge];
        const ways = arithmetic.choose(size, mines[edge]);
        const source = base[node], target = base[to[edge]] + mines[edge];
        for (let k = low[node]; k <= high[node]; k++) {
          layouts[target + k] = arithmetic.add(
            layouts[target + k],
            arithmetic.times(layouts[source + k], ways),
          );
        }
      }
    }
    return end;
  }

  /** Carries the weights at a counted part's end node back to its boxes. */
  shareWeights(index: number): void {
    const { frontier, arithmetic, layouts, weights } = this;
    const { low, high, base, from, to, mines, edgeStart } = this.graph;
    const part = this.part[index];
    const firstBox = frontier.partStart[part];
    for (let box = frontier.partStart[part + 1] - 1; box >= firstBox; box--) {
      const size = frontier.sizeOf(box);
      let mine = arithmetic.zero, safe = arithmetic.zero;
      for (let edge = edgeStart[box]; edge < edgeStart[box + 1]; edge++) {
        const node = from[edge], m = mines[edge];
        const ways = arithmetic.choose(size, m);
        const source = base[node], target = base[to[edge]] + m;
        let through = arithmetic.zero;
        for (let k = low[node]; k <= high[node]; k++) {
          const onward = arithmetic.times(weights[target + k], ways);
          weights[source + k] = arithmetic.add(weights[source + k], onward);
          through = arithmetic.add(
            through,
            arithmetic.times(layouts[source + k], onward),
          );
        }
        mine = arithmetic.add(
          mine,
          arithmetic.times(through, arithmetic.of(m)),
        );
        safe = arithmetic.add(
          safe,
          arithmetic.times(through, arithmetic.of(size - m)),
        );
      }
      this.mineWeight[box] = mine;
      this.safeWeight[box] = safe;
    }
  }
}
