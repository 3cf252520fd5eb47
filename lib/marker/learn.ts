import {
  type Cell,
  cellAt,
  cellsWhere,
  coordinatesOf,
  type Size,
} from "../board/mod.ts";
import { quote } from "../text/mod.ts";
import { LESSONS } from "./cases.ts";
import { runScript } from "./examiner.ts";
import type { Fault, Habits } from "./finding.ts";
import { breakdownFault } from "./judge.ts";
import { type Layout, learnLayout } from "./layout.ts";
import { breakdownOf, type Program, type Run } from "./program.ts";
import { boardsIn } from "./read_boards.ts";
import { screenText } from "./screen_text.ts";
import {
  type Dialect,
  PLAIN_DIALECT,
  PLAIN_TYPING,
  SIZE,
  type Typing,
} from "./script.ts";
import {
  lastLines,
  OTHER_PROMPTS,
  PROMPT,
  PROMPT_TEXT,
  refusalsIn,
  turnsOf,
} from "./transcript.ts";

/** What a new game shows. Without habits, nothing more can be read. */
export interface Opening {
  readonly habits?: Habits;
  readonly fault?: Fault;
  readonly run: Run;
}

/** The instructions may quote the prompt, though hardly more often than this. */
const MAX_SKIPPED = 2;

export async function learnOpening(program: Program): Promise<Opening> {
  const open = async (dialect: Dialect): Promise<Opening> =>
    readOpening(
      await runScript(program, LESSONS.layout, dialect, true),
      dialect,
    );
  const plain = await open(PLAIN_DIALECT);
  if (plain.habits || plain.run.limit === "time") return plain;
  const led = await open({ ...PLAIN_DIALECT, hasLead: true });
  return led.habits ? led : plain;
}

function readOpening(run: Run, dialect: Dialect): Opening {
  const text = screenText(run.output);
  const prompt = [PROMPT, ...OTHER_PROMPTS].find((form) => form.test(text));
  const turns = prompt ? text.split(prompt, MAX_SKIPPED + 1) : [text];
  const found = turns.map(learnLayout);
  const skipped = found.findIndex((layout) => layout && "frames" in layout);
  const layout = found[skipped] as Layout | undefined;
  if (layout && prompt) {
    const habits = { layout, prompt, skipped, dialect };
    return { habits, run, fault: openingFault(habits, turns[skipped]) };
  }
  const size = layout ? undefined : found.find(Boolean) as Size | undefined;
  if (size) {
    const what = `the board has ${size.rows} rows of ${size.cols} cells`;
    const cause = "it must have 9 rows of 10: check the bounds of the loops";
    return { run, fault: { check: "board", what, cause } };
  }
  // With no prompt to answer, a program may be looping on the end of input.
  const hasPrompted = prompt !== undefined || PROMPT.test(run.errors);
  if (layout && !hasPrompted && !breakdownFault({ text, goesOn: false }, run)) {
    return { run, fault: promptFault(text) };
  }
  return { run, fault: breakdownFault({ text, goesOn: false }, run) };
}

function promptFault(text: string): Fault {
  return {
    check: "board",
    what: "the prompt is not the coursework's",
    cause: `it must be "${PROMPT_TEXT} "`,
    printed: lastLines(text, 2),
  };
}

function openingFault(
  { layout, prompt }: Habits,
  text: string,
): Fault | undefined {
  const fault = (what: string, cause: string): Fault => ({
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
/** "Column and row", or "x and y". */
const COLUMN_FIRST = /^(?:(?!row).)*(?:\bcol.*\brow|\bx\b\D{0,30}\by\b)/is;
const ADDRESSINGS = [false, true].flatMap((isColumnFirst) =>
  [0, 1, -1].map((origin) => ({ origin, isColumnFirst }))
);

/** A way of typing that a program has been seen to understand. */
export interface Understood {
  readonly hasLead: boolean;
  readonly typing: Typing;
  /** Its own question names the column before the row. */
  readonly asksColumnFirst: boolean;
  readonly question?: string;
}

/** Types two moves in one way after another, until both show on the board. */
export async function learnTyping(
  program: Program,
  { layout, prompt, skipped, dialect }: Habits,
  kind: "reveal" | "flag",
  known?: Understood,
): Promise<Understood | undefined> {
  const lesson = LESSONS[kind];
  const leads = known ? [known.hasLead] : new Set([dialect.hasLead, true]);
  const separators = new Set(
    [known?.typing.separator ?? " ", " ", "\n", ","] as const,
  );
  for (const pauses of [false, true]) {
    for (const hasLead of leads) {
      for (const separator of separators) {
        const typing = { ...PLAIN_TYPING, separator, pauses };
        const tried = { hasLead, reveal: typing, flag: typing };
        const run = await runScript(program, lesson, tried);
        const [opening, ...turns] = turnsOf(run.output, prompt, skipped, 3);
        if (!turns[1]?.goesOn) continue;
        const addressing = ADDRESSINGS.find(({ origin, isColumnFirst }) =>
          lesson.steps.every(({ cell }, index) => {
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
          hasLead,
          typing: { ...typing, ...addressing },
          asksColumnFirst,
          question,
        };
      }
    }
  }
}

/** Most of the board must be as it was, or a blank line could pass for a move. */
function standsOut(board: string, cell: Cell, hidden: string): boolean {
  const changed = cellsWhere(SIZE, (c) => ![hidden, "*"].includes(board[c]));
  return changed.includes(cell) && changed.length < SIZE.cols;
}

/** Whether a program takes plain input a move at a time, whatever it then shows. */
export async function keepsInStep(
  program: Program,
  { prompt, skipped, dialect }: Habits,
): Promise<boolean> {
  const { steps } = LESSONS.flag;
  const run = await runScript(program, LESSONS.flag, dialect);
  const turns = turnsOf(run.output, prompt, skipped, steps.length + 3);
  return turns.length === steps.length + 2 && !breakdownOf(run) &&
    refusalsIn(run.output) === 0;
}
