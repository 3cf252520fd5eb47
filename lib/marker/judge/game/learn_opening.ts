// Finds what must be typed before the first board: a name, Enter, "y", a choice
// from a menu, or several of these.

import { makeMap } from "../../../board/mod.ts";
import { answersToStart, PROMPT, screenText, turnsOf } from "../../read/mod.ts";
import { breakdownOf } from "../../run/mod.ts";
import { LEARNING_CASES } from "./cases.ts";
import type { ProgramHabits } from "./compare_run.ts";
import { type FirstScreen, readFirstScreen } from "./first_screen.ts";
import {
  closingInput,
  type GameProgram,
  linesOf,
  PLAIN_GAME_TYPING,
} from "./script.ts";

const MAX_QUESTIONS = 4;
const MAP = makeMap(LEARNING_CASES.layout.field);

const inputWith = (opening: readonly string[], command: string): string =>
  linesOf([...opening, command]) + closingInput(PLAIN_GAME_TYPING);

/** Learns the way to the first board, one answer at a time, and reads it. */
export async function learnOpening(program: GameProgram): Promise<FirstScreen> {
  const open = async (opening: readonly string[]): Promise<FirstScreen> =>
    readFirstScreen(
      await program.run(inputWith(opening, "4"), MAP, opening.length === 0),
      { ...PLAIN_GAME_TYPING, opening },
    );
  const isReady = async (screen: FirstScreen): Promise<boolean> =>
    screen.habits !== undefined &&
    await readsCommandNext(program, screen.habits, screen);

  const plain = await open([]);
  if (await isReady(plain)) return plain;
  // More input cannot mend a board of the wrong shape. It would only make moves.
  const isMisshapen = !plain.habits && plain.fault?.check === "board";
  if (isMisshapen && PROMPT.test(screenText(plain.run.output))) return plain;
  // Each try of a program that hangs is slow, so it needs a sign of a question.
  const mayBeAsking = /[?？:：>]|press|enter|\d\W+\p{L}/iu;
  if (plain.run.limit === "time" && !mayBeAsking.test(plain.run.output)) {
    return plain;
  }
  let opening: string[] = [], best = plain;
  let readable = plain.habits && plain;
  while (opening.length < MAX_QUESTIONS) {
    const tries: { answer: string; screen: FirstScreen }[] = [];
    for (const answer of answersToStart(textBeforeGame(best))) {
      const screen = await open([...opening, answer]);
      if (await isReady(screen)) return screen;
      // `scanf` skips an empty line, so one may have answered nothing.
      if (answer !== "") tries.push({ answer, screen });
    }
    const [next] = tries.sort((a, b) =>
      progressOf(b.screen) - progressOf(a.screen)
    );
    opening = [...opening, next.answer];
    best = next.screen;
    readable ??= best.habits && best;
  }
  return readable ?? plain;
}

function textBeforeGame({ run, habits }: FirstScreen): string {
  const text = screenText(run.output.slice(0, 8000));
  return habits ? text.split(habits.prompt, 1)[0] : text;
}

/** A program that gets further prints more different words. */
function progressOf(screen: FirstScreen): number {
  if (screen.habits) return Number.MAX_SAFE_INTEGER;
  const text = textBeforeGame(screen).replace(/invalid.*|wrong.*/gi, "");
  return new Set(text.match(/\p{L}{2,}/gu)).size;
}

/**
 * Whether the line after the opening is read as the first command. If a question
 * takes it instead, a 1 there has the same effect on the game as a 4.
 */
async function readsCommandNext(
  program: GameProgram,
  { gameTyping, prompt, skipped }: ProgramHabits,
  { run: quit }: FirstScreen,
): Promise<boolean> {
  const input = inputWith(gameTyping.opening, "1");
  const [afterQuit, afterReveal] = [quit, await program.run(input, MAP)].map(
    (run) => {
      const turn = turnsOf(run.output, prompt, skipped, 2)[1];
      // A farewell may repeat the line as the player's name.
      const text = turn?.text.slice(0, 2000).replace(/\d+/g, "");
      return JSON.stringify([text, turn?.goesOn, breakdownOf(run)?.what]);
    },
  );
  return afterQuit !== afterReveal;
}
