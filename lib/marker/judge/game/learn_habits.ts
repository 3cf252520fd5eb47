import {
  type Cell,
  cellAt,
  cellsWhere,
  coordinatesOf,
  type Size,
} from "../../../board/mod.ts";
import { quote } from "../../../text/mod.ts";
import { SIZE } from "../../board.ts";
import {
  boardsIn,
  lastLines,
  learnLayout,
  OTHER_PROMPTS,
  type PrintedLayout,
  PROMPT,
  PROMPT_TEXT,
  refusalsIn,
  screenText,
  turnsOf,
} from "../../read/mod.ts";
import {
  breakdownOf,
  type ProgramRun,
  type StudentProgram,
} from "../../run/mod.ts";
import { LEARNING_CASES } from "./cases.ts";
import { breakdownFault, type ProgramHabits } from "./compare_run.ts";
import { runScript } from "./examiner.ts";
import type { GameFault } from "./fault.ts";
import {
  type GameTyping,
  type MoveTyping,
  PLAIN_GAME_TYPING,
  PLAIN_MOVE_TYPING,
} from "./script.ts";

/**
 * What a new game shows. If it gives no habits, the rest of the program's
 * output cannot be read.
 */
export interface FirstScreen {
  readonly habits?: ProgramHabits;
  readonly fault?: GameFault;
  readonly run: ProgramRun;
}

/**
 * A program's instructions may quote the prompt, but rarely more often than
 * this.
 */
const MAX_SKIPPED = 2;

export async function learnFirstScreen(
  program: StudentProgram,
): Promise<FirstScreen> {
  const open = async (gameTyping: GameTyping): Promise<FirstScreen> =>
    readFirstScreen(
      await runScript(program, LEARNING_CASES.layout, gameTyping, true),
      gameTyping,
    );
  const plain = await open(PLAIN_GAME_TYPING);
  if (plain.habits || plain.run.limit === "time") return plain;
  const led = await open({ ...PLAIN_GAME_TYPING, needsFirstLine: true });
  return led.habits ? led : plain;
}

function readFirstScreen(run: ProgramRun, gameTyping: GameTyping): FirstScreen {
  const text = screenText(run.output);
  const prompt = [PROMPT, ...OTHER_PROMPTS].find((form) => form.test(text));
  const turns = prompt ? text.split(prompt, MAX_SKIPPED + 1) : [text];
  const found = turns.map(learnLayout);
  const skipped = found.findIndex((layout) => layout && "frames" in layout);
  const layout = found[skipped] as PrintedLayout | undefined;
  if (layout && prompt) {
    const habits = { layout, prompt, skipped, gameTyping };
    return { habits, run, fault: firstScreenFault(habits, turns[skipped]) };
  }
  const size = layout ? undefined : found.find(Boolean) as Size | undefined;
  if (size) {
    const what = `the board has ${size.rows} rows of ${size.cols} cells`;
    const cause = "it must have 9 rows of 10: check the bounds of the loops";
    return { run, fault: { check: "board", what, cause } };
  }
  // A program that has a prompt we do not know may only be looping at the end
  // of input.
  const hasPrompted = prompt !== undefined || PROMPT.test(run.errors);
  if (layout && !hasPrompted && !breakdownFault({ text, goesOn: false }, run)) {
    return { run, fault: promptFault(text) };
  }
  return { run, fault: breakdownFault({ text, goesOn: false }, run) };
}

function promptFault(text: string): GameFault {
  return {
    check: "board",
    what: "the prompt is not the coursework's",
    cause: `it must be "${PROMPT_TEXT} "`,
    printed: lastLines(text, 2),
  };
}

function firstScreenFault(
  { layout, prompt }: ProgramHabits,
  text: string,
): GameFault | undefined {
  const fault = (what: string, cause: string): GameFault => ({
    check: "board",
    what,
    cause,
    printed: lastLines(text, 14),
  });
  if (layout.hidden !== ".") {
    const what = `a hidden cell is drawn as ${quote(layout.hidden)}`;
    return fault(what, 'the coursework draws it as "."');
  }
  if (layout.showsBombs) {
    return fault("the bombs can be seen", "the real map is being displayed");
  }
  const { rowOrigin, columnOrigin } = layout;
  if (rowOrigin === undefined || columnOrigin === undefined) {
    const axis = rowOrigin === undefined ? "rows" : "columns";
    return fault(`the ${axis} are not numbered`, "a player needs the numbers");
  }
  if (rowOrigin !== columnOrigin) {
    return fault(
      `rows are numbered from ${rowOrigin}, and columns from ${columnOrigin}`,
      "one of the two is off by one",
    );
  }
  return prompt === PROMPT ? undefined : promptFault("");
}

const QUESTION =
  /^.{0,40}?(row|col|location|cell|coordinate|position).*?[?:>]/i;
/** This matches a question such as "column and row" or "x and y". */
const COLUMN_FIRST = /^(?:(?!row).)*(?:\bcol.*\brow|\bx\b\D{0,30}\by\b)/is;
const ADDRESSINGS = [false, true].flatMap((isColumnFirst) =>
  [0, 1, -1].map((origin) => ({ origin, isColumnFirst }))
);

/** A way of typing that a program has been seen to understand. */
export interface AcceptedTyping {
  readonly needsFirstLine: boolean;
  readonly typing: MoveTyping;
  /** Whether the program's question names the column before the row. */
  readonly asksColumnFirst: boolean;
  readonly question?: string;
}

/** Tries each way of typing two moves, until both moves show on the board. */
export async function learnMoveTyping(
  program: StudentProgram,
  { layout, prompt, skipped, gameTyping }: ProgramHabits,
  kind: "reveal" | "flag",
  known?: AcceptedTyping,
): Promise<AcceptedTyping | undefined> {
  const learningCase = LEARNING_CASES[kind];
  const leads = known
    ? [known.needsFirstLine]
    : new Set([gameTyping.needsFirstLine, true]);
  const separators = new Set(
    [known?.typing.separator ?? " ", " ", "\n", ","] as const,
  );
  for (const pauses of [false, true]) {
    for (const needsFirstLine of leads) {
      for (const separator of separators) {
        const typing = { ...PLAIN_MOVE_TYPING, separator, pauses };
        const tried = { needsFirstLine, reveal: typing, flag: typing };
        const run = await runScript(program, learningCase, tried);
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
        if (!addressing) continue;
        const [asked] = QUESTION.exec(turns[0].text.trimStart()) ?? [];
        const question = asked && !opening.text.includes(asked)
          ? asked
          : undefined;
        const asksColumnFirst = COLUMN_FIRST.test(turns[0].text);
        return {
          needsFirstLine,
          typing: { ...typing, ...addressing },
          asksColumnFirst,
          question,
        };
      }
    }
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
  program: StudentProgram,
  { prompt, skipped, gameTyping }: ProgramHabits,
): Promise<boolean> {
  const { steps } = LEARNING_CASES.flag;
  const run = await runScript(program, LEARNING_CASES.flag, gameTyping);
  const turns = turnsOf(run.output, prompt, skipped, steps.length + 3);
  return turns.length === steps.length + 2 && !breakdownOf(run) &&
    refusalsIn(run.output) === 0;
}
