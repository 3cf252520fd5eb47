import { withRoom } from "../buffers.ts";
import type { Arithmetic } from "./arithmetic.ts";
import type { Frontier } from "./frontier.ts";
import { LayoutGraph } from "./graph.ts";

/**
 * Counts the layouts of each part along its graph. The forward pass gives a
 * part's layouts by number of mines. Once each of those has been given its
 * weight on the whole board, the backward pass shares the weight among boxes.
 */
export class PartCounts {
  readonly graph = new LayoutGraph();

  /** By node and mines so far: the layouts that lead there. */
  layouts = new Float64Array(256);
  /** By node and mines so far: the ways to complete the board from there. */
  weights = new Float64Array(256);

  /** The parts that were counted: which part each is, and its end nodes. */
  count = 0;
  part = new Int32Array(64);
  startNode = new Int32Array(64);
  endNode = new Int32Array(64);

  /** By box: the weight of a mine, and of no mine, on any one of its cells. */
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

  /** Counts a part, and gives its end node or the graph's reason for none. */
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
