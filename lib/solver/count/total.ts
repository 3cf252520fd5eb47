import { withRoom } from "../buffers.ts";
import type { PartCounts } from "./parts.ts";

/**
 * Combines the parts so that their mines add up to the mine total. For example,
 * if 5 mines are left and two parts hold 1 and 2, the other 2 must be in the
 * outside cells, which touch no number.
 *
 * It uses the same forward and backward passes as `PartCounts`. Here each step
 * is a whole part, and the last step is the outside cells.
 */
export class MineTotal {
  /** How many layouts the whole board has. */
  layouts = 0;
  /**
   * The weight of the layouts with a mine on one outside cell, and of those
   * without.
   */
  mineWeight = 0;
  safeWeight = 0;
  /** How many multiplications one pass takes. */
  work = 0;

  /** The fewest mines that the parts can hold together. */
  #fewest = 0;
  /**
   * Row i of `#before` counts the layouts of the parts before part i. Its index
   * is how many mines they hold above their minimum.
   */
  #rowStart = new Int32Array(64);
  #before = new Float64Array(256);
  #after = new Float64Array(256);

  constructor(private readonly parts: PartCounts) {}

  /**
   * Works out `work`, and returns false if the board cannot hold this many
   * mines.
   */
  plan(mines: number, outside: number): boolean {
    const { count, endNode, graph } = this.parts;
    if (count + 2 > this.#rowStart.length) {
      this.#rowStart = withRoom(this.#rowStart, count + 2);
    }
    let width = 1;
    this.#fewest = this.work = 0;
    this.#rowStart[1] = 1;
    for (let i = 0; i < count; i++) {
      const spread = graph.high[endNode[i]] - graph.low[endNode[i]];
      this.#fewest += graph.low[endNode[i]];
      this.work += width * (spread + 1);
      width += spread;
      this.#rowStart[i + 2] = this.#rowStart[i + 1] + width;
    }
    return this.#fewest <= mines && mines < this.#fewest + width + outside;
  }

  /** Counts the board's layouts. */
  forward(mines: number, outside: number): void {
    const { count, endNode, graph, layouts, arithmetic } = this.parts;
    const rowStart = this.#rowStart, length = rowStart[count + 1];
    if (length > this.#before.length) {
      this.#before = withRoom(this.#before, length);
      this.#after = withRoom(this.#after, length);
    }
    const before = this.#before, after = this.#after;
    for (let i = 0; i < length; i++) before[i] = after[i] = arithmetic.zero;
    before[0] = arithmetic.one;
    for (let i = 0; i < count; i++) {
      const node = endNode[i], width = rowStart[i + 1] - rowStart[i];
      for (let k = graph.low[node]; k <= graph.high[node]; k++) {
        const ways = layouts[graph.base[node] + k];
        const target = rowStart[i + 1] + k - graph.low[node];
        for (let t = 0; t < width; t++) {
          before[target + t] = arithmetic.add(
            before[target + t],
            arithmetic.times(before[rowStart[i] + t], ways),
          );
        }
      }
    }
    let all = arithmetic.zero, mine = all, safe = all;
    for (let at = rowStart[count]; at < length; at++) {
      const rest = mines - this.#fewest - (at - rowStart[count]);
      if (rest < 0 || rest > outside) continue;
      after[at] = arithmetic.choose(outside, rest);
      const ways = arithmetic.times(before[at], after[at]);
      all = arithmetic.add(all, ways);
      mine = arithmetic.add(mine, arithmetic.times(ways, arithmetic.of(rest)));
      safe = arithmetic.add(
        safe,
        arithmetic.times(ways, arithmetic.of(outside - rest)),
      );
    }
    this.layouts = all;
    this.mineWeight = mine;
    this.safeWeight = safe;
  }

  /** Gives each part's end node the ways to complete the rest of the board. */
  backward(): void {
    const { count, endNode, graph, layouts, weights, arithmetic } = this.parts;
    const rowStart = this.#rowStart, before = this.#before, after = this.#after;
    for (let i = count - 1; i >= 0; i--) {
      const node = endNode[i], width = rowStart[i + 1] - rowStart[i];
      for (let k = graph.low[node]; k <= graph.high[node]; k++) {
        const ways = layouts[graph.base[node] + k];
        const target = rowStart[i + 1] + k - graph.low[node];
        let weight = arithmetic.zero;
        for (let t = 0, at = rowStart[i]; t < width; t++, at++) {
          const onward = after[target + t];
          weight = arithmetic.add(weight, arithmetic.times(before[at], onward));
          after[at] = arithmetic.add(after[at], arithmetic.times(ways, onward));
        }
        weights[graph.base[node] + k] = weight;
      }
    }
  }

  /**
   * Returns how many mines each part holds in a random layout. Call it after
   * `forward`. `pick` must choose a random index below `count`, in proportion
   * to its weight.
   */
  share(
    pick: (count: number, weightOf: (index: number) => number) => number,
  ): number[] {
    const { count, endNode, graph, layouts, arithmetic } = this.parts;
    const rowStart = this.#rowStart, before = this.#before, after = this.#after;
    const last = rowStart[count];
    // This is how many mines the remaining parts hold above their minimum.
    let spare = pick(
      rowStart[count + 1] - last,
      (t) => arithmetic.times(before[last + t], after[last + t]),
    );
    const shares: number[] = Array(count);
    for (let i = count - 1; i >= 0; i--) {
      const node = endNode[i], low = graph.low[node];
      const width = rowStart[i + 1] - rowStart[i];
      const taken = pick(
        graph.high[node] - low + 1,
        (k) =>
          k > spare || spare - k >= width ? arithmetic.zero : arithmetic.times(
            before[rowStart[i] + spare - k],
            layouts[graph.base[node] + low + k],
          ),
      );
      shares[i] = low + taken;
      spare -= taken;
    }
    return shares;
  }

  /**
   * Replaces both passes when the mine total is not known. Every layout then
   * has the same weight.
   */
  ignore(): void {
    const { count, endNode, graph, weights, arithmetic } = this.parts;
    for (let i = 0; i < count; i++) {
      const node = endNode[i], base = graph.base[node];
      weights.fill(
        arithmetic.one,
        base + graph.low[node],
        base + graph.high[node] + 1,
      );
    }
    this.mineWeight = this.safeWeight = arithmetic.one;
    this.layouts = Infinity;
  }

  /**
   * Replaces both passes when they would cost too much. Each mine multiplies a
   * layout's weight by the same odds, and bisection finds the odds at which the
   * total is right on average. No layout gets a weight of zero, so no cell
   * wrongly becomes certain. Only boards that are counted in logarithms are
   * large enough to need this.
   */
  approximate(mines: number, outside: number): void {
    let below = -30, above = 30;
    for (let round = 0; round < 40; round++) {
      const logOdds = (below + above) / 2;
      const expected = this.#weighByOdds(logOdds) +
        outside / (1 + Math.exp(-logOdds));
      if (expected < mines) below = logOdds;
      else above = logOdds;
    }
    this.mineWeight = below;
    this.safeWeight = 0;
    this.layouts = Infinity;
  }

  /**
   * Sets the weights of the end nodes, and returns the expected number of mines
   * in the parts.
   */
  #weighByOdds(logOdds: number): number {
    const { count, endNode, graph, layouts, weights, arithmetic } = this.parts;
    let expected = 0;
    for (let i = 0; i < count; i++) {
      const node = endNode[i], base = graph.base[node];
      let all = arithmetic.zero, mines = arithmetic.zero;
      for (let k = graph.low[node]; k <= graph.high[node]; k++) {
        weights[base + k] = k * logOdds;
        const ways = layouts[base + k] + weights[base + k];
        all = arithmetic.add(all, ways);
        mines = arithmetic.add(mines, ways + Math.log(k));
      }
      expected += arithmetic.ratio(mines, all);
    }
    return expected;
  }
}
