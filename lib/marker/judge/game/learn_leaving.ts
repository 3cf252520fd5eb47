// Finds what must be typed after the game, when a program asks "Play again?" or
// goes back to its own menu.

import {
  isQuestion,
  newText,
  offeredExits,
  USUAL_EXITS,
} from "../../read/mod.ts";

/** What a program did with some answers at the end of its game. */
export interface LeavingTry {
  readonly hasEnded: boolean;
  /** What it printed from the end of the game on. */
  readonly text: string;
}

const MAX_TRIES = 20;
const MAX_QUESTIONS = 3;

/**
 * Gives the answers that end the program. One answer may lead to another
 * question, such as a main menu, and then that one is answered first.
 */
export async function findExit(
  text: string,
  tryAnswers: (answers: readonly string[]) => Promise<LeavingTry>,
): Promise<readonly string[] | undefined> {
  const offered = offeredExits(text);
  const queue = [...new Set([...offered, ...USUAL_EXITS])].map((key) => [key]);
  // The text may show two questions already, if a 4 answered the first.
  queue.splice(
    offered.length + 1,
    0,
    ...offered.slice(1, 4).map((key) => [offered[0], key]),
  );
  let known = text;
  for (let tries = 0; tries < MAX_TRIES && queue.length > 0; tries++) {
    const answers = queue.shift()!;
    const outcome = await tryAnswers(answers);
    if (outcome.hasEnded) return answers;
    const added = newText(outcome.text, known);
    if (answers.length === MAX_QUESTIONS || !isQuestion(added)) continue;
    known = `${added}\n${known}`;
    const next = new Set([...offeredExits(added), ...USUAL_EXITS.slice(0, 3)]);
    queue.unshift(...[...next].map((key) => [...answers, key]));
  }
}
