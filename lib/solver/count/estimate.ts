import { MASK_SIZE } from "../directions.ts";
import type { Position } from "../position.ts";
import type { Frontier } from "./frontier.ts";

const ROUNDS = 8;
/** An estimate must never read as a certainty. */
const MARGIN = 0.001;

/**
 * Rough probabilities for the boxes of a part that is too hard to count. From
 * the board's density, each number in turn scales its cells towards its need.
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
