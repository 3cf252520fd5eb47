// Finds how a program wants its moves typed.

import {
  type Cell,
  cellAt,
  cellsWhere,
  coordinatesOf,
} from "../../../board/mod.ts";
import { CLASSIC_RULES } from "../../../game/mod.ts";
import { SIZE } from "../../board.ts";
import { boardsIn, refusalsIn, turnsOf, yesIn } from "../../read/mod.ts";
import { breakdownOf, type ProgramRun } from "../../run/mod.ts";
import { LEARNING_CASES } from "./cases.ts";
import type { ProgramHabits } from "./compare_run.ts";
import { runScript } from "./examiner.ts";
import {
  type GameProgram,
  type MoveTyping,
  PLAIN_MOVE_TYPING,
  playOnEngine,
} from "./script.ts";

const QUESTION =
  /^.{0,40}?(row|col|location|cell|coordinate|position).*?[?:>]/i;
/** This matches a question such as "column and row" or "x and y". */
const COLUMN_FIRST = /^(?:(?!row).)*(?:\bcol.*\brow|\bx\b\D{0,30}\by\b)/is;
export const ADDRESSINGS = [false, true].flatMap((isColumnFirst) =>
  [0, 1, -1].map((origin) => ({ origin, isColumnFirst }))
);

type LocationForm = Pick<MoveTyping, "separator" | "hasBrackets">;
const FORMS: readonly LocationForm[] = [
  { separator: " " },
  { separator: "\n" },
  { separator: "," },
  { separator: ",", hasBrackets: true },
];

/** This matches an example in a question, such as "2-7", "row;col" or "27". */
const EXAMPLE = /\w([-;:/.])\w|\b\d\d\b/g;

/** A way of typing that a program has been seen to understand. */
export interface AcceptedTyping {
  readonly typing: MoveTyping;
  readonly form: LocationForm;
  /** Whether the program's question names the column before the row. */
  readonly asksColumnFirst: boolean;
  readonly question?: string;
  /** All that it printed in these ordinary turns. */
  readonly text: string;
}

/** Tries each way of typing two moves, until both moves show on the board. */
export async function learnMoveTyping(
  program: GameProgram,
  { layout, prompt, skipped, gameTyping }: ProgramHabits,
  kind: "reveal" | "flag",
  known?: AcceptedTyping,
): Promise<AcceptedTyping | undefined> {
  const learningCase = playOnEngine(LEARNING_CASES[kind], CLASSIC_RULES);
  const runWith = (typing: MoveTyping): Promise<ProgramRun> =>
    runScript(program, learningCase, {
      ...gameTyping,
      reveal: typing,
      flag: typing,
    });
  const usualForms = [...new Set([known?.form ?? FORMS[0], ...FORMS])];
  const shownSeparators = new Set<string>();
  // A rare form is tried last, and only if the program has shown it to us.
  function* tries(): Generator<[LocationForm, boolean]> {
    for (const pauses of [false, true]) {
      for (const form of usualForms) yield [form, pauses];
    }
    for (const separator of [...shownSeparators]) {
      for (const pauses of [false, true]) yield [{ separator }, pauses];
    }
  }
  for (const [form, pauses] of tries()) {
    let typing: MoveTyping = { ...PLAIN_MOVE_TYPING, ...form, pauses };
    let run = await runWith(typing);
    const [, first] = turnsOf(run.output, prompt, skipped, 2);
    const [firstLine] = (first?.text ?? "").trimStart().split("\n");
    for (const [, sign = ""] of firstLine.matchAll(EXAMPLE)) {
      shownSeparators.add(sign);
    }
    const confirmation = yesIn(first?.text ?? "");
    if (confirmation) {
      typing = { ...typing, confirmation };
      run = await runWith(typing);
    }
    const [opening, ...turns] = turnsOf(run.output, prompt, skipped, 3);
    if (!turns[1]?.goesOn) continue;
    const addressing = ADDRESSINGS.find(({ origin, isColumnFirst }) =>
      learningCase.steps.every(({ cell }, index) => {
        const typed = coordinatesOf(SIZE, cell).map((n) => n - origin);
        const [row, col] = isColumnFirst ? typed.reverse() : typed;
        return boardsIn(turns[index].text, layout).some((board) =>
          standsOut(board, cellAt(SIZE, row, col), layout.hidden)
        );
      })
    );
    // With no separator, a column 10 could not be typed.
    if (!addressing || (addressing.origin && !form.separator)) continue;
    const [asked] = QUESTION.exec(turns[0].text.trimStart()) ?? [];
    const question = asked && !opening.text.includes(asked) ? asked : undefined;
    const asksColumnFirst = COLUMN_FIRST.test(turns[0].text);
    return {
      typing: { ...typing, ...addressing },
      form,
      asksColumnFirst,
      question,
      text: turns[0].text + turns[1].text,
    };
  }
}

/**
 * Whether a cell has changed while most of the board has not. Without the
 * second test, blank lines could be taken for a move.
 */
function standsOut(board: string, cell: Cell, hidden: string): boolean {
  const changed = cellsWhere(SIZE, (c) => ![hidden, "*"].includes(board[c]));
  return changed.includes(cell) && changed.length < SIZE.cols;
}

/**
 * Whether a program prints one prompt for each plainly typed move, even if its
 * board does not change.
 */
export async function keepsInStep(
  program: GameProgram,
  { prompt, skipped, gameTyping }: ProgramHabits,
): Promise<boolean> {
  const script = playOnEngine(LEARNING_CASES.flag, CLASSIC_RULES);
  const { steps } = script;
  const run = await runScript(program, script, gameTyping);
  const turns = turnsOf(run.output, prompt, skipped, steps.length + 3);
  return turns.length === steps.length + 2 && !breakdownOf(run) &&
    refusalsIn(run.output) === 0;
}
