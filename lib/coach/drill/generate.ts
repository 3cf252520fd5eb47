import {
  cellCount,
  firstMoveCells,
  InputError,
  type Level,
} from "../../board/mod.ts";
import { type Game, newGame, playInPlace, viewOf } from "../../game/mod.ts";
import { placeMines, quickDraw } from "../../generate/mod.ts";
import { Solver } from "../../solver/mod.ts";
import { ClueSet } from "../patterns/clues.ts";
import { cornersAt } from "../patterns/corners.ts";
import type { Pattern } from "../patterns/deduction.ts";
import { linesAt, pairsAt } from "../patterns/pairs.ts";
import { type Exercise, exerciseAt } from "./exercise.ts";

/**
 * This board is small enough to see at once, and its mines are as dense as on
 * Expert.
 */
const LEVEL: Level = { rows: 7, cols: 9, mines: 13 };
/** The rarest pattern turns up about once in a hundred boards. */
const MAX_BOARDS = 20_000;
const LATE_CELLS = 12;
const HARD: readonly Pattern[] = ["corner", "chain", "count"];

/**
 * Plays boards from a seed until the pattern is the easiest way to a safe cell.
 * The position comes from real play, so the pattern looks as it does in a game.
 */
export function exerciseFor(pattern: Pattern, seed: bigint): Exercise {
  const draw = quickDraw(BigInt.asUintN(64, seed)), solver = new Solver(LEVEL);
  for (let board = 0; board < MAX_BOARDS; board++) {
    const start = draw(cellCount(LEVEL));
    const game = newGame(
      placeMines(LEVEL, draw, firstMoveCells(LEVEL, start, "opening")),
    );
    for (let cells: readonly number[] = [start]; game.status === "playing";) {
      for (const cell of cells) playInPlace(game, { kind: "reveal", cell });
      solver.follow({ ...LEVEL, cells: game.cells });
      cells = solver.deduce("easy");
      const isStuck = cells.length === 0;
      if (isStuck) cells = solver.deduce("medium");
      const isHard = cells.length === 0;
      if (isHard) cells = solver.deduce("hard");
      if (cells.length === 0) break;
      const isLikely = pattern === "basic"
        ? !isStuck
        : isStuck && isHard === HARD.includes(pattern) &&
          mayContain(game, pattern);
      const exercise = isLikely ? exerciseAt(game) : undefined;
      if (exercise?.pattern === pattern) return exercise;
    }
  }
  throw new InputError(
    `could not make a position with the pattern ${pattern}`,
    "Try another seed.",
    "no-board",
  );
}

/**
 * A quick test that rules out most positions, because explaining one in full is
 * slow.
 */
function mayContain(game: Game, pattern: Pattern): boolean {
  // Counting has no shape to look for. It is common near the end of a game,
  // where the mine total matters, so chains are only looked for before that.
  if (pattern === "count") return true;
  if (pattern === "chain" && game.safeLeft < LATE_CELLS) return false;
  const clueSet = new ClueSet(viewOf(game), game.cells.keys());
  for (const { need, cells } of [...clueSet.clues.values()]) {
    if (need !== cells.length || need === 0) continue;
    clueSet.settle({ safe: [], mined: cells });
  }
  const clues = [...clueSet.clues.values()];
  if (HARD.includes(pattern)) {
    const hasCorner = clues.some((clue) => cornersAt(clueSet, clue).length > 0);
    return hasCorner === (pattern === "corner");
  }
  const find = pattern.startsWith("1-2-") ? linesAt : pairsAt;
  return clues.some((clue) =>
    find(clueSet, clue).some((found) => found.pattern === pattern)
  );
}
