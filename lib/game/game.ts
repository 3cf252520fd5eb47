import {
  type Cell,
  cellCount,
  FLAG,
  HIDDEN,
  hiddenView,
  hintAt,
  isCell,
  levelOf,
  type Minefield,
  neighbours,
  sideNeighbours,
  type View,
} from "../board/mod.ts";
import { CLASSIC_RULES, type Rules } from "./rules.ts";

export const MOVE_KINDS: readonly Move["kind"][] = [
  "reveal",
  "flag",
  "unflag",
  "chord",
];

/** One action. A chord opens the hidden cells around a satisfied number. */
export interface Move {
  /** What is done. */
  readonly kind: "reveal" | "flag" | "unflag" | "chord";
  /** Where it is done. */
  readonly cell: Cell;
}

/** Why a move cannot be played. */
export type Refusal =
  | "game-over"
  | "off-board"
  | "not-hidden"
  | "not-flagged"
  | "not-revealed"
  | "not-satisfied"
  | "nothing-to-open";

/** A game at one moment. Playing a move never changes it. */
export interface Game {
  /** Where the mines are. */
  readonly field: Minefield;
  /** How cells open, and what wins. */
  readonly rules: Rules;
  /** Whether the game is still going on, or how it ended. */
  readonly status: "playing" | "won" | "lost";
  /** For each cell, its number from 0 to 8, `HIDDEN` or `FLAG`. */
  readonly cells: Int8Array;
  /** How many flags are on the board. */
  readonly flags: number;
  /** How many safe cells are still to be revealed. */
  readonly safeLeft: number;
  /** The mine that lost the game. */
  readonly exploded?: Cell;
}

/** The game after a move, or why the move was refused. */
export type Outcome =
  | { readonly ok: true; readonly game: Game }
  | { readonly ok: false; readonly refusal: Refusal };

/** A game that its owner may change in place. */
export type Draft = { -readonly [Key in keyof Game]: Game[Key] };

/** A game with every cell hidden. */
export function newGame(field: Minefield, rules: Rules = CLASSIC_RULES): Game {
  return {
    field,
    rules,
    status: "playing",
    cells: hiddenView(field).cells,
    flags: 0,
    safeLeft: cellCount(field) - field.mines,
  };
}

/**
 * Returns what the player sees of a game. It is a copy, so it gives no access
 * to the mines.
 */
export function viewOf(game: Game): View {
  return { ...levelOf(game.field), cells: game.cells.slice() };
}

/** Plays one move. */
export function play(game: Game, move: Move): Outcome {
  return playAll(game, [move]);
}

/**
 * Plays moves in order. It copies the board only once, however many moves there
 * are.
 */
export function playAll(game: Game, moves: Iterable<Move>): Outcome {
  const draft: Draft = { ...game, cells: game.cells.slice() };
  for (const move of moves) {
    const refusal = playInPlace(draft, move);
    if (refusal) return { ok: false, refusal };
  }
  return { ok: true, game: draft };
}

/**
 * Plays a move by changing the game, which nobody else may be using. If the
 * move is refused, it returns the reason.
 */
export function playInPlace(game: Draft, move: Move): Refusal | undefined {
  const refusal = refusalOf(game, move);
  if (!refusal) apply(game, move);
  return refusal;
}

/** The move that puts a flag on a cell, or takes off the one that is there. */
export function toggleFlag(game: Game, cell: Cell): Move {
  return { kind: game.cells[cell] === FLAG ? "unflag" : "flag", cell };
}

/** The cells that a move opens directly, before any cascade. */
export function targetsOf(game: Game, { kind, cell }: Move): Cell[] {
  if (kind === "reveal") return [cell];
  return kind === "chord" ? neighboursShowing(game, cell, HIDDEN) : [];
}

/** Whether a revealed number has exactly that many flags around it. */
export function isSatisfied(game: Game, cell: Cell): boolean {
  return neighboursShowing(game, cell, FLAG).length === game.cells[cell];
}

function neighboursShowing(game: Game, cell: Cell, shown: number): Cell[] {
  return neighbours(game.field, cell).filter((n) => game.cells[n] === shown);
}

function refusalOf(game: Game, move: Move): Refusal | undefined {
  if (game.status !== "playing") return "game-over";
  if (!isCell(game.field, move.cell)) return "off-board";
  const shown = game.cells[move.cell];
  switch (move.kind) {
    case "reveal":
    case "flag":
      return shown === HIDDEN ? undefined : "not-hidden";
    case "unflag":
      return shown === FLAG ? undefined : "not-flagged";
    case "chord":
      if (shown < 0) return "not-revealed";
      if (targetsOf(game, move).length === 0) return "nothing-to-open";
      return isSatisfied(game, move.cell) ? undefined : "not-satisfied";
  }
}

function apply(game: Draft, move: Move): void {
  if (move.kind === "flag" || move.kind === "unflag") {
    game.cells[move.cell] = move.kind === "flag" ? FLAG : HIDDEN;
    game.flags += move.kind === "flag" ? 1 : -1;
  }
  for (const cell of targetsOf(game, move)) {
    if (game.field.mined[cell]) game.exploded ??= cell;
    else if (game.cells[cell] === HIDDEN) reveal(game, cell);
  }
  if (game.exploded !== undefined) game.status = "lost";
  else if (isWon(game)) game.status = "won";
}

function reveal(game: Draft, first: Cell): void {
  const { field, cells, rules } = game;
  const around = rules.reveal === "cross" ? sideNeighbours : neighbours;
  // The opening spreads in waves, so that only its edge has to be kept in
  // memory.
  let wave: Cell[] = [];
  const open = (cell: Cell): void => {
    cells[cell] = hintAt(field, cell);
    game.safeLeft--;
    if (cells[cell] === 0 && rules.reveal !== "single") wave.push(cell);
  };
  open(first);
  while (wave.length > 0) {
    const rim = wave;
    wave = [];
    for (const empty of rim) {
      for (const cell of around(field, empty)) {
        if (cells[cell] === HIDDEN) open(cell);
      }
    }
  }
}

function isWon({ field, rules, safeLeft, flags }: Game): boolean {
  if (safeLeft > 0) return false;
  const needsFlags = rules.win === "flagged" ||
    field.mines === cellCount(field);
  return !needsFlags || flags === field.mines;
}
