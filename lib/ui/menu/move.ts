import { findCell } from "../../board/mod.ts";
import { type Game, type Move, toggleFlag } from "../../game/mod.ts";

const MOVE = /^([fc]?)\s*(\d+)(?:\s*[.,]\s*|\s+)(\d+)$/;

/** Rows and columns are read as digits, never as a decimal: 1.10 is not 1.1. */
export function parseMove(line: string, game: Game): Move | undefined {
  const [, action, row, col] = MOVE.exec(line) ?? [];
  const cell = findCell(game.field, Number(row) - 1, Number(col) - 1);
  if (cell === undefined) return undefined;
  if (action === "f") return toggleFlag(game, cell);
  return { kind: action === "c" ? "chord" : "reveal", cell };
}
