import type { InputError } from "../board/errors.ts";
import type { Cell } from "../board/grid.ts";
import type { View } from "../board/view.ts";
import type { Refusal } from "../game/game.ts";
import type { GameRecord } from "../game/record.ts";
import type { Hint } from "../session/hint.ts";
import { type ReviewedMove, reviewMove } from "../session/review.ts";
import { type CellNamer, numbersText, percent, reasonText } from "./wording.ts";

/** One thing to say, and the cells to point at meanwhile. */
export interface HintStep {
  readonly text: string;
  readonly marks: readonly Cell[];
  /** The cell to open, from the step that gives it away. */
  readonly target?: Cell;
}

/** A hint in steps: where to look, then the cell and why, then the premises. */
export function hintSteps(view: View, hint: Hint, name: CellNamer): HintStep[] {
  if (hint.kind === "none") {
    return [{ text: "Every hidden cell is a mine: flag them all.", marks: [] }];
  }
  if (hint.kind === "guess") {
    const { cell, risk, exact } = hint;
    const lead = exact
      ? "No cell is certain: a guess is needed."
      : "This is too tangled to count in full, and no certain cell turned up.";
    return [{
      text: `${lead} The best is ${name(cell)}, with a ${percent(risk)} risk.`,
      marks: [cell],
      target: cell,
    }];
  }
  const [{ cell, numbers }] = hint.proof;
  const isWrongFlag = hint.kind === "wrong-flag";
  const steps = hint.proof.map((reason, index): HintStep => ({
    text:
      (isWrongFlag && index === 0
        ? `The flag at ${name(cell)} is wrong. `
        : "") +
      reasonText(view, reason, name),
    marks: [reason.cell, ...reason.numbers],
    target: cell,
  }));
  if (isWrongFlag) return steps;
  const where = numbers.length > 0
    ? `Look at ${numbersText(view, numbers, name)}.`
    : "Count the mines that are left.";
  return [{ text: where, marks: numbers }, ...steps];
}

/** What the coach says of a move, without naming the move. */
export function judgementText(
  { view, judgement }: ReviewedMove,
  name: CellNamer,
): string {
  switch (judgement.kind) {
    case "first":
      return "the first move.";
    case "certain":
      return `certain. ${reasonText(view, judgement.reason, name)}`;
    case "needed": {
      const { risk, best, bestRisk, exact } = judgement;
      return `a needed guess: ${percent(risk)} risk${
        exact ? "" : " (estimated)"
      }; ` +
        `the best was ${name(best)} at ${percent(bestRisk)}.`;
    }
    case "needless":
      return `a needless guess: ${percent(judgement.risk)} risk, while ` +
        `${name(judgement.safe.cell)} was safe.`;
  }
}

/** One line on the move that lost a game. */
export function lossText(record: GameRecord, name: CellNamer): string {
  const last = reviewMove(record, record.moves.length - 1)!;
  return `That was ${judgementText(last, name)}`;
}

/** What to tell a player whose move was refused. */
export const REFUSALS: Readonly<Record<Refusal, string>> = {
  "game-over": "The game is over.",
  "off-board": "That cell is off the board.",
  "not-hidden": "That cell is open or flagged already.",
  "not-flagged": "That cell has no flag.",
  "not-revealed": "That cell is not a number.",
  "not-satisfied": "That number does not have as many flags around it.",
  "nothing-to-open": "There is nothing left to open around that cell.",
};

export function searchText(share: number): string {
  return `Making the board: ${Math.floor(100 * share)}% of the search limit.`;
}

export function noBoardText({ message, advice = "" }: InputError): string {
  return `No board: ${message}. ${advice}`.trim();
}
