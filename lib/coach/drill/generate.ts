import {
  cellCount,
  firstMoveCells,
  InputError,
  type Level,
} from "../../board/mod.ts";
import { type Game, newGame, playInPlace, viewOf } from "../../game/mod.ts";
import { placeMines, quickDraw } from "../../generate/mod.ts";
import { Solver } from "../../solver/mod.ts";
import { cornersAt } from "../patterns/corners.ts";
import type { Pattern } from "../patterns/deduction.ts";
import { Ledger } from "../patterns/ledger.ts";
import { linesAt } from "../patterns/lines.ts";
import { pairsAt } from "../patterns/pairs.ts";
import { type Exercise, exerciseAt } from "./exercise.ts";

/** Small enough to take in at a glance, and as dense as Expert. */
const LEVEL: Level = { rows: 7, cols: 9, mines: 13 };
/** The rarest pattern turns up about once in a hundred boards. */
const MAX_BOARDS = 20_000;
const LATE_CELLS = 12;
const HARD: readonly Pattern[] = ["corner", "chain", "count"];

/**
 * The first position of a seed in which a pattern is the easiest way to a safe
 * cell. It comes from real play, so the pattern looks as it does in a game.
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
          mayShow(game, pattern);
      const exercise = isLikely ? exerciseAt(game) : undefined;
      if (exercise?.pattern === pattern) return exercise;
    }
  }
  throw new InputError(
    `found no position for ${pattern}`,
    "Try another seed.",
    "no-board",
  );
}

/** A cheap first look, which spares most positions the whole explanation. */
function mayShow(game: Game, pattern: Pattern): boolean {
  // Only late in a game does the mine total matter.
  if (pattern === "count") return true;
  if (pattern === "chain" && game.safeLeft < LATE_CELLS) return false;
  const ledger = new Ledger(viewOf(game), game.cells.keys());
  for (const { need, cells } of [...ledger.clues.values()]) {
    if (need !== cells.length || need === 0) continue;
    ledger.settle({ safe: [], mined: cells });
  }
  const clues = [...ledger.clues.values()];
  if (HARD.includes(pattern)) {
    const hasCorner = clues.some((clue) => cornersAt(ledger, clue).length > 0);
    return hasCorner === (pattern === "corner");
  }
  const find = pattern.startsWith("1-2-") ? linesAt : pairsAt;
  return clues.some((clue) =>
    find(ledger, clue).some((found) => found.pattern === pattern)
  );
}
