import {
  type Cell,
  cellsWhere,
  FLAG,
  HIDDEN,
  hintAt,
  neighbours,
  sideNeighbours,
} from "../../../board/mod.ts";
import type { Game } from "../../../game/mod.ts";
import { plural, quote } from "../../../text/mod.ts";
import { boardOf, isOnEdge, SIZE } from "../../board.ts";
import type { GameCheck } from "../../checks.ts";
import type { PrintedLayout } from "../../read/mod.ts";
import type { GameFault } from "./fault.ts";
import { hintCauses } from "./hint_causes.ts";
import { hasCascadeAtEdge, type ScriptStep } from "./script.ts";

/**
 * Rewrites a board in the coursework's characters, so that a wrong symbol fails
 * only the "board" check.
 */
export function translated(
  board: string,
  game: Game,
  layout: PrintedLayout,
): string {
  if (layout.hidden === "." && !layout.showsBombs) return board;
  return board.replace(/./g, (mark, cell) => {
    const isShownBomb = layout.showsBombs && mark === "*" &&
      game.status !== "lost" && game.field.mined[cell];
    if (mark === layout.hidden || isShownBomb) return ".";
    return mark === "." && layout.hidden !== "." ? "_" : mark;
  });
}

/**
 * Of several readings of a board, gives the one that is nearest to the right
 * board.
 */
export function closest(boards: string[], wanted: string): string | undefined {
  if (boards.includes(wanted)) return wanted;
  const distance = (board: string): number =>
    cellsWhere(SIZE, (cell) => board[cell] !== wanted[cell]).length;
  return boards.toReversed().sort((a, b) => distance(a) - distance(b))[0];
}

/** How the board after the last of `steps` differs from the engine's. */
export function compareBoards(
  actual: string,
  game: Game,
  steps: readonly ScriptStep[],
  before: Game = game,
): GameFault[] {
  const wanted = boardOf(game);
  if (actual === wanted) return [];
  const symbols: Cell[] = [], hints: Cell[] = [], states: Cell[] = [];
  for (const cell of cellsWhere(SIZE, (c) => actual[c] !== wanted[c])) {
    const isKnown = /[. 1-8F*]/.test(actual[cell]);
    if (!isKnown && /[ F]/.test(wanted[cell])) symbols.push(cell);
    else if (/[.F*]/.test(actual[cell] + wanted[cell])) states.push(cell);
    else hints.push(cell);
    // A cell that should have stayed hidden can still show a wrong number.
    const isWronglyOpen = wanted[cell] === "." && !game.field.mined[cell];
    const shown = Number(actual[cell]);
    if (isWronglyOpen && shown > 0 && shown !== hintAt(game.field, cell)) {
      hints.push(cell);
    }
  }
  const faults: GameFault[] = [];
  if (symbols.length > 0) {
    const [cell] = symbols;
    const name = wanted[cell] === "F" ? "a flag" : "an empty cell";
    faults.push({
      check: "board",
      what: `${name} is drawn as ${quote(actual[cell])}`,
      cause: `the coursework draws ${name} as "${wanted[cell]}"`,
      actual,
    });
  }
  const step = steps.at(-1);
  if (hints.length > 0) {
    const [cell] = hints;
    const suspects = hintCauses(game, actual);
    const bombs = plural(hintAt(game.field, cell), "bomb");
    const shown = actual[cell] === " " ? "no number" : quote(actual[cell]);
    faults.push({
      check: "hints",
      what: `a cell with ${bombs} around it shows ${shown}`,
      cause: suspects[0],
      suspects,
      derails: states.length > 0,
      actual,
    });
    // A wrong number makes a correct cascade open the wrong cells, so the
    // cascade is blamed only if it does not fit the program's own numbers.
    const isExplained = step?.kind === "reveal" &&
      (game.rules.reveal === "single" ||
        followsOwnNumbers(actual, before, step.cell));
    if (isExplained) return faults;
  }
  if (states.length === 0) return faults;
  const what = `the board is wrong in ${plural(states.length, "cell")}`;
  const blame = blameOf(states, actual, wanted, steps);
  const mayBeOverwritten = blame.check === "reveal" && hasCascadeAtEdge(game);
  const unless = mayBeOverwritten ? [blame.check] : undefined;
  return [
    ...faults.map((fault) => ({ ...fault, unless })),
    { ...blame, what, derails: true, actual },
  ];
}

/**
 * Whether a Reveal of `start` opened just the cells that a cascade would open,
 * if the numbers on the program's board were right.
 */
function followsOwnNumbers(actual: string, before: Game, start: Cell): boolean {
  const reached = new Set([start]);
  for (const cell of reached) {
    if (/[.1-9F*]/.test(actual[cell])) continue;
    for (const next of neighbours(SIZE, cell)) {
      if (before.cells[next] === HIDDEN) reached.add(next);
    }
  }
  const safe = cellsWhere(SIZE, (cell) => !before.field.mined[cell]);
  return safe.every((cell) =>
    before.cells[cell] === FLAG
      ? !/[ \d]/.test(actual[cell])
      : before.cells[cell] !== HIDDEN ||
        reached.has(cell) === (actual[cell] !== ".")
  );
}

function blameOf(
  wrong: readonly Cell[],
  actual: string,
  wanted: string,
  steps: readonly ScriptStep[],
): Pick<GameFault, "check" | "cause" | "unless"> {
  const step = steps.at(-1);
  if (!step) {
    return { check: "board", cause: "a new game must show every cell hidden" };
  }
  if (wrong.every((cell) => wasUnflagged(cell, steps))) {
    const cause = step.kind === "unflag"
      ? "Un-Flag does not make the cell hidden again"
      : "Un-Flag changes the display, but the cell still counts as flagged";
    return { check: "unflag", cause };
  }
  if (step.kind === "reveal") {
    return { check: "reveal", cause: revealCause(wrong, actual, wanted, step) };
  }
  const cause = wrong.some((cell) => cell !== step.cell)
    ? "the command changes a cell that the player did not choose"
    : "the flag is not stored, or not drawn";
  return { check: step.kind, cause, unless: flagLimit(steps) };
}

export function wasUnflagged(
  cell: Cell,
  steps: readonly ScriptStep[],
): boolean {
  return steps.some((step) => step.kind === "unflag" && step.cell === cell);
}

/** A program that miscounts its flags may run out of them too early. */
export function flagLimit(steps: readonly ScriptStep[]): GameCheck[] {
  const flags = steps.filter((step) => step.kind === "flag").length;
  return steps.at(-1)?.kind === "flag" && flags > 2 ? ["flags-left"] : [];
}

function revealCause(
  wrong: readonly Cell[],
  actual: string,
  wanted: string,
  step: ScriptStep,
): string {
  if (wrong.includes(step.cell)) return "the chosen cell is not opened";
  if (wrong.some((cell) => wanted[cell] === "F")) {
    return "the cascade opens flagged cells, but it must stop at them";
  }
  if (wrong.some((cell) => wanted[cell] === ".")) {
    if (wanted[step.cell] !== " ") {
      return "a cell with a number opens its neighbours, but only an empty cell may do that";
    }
    return wanted.includes("F")
      ? "the cascade does not stop at flags or at numbers"
      : "the cascade does not stop at numbers";
  }
  if (!/[1-8]/.test(actual)) {
    return "the cascade does not open the numbers around the empty cells";
  }
  const isBesideEmpty = (cell: Cell): boolean =>
    sideNeighbours(SIZE, cell).some((side) => actual[side] === " ");
  if (!wrong.some(isBesideEmpty)) {
    return "the cascade skips diagonal neighbours";
  }
  return wrong.every(isOnEdge)
    ? "the cascade stops before the edge of the board, so check its limits for rows and columns"
    : "the cascade stops early, because it misses a direction or goes only one step";
}
