import type { View } from "../../board/mod.ts";
import {
  type Answer,
  type Goal,
  isSafer,
  Lettering,
  type Pattern,
  patternName,
  type Progress,
  proofRemarks,
  type Remark,
} from "../../coach/mod.ts";
import { percent } from "../wording.ts";

/**
 * The name that players use for each family of patterns, written as a title.
 */
export const PATTERN_TITLES: Readonly<Record<Pattern, string>> = {
  "basic": "One number",
  "1-1": "1-1",
  "1-2": "1-2",
  "1-2-1": "1-2-1",
  "1-2-2-1": "1-2-2-1",
  "hole": "Holes",
  "triangle": "Triangles",
  "corner": "Corners",
  "chain": "Chains",
  "count": "Mine counting",
};

export const GOAL_TEXTS: Readonly<Record<Goal, string>> = {
  open: "Open a cell that is certainly safe",
  flag: "Flag every mine",
  chord: "Chord on a 1 to the right of the flag",
  guess: "Make the guess that is most likely to win",
  clear: "Clear the board",
};

/**
 * What the coach says about an answer. `view` is the position before the
 * answer.
 */
export function answerRemarks(
  view: View,
  goal: Goal,
  answer: Exclude<Answer, { kind: "going-on" }>,
): Remark[] {
  const { proof } = answer, letters = new Lettering(view);
  const reasons = (isNamed = false): Remark[] =>
    proof ? proofRemarks(view, proof, letters, isNamed) : [];
  if (answer.kind === "right") {
    const [first = { text: "", marks: [] }, ...rest] = reasons();
    return [{ ...first, text: `Right! ${first.text}`.trim() }, ...rest];
  }
  const { cell, risk, value } = answer;
  const name = letters.cells([cell], "played");
  // The player was asked to find a mine, and found one. Only the key was wrong.
  if (goal === "flag" && risk === 1) {
    const text = `Opening ${name} would hit a mine. Flag it instead.`;
    return [letters.remark(text), ...reasons()];
  }
  const what = risk === 1
    ? "is certainly a mine"
    : risk === 0
    ? "is certainly safe"
    : `is a guess, with a ${percent(risk, 0)} chance of a mine`;
  const way = proof && proof.cell !== cell
    ? ` You can find a safe cell with ${patternName(proof.key)}.`
    : value && isSafer(value.best, value.played)
    ? ` The best guess has ${percent(value.best.risk, 0)}.`
    : value
    ? " Another guess is no safer, but more likely to win."
    : "";
  const text = `Not that one. ${name} ${what}.${way}`;
  return [letters.remark(text), ...reasons(proof?.cell !== cell)];
}

/** Accuracy and time by pattern, as a table with its heading first. */
export function progressLines({ records, weakest }: Progress): string[] {
  if (records.length === 0) return [];
  const line = (title: string, ...figures: string[]): string =>
    title.padEnd(14) + figures.map((figure) => figure.padStart(7)).join("");
  return [
    line("Pattern", "Tries", "Right", "Time"),
    ...records.map(({ pattern, tries, accuracy, seconds }) =>
      line(
        PATTERN_TITLES[pattern],
        `${tries}`,
        percent(accuracy, 0),
        seconds === null ? "-" : `${seconds.toFixed(1)} s`,
      ) + (pattern === weakest ? "  weakest" : "")
    ),
  ];
}

export const COURSE_END =
  "That was the last lesson. Next, play a Beginner game, or practise a pattern.";

/** Explains why the drill of missed positions has nothing to ask. */
export function noMistakesText({ nextDue }: Progress): string {
  return nextDue
    ? `No missed position is waiting now. The next one comes back on ${
      nextDue.slice(0, 10)
    } at ${nextDue.slice(11, 16)} UTC.`
    : "No missed position is waiting. If you guess in a game while a " +
      "cell is safe, you can practise that position here.";
}
