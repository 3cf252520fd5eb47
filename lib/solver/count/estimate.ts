import { MASK_SIZE } from "../directions.ts";
import type { Position } from "../position.ts";
import type { Frontier } from "./frontier.ts";

const ROUNDS = 8;
/**
 * An estimate stays this far from 0 and 1, so that it never looks like a
 * certainty.
 */
const MARGIN = 0.001;

/**
 * Estimates the probabilities in a part that is too hard to count. Every box
 * starts at the board's mine density. Then each number in turn scales the odds
 * of its cells, so that they add up more nearly to the mines that it needs.
 */
export function estimatePart(
  position: Position,
  frontier: Frontier,
  part: number,
  probability: Float64Array,
): void {
  const clamp = (p: number): number =>
    Math.min(Math.max(p, MARGIN), 1 - MARGIN);
  probability.fill(
    clamp(position.minesLeft / position.unknownCount),
    frontier.partStart[part],
    frontier.partStart[part + 1],
  );
  const numbers = new Set<number>();
  for (const cell of frontier.cellsOfPart(part)) {
    for (
      const number of position.cellsAround(cell, position.openAround[cell])
    ) {
      numbers.add(number);
    }
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const number of numbers) {
      const mask = position.unknownAround[number], need = position.need[number];
      const boxes = position.cellsAround(number, mask)
        .map((cell) => frontier.boxOf(cell));
      const sum = boxes.reduce((sum, box) => sum + probability[box], 0);
      const factor = need / sum * (MASK_SIZE[mask] - sum) /
        (MASK_SIZE[mask] - need);
      boxes.forEach((box, i) => {
        if (boxes.indexOf(box) !== i) return;
        const scaled = probability[box] * factor;
        probability[box] = clamp(scaled / (scaled + 1 - probability[box]));
      });
    }
  }
}
