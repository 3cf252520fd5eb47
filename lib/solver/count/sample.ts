import type { Cell } from "../../board/mod.ts";
import { MINE, type Position, UNKNOWN } from "../position.ts";
import type { Arithmetic } from "./arithmetic.ts";
import type { Counter } from "./counter.ts";

/** Returns a random integer from 0 to `size - 1`. */
export type RandomInteger = (size: number) => number;

/**
 * The smallest `rand()` of a C library gives 15 bits, so a random fraction is
 * built from digits of that size.
 */
const DIGIT = 2 ** 15;

/**
 * Returns a random layout, with 1 for each mined cell. Every layout is equally
 * likely. The position must just have been counted exactly.
 *
 * It follows the count backwards. It chooses how many mines the frontier holds,
 * then how many each part holds, and then how many each box holds. Each choice
 * is weighted by the layouts that lead to it, so it never meets a dead end.
 */
export function drawLayout(
  position: Position,
  { frontier, parts, total }: Counter,
  draw: RandomInteger,
): Uint8Array {
  const { state, openAround } = position;
  const { arithmetic, graph, layouts } = parts;
  const pick = (count: number, weightOf: (i: number) => number): number =>
    pickByWeight(Array.from({ length: count }, (_, i) => weightOf(i)), {
      arithmetic,
      draw,
    });
  const mined = new Uint8Array(state.length);
  const scatter = (mines: number, cells: Cell[]): void => {
    for (let placed = 0; placed < mines; placed++) {
      const at = placed + draw(cells.length - placed);
      mined[cells[at]] = 1;
      cells[at] = cells[placed];
    }
  };

  const outside: Cell[] = [];
  for (let cell = 0; cell < state.length; cell++) {
    if (state[cell] === MINE) mined[cell] = 1;
    if (state[cell] === UNKNOWN && openAround[cell] === 0) outside.push(cell);
  }
  let minesLeft = position.minesLeft;
  total.share(pick).forEach((minesInPart, part) => {
    minesLeft -= minesInPart;
    let node = parts.endNode[part], mines = minesInPart;
    const firstBox = frontier.partStart[part];
    for (let box = frontier.partStart[part + 1] - 1; box >= firstBox; box--) {
      const first = graph.edgeStart[box], size = frontier.sizeOf(box);
      const edge = first + pick(graph.edgeStart[box + 1] - first, (i) => {
        const from = graph.from[first + i], inBox = graph.mines[first + i];
        const before = mines - inBox;
        const leadsHere = graph.to[first + i] === node &&
          before >= graph.low[from] && before <= graph.high[from];
        if (!leadsHere) return arithmetic.zero;
        const ways = arithmetic.choose(size, inBox);
        return arithmetic.times(layouts[graph.base[from] + before], ways);
      });
      scatter(graph.mines[edge], [...frontier.cellsOfBox(box)]);
      mines -= graph.mines[edge];
      node = graph.from[edge];
    }
  });
  scatter(minesLeft, outside);
  return mined;
}

/**
 * Picks a random index, in proportion to its count. An index whose count is
 * zero is never picked.
 */
function pickByWeight(
  counts: readonly number[],
  { arithmetic, draw }: { arithmetic: Arithmetic; draw: RandomInteger },
): number {
  const all = counts.reduce((a, b) => arithmetic.add(a, b));
  const last = counts.findLastIndex((count) => count !== arithmetic.zero);
  if (counts.findIndex((count) => count !== arithmetic.zero) === last) {
    return last;
  }
  let roll = (draw(DIGIT) + (draw(DIGIT) + draw(DIGIT) / DIGIT) / DIGIT) /
    DIGIT;
  for (let i = 0; i < last; i++) {
    if ((roll -= arithmetic.ratio(counts[i], all)) < 0) return i;
  }
  return last;
}
