import { centreOf } from "../../board/mod.ts";
import {
  afterAnswer,
  afterTime,
  answerTo,
  type Exercise,
  hintFor,
  type Remark,
  startTimedRun,
  upToTarget,
} from "../../coach/mod.ts";
import { type Game, type Move, play, viewOf } from "../../game/mod.ts";
import type { Drill, PlayerData } from "../../session/mod.ts";
import {
  answerRemarks,
  bestScoreText,
  COURSE,
  COURSE_END,
  coursePlace,
  exerciseOfLesson,
  GOAL_TEXTS,
  hintRemarks,
  lessonTitle,
  TIMED_RULES,
  timedScoreText,
  timeLeftText,
} from "../coach/mod.ts";
import type { Terminal } from "../terminal.ts";
import { REFUSALS } from "../wording.ts";
import { wrap } from "../wrap.ts";
import { parseMove, renderBoard, renderRemarks } from "./board.ts";

// This file asks drills line by line, with the menu game's board and moves.

const HELP = "Type 2.3 to open the cell in row 2, column 3. Rows and columns " +
  "count from 1. Type f 2.3 to flag it, or c 2.3 to open the cells " +
  "around its number (a chord). A * is a hidden cell. Type h for a " +
  "hint, or q to quit.";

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

/** Starts at the lesson with the index `first`. Each is asked until it is solved. */
export async function runLineCourse(
  terminal: Terminal,
  playerData: PlayerData,
  first = coursePlace(playerData.progress).next,
): Promise<void> {
  say(terminal, HELP);
  for (const [index, lesson] of COURSE.entries()) {
    if (index < first) continue;
    terminal.write(`\n${lessonTitle(index)}\n`);
    say(terminal, lesson.text);
    const exercise = exerciseOfLesson(lesson);
    if (await ask(exercise, terminal, true) === undefined) return;
    playerData.addPractice({ kind: "lesson", lesson: lesson.name });
  }
  say(terminal, COURSE_END);
}

/**
 * The clock is read after each answer, so a late answer ends the drill and does
 * not count. A hint makes the position a miss.
 */
export async function runLineTimedDrill(
  terminal: Terminal,
  playerData: PlayerData,
  { seed, isSeeded }: { seed: bigint; isSeeded: boolean },
  now: () => number,
): Promise<void> {
  say(terminal, TIMED_RULES);
  say(terminal, `${HELP} A hint counts as a wrong answer.`);
  let run = startTimedRun(seed);
  while (run.millisecondsLeft > 0) {
    terminal.write(`\nTime ${timeLeftText(run)}, score ${run.score}\n`);
    const started = now(), isSolved = await ask(run.exercise, terminal);
    if (isSolved === undefined) return;
    run = afterTime(run, now() - started);
    if (run.millisecondsLeft === 0) say(terminal, "That answer came too late.");
    run = afterAnswer(run, isSolved);
  }
  const { score } = run, { best } = playerData.progress.timed;
  say(terminal, `\n${timedScoreText(run)}`);
  say(terminal, bestScoreText(score, best, isSeeded));
  if (!isSeeded) playerData.addPractice({ kind: "timed", score });
}

function say(terminal: Terminal, text: string): void {
  terminal.write(`${wrap(text, 79).join("\n")}\n`);
}

/** Says why a line was no answer. It has no `move` if it names no cell of the board. */
function refusalText(game: Game, move?: Move): string {
  const outcome = move && play(game, move);
  return outcome?.ok === false
    ? REFUSALS[outcome.refusal]
    : `That is not a move here. ${HELP}`;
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
  for (let { game } = exercise, hasChanged = true, isClean = true;;) {
    const view = viewOf(game);
    const tell = (remarks: readonly Remark[]): void =>
      terminal.write(renderRemarks(game, remarks, terminal));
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
      tell(hintRemarks(view, hint));
      hasChanged = isClean = false;
      continue;
    }
    const move = parseMove(line, game);
    const answer = move && answerTo({ ...exercise, game }, move);
    hasChanged = answer !== undefined;
    if (!answer) say(terminal, refusalText(game, move));
    else if (answer.kind === "going-on") game = answer.game;
    else {
      tell(upToTarget(answerRemarks(view, exercise.goal, answer)));
      isClean &&= answer.kind === "right";
      if (answer.kind === "right" || !isUntilSolved) return isClean;
    }
  }
}
