import { type Cell, centreOf, FLAG, HIDDEN } from "../../board/mod.ts";
import {
  type Game,
  type Move,
  play,
  playAll,
  targetsOf,
  viewOf,
} from "../../game/mod.ts";
import { analyze, Solver } from "../../solver/mod.ts";
import { isCostSmall, type MoveValue, valueOfMove } from "../move_value.ts";
import type { Pattern } from "../patterns/deduction.ts";
import {
  type CellProof,
  deductionsUntil,
  proofOf,
  Reasoning,
} from "../cell_proof.ts";

/**
 * What the player must do to finish an exercise: open a provably safe cell,
 * flag every provable mine, make a safe chord, clear the board, or make the
 * best guess.
 */
export type Goal = "open" | "flag" | "chord" | "clear" | "guess";

/** A position to practise on. */
export interface Exercise {
  readonly game: Game;
  readonly goal: Goal;
  /** The pattern that leads to a safe cell, if the exercise teaches one. */
  readonly pattern?: Pattern;
  /** Where to look first, when the board is too large to see at once. */
  readonly near?: Cell;
}

/**
 * The result of a move in an exercise. A move is judged by what could be
 * proved, so a lucky guess is still wrong.
 */
export type Answer =
  | { readonly kind: "going-on"; readonly game: Game }
  | { readonly kind: "right"; readonly game: Game; readonly proof?: CellProof }
  | {
    readonly kind: "wrong";
    readonly cell: Cell;
    /** The chance of a mine on that cell. */
    readonly risk: number;
    /** The guess beside the best one, when the task was to guess. */
    readonly value?: MoveValue;
    readonly proof?: CellProof;
  };

/** Judges a move. Returns undefined if the game does not allow it. */
export function answerTo(
  { game, goal }: Exercise,
  move: Move,
): Answer | undefined {
  const outcome = play(game, move);
  if (!outcome.ok) return undefined;
  const view = viewOf(game),
    targets = targetsOf(game, move),
    after = outcome.game;
  const { mined, probability } = analyze(view, { effort: "fast" });
  const wrongAt = (cell: Cell, value?: MoveValue): Answer => ({
    kind: "wrong",
    cell,
    risk: probability[cell],
    value,
    proof: proofOf(view, cell) ?? new Reasoning(view).easiestSafe(cell),
  });
  if (targets.length === 0) {
    if (goal !== "flag") return { kind: "going-on", game: after };
    if (move.kind === "flag" && !mined.includes(move.cell)) {
      return wrongAt(move.cell);
    }
    return mined.every((cell) => after.cells[cell] === FLAG)
      ? { kind: "right", game: after, proof: proofOf(view, move.cell) }
      : { kind: "going-on", game: after };
  }
  if (goal === "guess") {
    const solver = new Solver(view);
    solver.load(view);
    const cell = targets.reduce((a, b) =>
      probability[b] > probability[a] ? b : a
    );
    const value = valueOfMove(solver, {
      view,
      cells: targets,
      cell,
      risk: solver.riskOf(targets),
      isFatal: false,
      mode: "classic",
    });
    return isCostSmall(value) ? { kind: "right", game } : wrongAt(cell, value);
  }
  const tooRisky = targets.find((cell) => probability[cell] > 0);
  if (tooRisky !== undefined) return wrongAt(tooRisky);
  const isDone = after.status === "won" || goal === "open" ||
    goal === move.kind;
  return isDone
    ? {
      kind: "right",
      game: after,
      proof: goal === "open" ? proofOf(view, targets[0]) : undefined,
    }
    : { kind: "going-on", game: after };
}

/**
 * Turns a position from a game into an exercise, if it has a safe cell. The
 * player's flags are replaced by those that single numbers prove, which makes
 * the pattern easier to see.
 */
export function exerciseAt(
  played: Game,
  near: Cell = centreOf(played.field),
): Exercise | undefined {
  const cells = played.cells.map((shown) => shown === FLAG ? HIDDEN : shown);
  const bare: Game = { ...played, cells, flags: 0 };
  const steps = deductionsUntil(viewOf(bare), (_, isMine) => !isMine);
  const pattern = new Reasoning(viewOf(bare), steps).easiestSafe(near)?.key
    .pattern;
  if (!pattern) return undefined;
  const firstHard = steps.findIndex((step) => step.pattern !== "basic");
  const flags = steps.slice(0, firstHard < 0 ? undefined : firstHard)
    .flatMap(({ mined }) => mined)
    // When the exercise is about single numbers, extra flags would give the
    // answer away.
    .filter((cell) => pattern !== "basic" || played.cells[cell] === FLAG)
    .map((cell): Move => ({ kind: "flag", cell }));
  const outcome = playAll(bare, flags);
  return {
    game: outcome.ok ? outcome.game : bare,
    goal: "open",
    pattern,
    near,
  };
}
