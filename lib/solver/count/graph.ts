// This file turns a part into a graph in which each path is a way to put mines
// in its boxes. There is one layer for each box. A node records how many mines
// each active number still needs, and an edge puts some mines in the box.
//
// For example, a 1 touches boxes A and B, and a 2 touches boxes B and C:
//
//     start --A=0--> (the 1 needs 1) --B=1--> (the 2 needs 1) --C=1--> end
//     start --A=1--> (the 1 needs 0) --B=0--> (the 2 needs 2) --C=2--> end
//
// Paths that leave the same needs share a node. So the size of the graph
// depends on how many numbers are active at once, and not on the number of
// layouts.

import { withRoom } from "../buffers.ts";
import { type Frontier, MAX_SLOTS } from "./frontier.ts";

/** `addPart` returns one of these when it has no end node to give. */
export const NO_LAYOUT = -1;
export const TOO_HARD = -2;

/** These limit the memory, however high the limit on steps is. */
const MAX_EDGES = 2_000_000;
const MAX_COUNTS = 6_000_000;
const MAX_LAYER = 200_000;

/** A node's needs are packed into 32-bit words, with 3 bits for each slot. */
const SLOTS_PER_WORD = 10;
const WORD_OF = Uint8Array.from(
  { length: MAX_SLOTS },
  (_, slot) => slot / SLOTS_PER_WORD,
);
const SHIFT_OF = Uint8Array.from(
  { length: MAX_SLOTS },
  (_, slot) => 3 * (slot % SLOTS_PER_WORD),
);
const MAX_WORDS = MAX_SLOTS / SLOTS_PER_WORD;

/**
 * In a layer with up to this many nodes, comparing each node is faster than
 * hashing.
 */
const SMALL_LAYER = 4;

/**
 * The graphs of all the parts, in flat arrays that are reused for every count.
 */
export class LayoutGraph {
  nodeCount = 0;
  /** The fewest and the most mines on a path into each node. */
  low = new Int32Array(256);
  high = new Int32Array(256);
  /** A node's count for `k` mines is at `base[node] + k` of a shared array. */
  base = new Int32Array(256);
  /** How long that shared array must be. */
  countsLength = 0;

  edgeCount = 0;
  from = new Int32Array(256);
  to = new Int32Array(256);
  mines = new Uint8Array(256);
  /** The edges of box b run from `edgeStart[b]` up to `edgeStart[b + 1]`. */
  edgeStart = new Int32Array(256);

  /** How many multiplications one pass over the last part takes. */
  work = 0;
  /** After `NO_LAYOUT`, this is the box that no path gets through. */
  blockedBox = 0;

  /**
   * The needs of the nodes in the last layer and in the next one. Each node
   * takes `#words` words.
   */
  #needs = new Int32Array(256);
  #nextNeeds = new Int32Array(256);
  #words = 1;
  /**
   * For each word, the needs of the numbers that start at this box, and what to
   * subtract for one mine in it.
   */
  readonly #entering = new Int32Array(MAX_WORDS);
  readonly #unit = new Int32Array(MAX_WORDS);
  #buckets = new Int32Array(256);

  clear(frontier: Frontier): void {
    this.nodeCount = this.edgeCount = this.countsLength = 0;
    if (frontier.boxCount >= this.edgeStart.length) {
      this.edgeStart = withRoom(this.edgeStart, frontier.boxCount + 1);
    }
  }

  /**
   * Adds a part, whose first node will be `nodeCount`, and returns its end
   * node.
   */
  addPart(frontier: Frontier, part: number, maxWork: number): number {
    const { nodeCount, edgeCount, countsLength } = this;
    this.work = 0;
    if (frontier.slotCount[part] > MAX_SLOTS) return TOO_HARD;
    this.#words = WORD_OF[frontier.slotCount[part] - 1] + 1;
    for (let word = 0; word < this.#words; word++) this.#needs[word] = 0;
    this.#reserve(1);
    let layer = this.#addNode();
    this.low[layer] = this.high[layer] = 0;
    this.base[layer] = this.countsLength++;
    const end = frontier.partStart[part + 1];
    for (let box = frontier.partStart[part]; box < end; box++) {
      const next = this.nodeCount;
      this.#addLayer(frontier, box, layer);
      if (this.nodeCount === next) {
        this.blockedBox = box;
        return NO_LAYOUT;
      }
      layer = next;
      if (
        this.work > maxWork || this.edgeCount > MAX_EDGES ||
        this.countsLength > MAX_COUNTS || this.nodeCount - layer > MAX_LAYER
      ) {
        this.nodeCount = nodeCount;
        this.countsLength = countsLength;
        this.edgeCount = edgeCount;
        return TOO_HARD;
      }
    }
    // Every need is met by now, so the last layer is a single node.
    return layer;
  }

  #addLayer(frontier: Frontier, box: number, layer: number): void {
    const { touchSlot, touchNeed, touchRoom } = frontier;
    const firstTouch = frontier.touchStart[box];
    const endTouch = frontier.touchStart[box + 1];
    const size = frontier.sizeOf(box);
    const next = this.nodeCount;

    const words = this.#words, entering = this.#entering, unit = this.#unit;
    for (let word = 0; word < words; word++) entering[word] = unit[word] = 0;
    for (let touch = firstTouch; touch < endTouch; touch++) {
      const slot = touchSlot[touch];
      entering[WORD_OF[slot]] |= touchNeed[touch] << SHIFT_OF[slot];
      unit[WORD_OF[slot]] |= 1 << SHIFT_OF[slot];
    }

    const mostEdges = (next - layer) * (size + 1);
    this.#reserve(mostEdges);
    const bucketBits = next - layer > SMALL_LAYER
      ? this.#clearBuckets(mostEdges)
      : 0;
    const { low, high, from, to, mines } = this;
    const needs = this.#needs, nextNeeds = this.#nextNeeds;
    let edge = this.edgeStart[box] = this.edgeCount;
    let work = 0;
    for (let node = layer; node < next; node++) {
      const at = (node - layer) * words;
      for (let word = 0; word < words; word++) {
        needs[at + word] |= entering[word];
      }
      let fewest = 0, most = size;
      for (let touch = firstTouch; touch < endTouch; touch++) {
        const slot = touchSlot[touch];
        const need = needs[at + WORD_OF[slot]] >> SHIFT_OF[slot] & 7;
        if (need < most) most = need;
        if (need - touchRoom[touch] > fewest) fewest = need - touchRoom[touch];
      }
      for (let m = fewest; m <= most; m++, edge++) {
        const spare = (this.nodeCount - next) * words;
        for (let word = 0; word < words; word++) {
          nextNeeds[spare + word] = needs[at + word] - Math.imul(m, unit[word]);
        }
        const target = this.#nodeFor(spare, next, bucketBits);
        if (low[node] + m < low[target]) low[target] = low[node] + m;
        if (high[node] + m > high[target]) high[target] = high[node] + m;
        from[edge] = node;
        to[edge] = target;
        mines[edge] = m;
        work += high[node] - low[node] + 1;
      }
    }
    this.edgeStart[box + 1] = this.edgeCount = edge;
    this.work += work;
    this.#needs = nextNeeds;
    this.#nextNeeds = needs;
    for (let node = next; node < this.nodeCount; node++) {
      this.base[node] = this.countsLength - low[node];
      this.countsLength += high[node] - low[node] + 1;
    }
  }

  /**
   * Finds or adds the node of the new layer that has the needs written at index
   * `spare`.
   */
  #nodeFor(spare: number, layer: number, bucketBits: number): number {
    if (bucketBits === 0) {
      for (let node = layer; node < this.nodeCount; node++) {
        if (this.#hasNeeds(node - layer, spare)) return node;
      }
      return this.#addNode();
    }
    let hash = 0;
    for (let word = 0; word < this.#words; word++) {
      hash = Math.imul(
        hash ^ hash >>> 15 ^ this.#nextNeeds[spare + word],
        0x9e3779b1,
      );
    }
    const buckets = this.#buckets, mask = (1 << bucketBits) - 1;
    for (let at = hash >>> 32 - bucketBits;; at = at + 1 & mask) {
      const node = buckets[at];
      if (node === 0) return buckets[at] = this.#addNode();
      if (this.#hasNeeds(node - layer, spare)) return node;
    }
  }

  #hasNeeds(index: number, spare: number): boolean {
    const needs = this.#nextNeeds, words = this.#words;
    for (let word = 0; word < words; word++) {
      if (needs[index * words + word] !== needs[spare + word]) return false;
    }
    return true;
  }

  #addNode(): number {
    const node = this.nodeCount++;
    this.low[node] = 2 ** 30;
    this.high[node] = 0;
    return node;
  }

  #clearBuckets(entries: number): number {
    const bits = 32 - Math.clz32(entries);
    this.#buckets = withRoom(this.#buckets, 1 << bits);
    this.#buckets.fill(0, 0, 1 << bits);
    return bits;
  }

  #reserve(more: number): void {
    const nodes = this.nodeCount + more, edges = this.edgeCount + more;
    if (nodes > this.low.length) {
      this.low = withRoom(this.low, nodes);
      this.high = withRoom(this.high, nodes);
      this.base = withRoom(this.base, nodes);
    }
    if (more * this.#words > this.#nextNeeds.length) {
      this.#nextNeeds = withRoom(this.#nextNeeds, more * this.#words);
    }
    if (edges > this.from.length) {
      this.from = withRoom(this.from, edges);
      this.to = withRoom(this.to, edges);
      this.mines = withRoom(this.mines, edges);
    }
  }
}
