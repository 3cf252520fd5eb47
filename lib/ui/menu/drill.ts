import { type Cell, centreOf } from "../../board/mod.ts";
import { answerTo, type Exercise, hintFor } from "../../coach/mod.ts";
import { viewOf } from "../../game/mod.ts";
import type { Drill } from "../../session/mod.ts";
import {
  answerRemarks,
  COURSE,
  COURSE_END,
  describeByPlace,
  exerciseOfLesson,
  GOAL_TEXTS,
  hintRemarks,
  type Remark,
  upToTarget,
} from "../coach/mod.ts";
import type { Terminal } from "../terminal.ts";
import { wrap } from "../wrap.ts";
import { menuCellName, parseMove, renderBoard } from "./board.ts";

// This file asks drills line by line, with the menu game's board and moves.

const HELP =
  "row.col opens a cell, f row.col flags it, and c row.col chords; " +
  "rows and columns count from 1. * is hidden, h gives a hint, and q ends.";

/** Asks up to `count` questions, and gives how many there were. */
export async function runLineDrill(
  drill: Drill,
  count: number,
  terminal: Terminal,
  now: () => number,
): Promise<number> {
  let asked = 0;
  for (const question of drill.take(count)) {
    if (asked++ === 0) say(terminal, HELP);
    terminal.write(`\nPosition ${asked}\n`);
    const started = now(), isSolved = await ask(question, terminal);
    if (isSolved === undefined) break;
    drill.recordAnswer(question, isSolved, now() - started);
  }
  return asked;
}

/** A lesson is asked again until it is solved. */
export async function runLineCourse(terminal: Terminal): Promise<void> {
  say(terminal, HELP);
  for (const [index, lesson] of COURSE.entries()) {
    terminal.write(
      `\nLesson ${index + 1} of ${COURSE.length}: ${lesson.title}\n`,
    );
    say(terminal, lesson.text);
    const exercise = exerciseOfLesson(lesson);
    if (await ask(exercise, terminal, true) === undefined) return;
  }
  say(terminal, COURSE_END);
}

function say(terminal: Terminal, text: string): void {
  terminal.write(`${wrap(text, 79).join("\n")}\n`);
}

/**
 * Returns whether the exercise was solved with no mistake or hint, or undefined
 * if the player has left.
 */
async function ask(
  exercise: Exercise,
  terminal: Terminal,
  isUntilSolved = false,
): Promise<boolean | undefined> {
  const { field } = exercise.game;
  const voice = describeByPlace((cell: Cell) => menuCellName(field, cell));
  const tell = (remarks: readonly Remark[]): void =>
    remarks.forEach(({ text }) => say(terminal, text));
  for (let { game } = exercise, hasChanged = true, isClean = true;;) {
    const view = viewOf(game);
    if (hasChanged) {
      const board = renderBoard(game, terminal.colour, terminal.width?.());
      terminal.write(`${board}Mines left: ${field.mines - game.flags}\n`);
    }
    terminal.write(`${GOAL_TEXTS[exercise.goal]}: `);
    const line = (await terminal.readLine())?.trim().toLowerCase();
    if (line === undefined || /^(q|quit)$/.test(line)) {
      terminal.write("Bye.\n");
      return undefined;
    }
    if (/^(h|hint)$/.test(line)) {
      const hint = hintFor(view, exercise.near ?? centreOf(field));
      tell(hintRemarks(view, hint, voice));
      hasChanged = isClean = false;
      continue;
    }
    const move = parseMove(line, game);
    const answer = move && answerTo({ ...exercise, game }, move);
    hasChanged = answer !== undefined;
    if (!answer) say(terminal, `That is no move here. ${HELP}`);
    else if (answer.kind === "going-on") game = answer.game;
    else {
      tell(upToTarget(answerRemarks(view, exercise.goal, answer, voice)));
      isClean &&= answer.kind === "right";
      if (answer.kind === "right" || !isUntilSolved) return isClean;
    }
  }
}
