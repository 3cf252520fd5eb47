import { cellsWhere, minefieldOfRows } from "../../board/mod.ts";
import type { Exercise, Goal } from "../../coach/mod.ts";
import { newGame, playInPlace } from "../../game/mod.ts";

/** One idea, and a position on which to try it. */
export interface Lesson {
  readonly title: string;
  readonly text: string;
  readonly goal: Goal;
  /**
   * In these rows, `o` is open, `.` is hidden and safe, `*` is a hidden mine,
   * and `F` is a flagged mine.
   */
  readonly board: readonly string[];
}

/** The course for someone who has never played. It takes about five minutes. */
export const COURSE: readonly Lesson[] = [{
  title: "Numbers",
  text:
    "Some hidden cells hold mines. A number counts the mines in the 8 cells around it. " +
    "These 1s touch one hidden cell, so that is their mine.",
  goal: "flag",
  board: ["ooooo", "oo*oo", "ooooo"],
}, {
  title: "Counting",
  text:
    "When a number touches just as many hidden cells as it counts, they are all mines. " +
    "A flag is your note that a cell is one.",
  goal: "flag",
  board: ["ooooooo", "o**oooo", "ooooo*o", "ooooooo"],
}, {
  title: "Safe cells",
  text:
    "You win by opening every cell that is no mine. A 1 that touches a flagged mine " +
    "has its mine, so its other neighbours are safe.",
  goal: "open",
  board: ["ooo..", "oFo.*", "ooo.."],
}, {
  title: "Two steps",
  text: "The top left 1 touches one hidden cell: a mine. " +
    "The 1 to the right of it touches that mine too, and one more cell.",
  goal: "open",
  board: ["ooooo", "ooooo", "ooo*.", "ooo.*", "ooo*."],
}, {
  title: "Chords",
  text: "A number with all its flags can open its other neighbours at once. " +
    "That is a chord, and it is how people play fast.",
  goal: "chord",
  board: ["ooo..", "oFo.*", "ooo.."],
}, {
  title: "The 1-1",
  text: "The 1 on the left edge has its mine in one of two cells. " +
    "The next 1 touches both, so its third cell cannot be a mine.",
  goal: "open",
  board: ["*..*..", ".*..*.", "oooo.."],
}, {
  title: "The 1-2-1",
  text: "Along a wall, a 1-2-1 has its mines opposite the two 1s. " +
    "So the cell opposite the 2 is safe.",
  goal: "open",
  board: [".*...*.", "..*.*..", "..ooo.."],
}, {
  title: "The mine total",
  text: "The counter tells how many mines are left. Here it is one, " +
    "and the 1s say that it lies beside them.",
  goal: "open",
  board: ["ooo*..", "ooo..."],
}, {
  title: "Guessing",
  text:
    "Sometimes nothing is certain. One of the three cells by the 1 is a mine, " +
    "and the other mine could be anywhere else.",
  goal: "guess",
  board: ["o*...", ".....", "...*.", "....."],
}, {
  title: "A whole board",
  text:
    "That is all there is to it. Single numbers are enough for this board: " +
    "flag what is certain, open what is safe.",
  goal: "clear",
  board: [
    "oooooo*.",
    "ooooooo.",
    "ooo*ooo*",
    "ooo.ooo.",
    "*....*..",
    "......*.",
  ],
}];

export function exerciseOfLesson({ board, goal }: Lesson): Exercise {
  const field = minefieldOfRows(
    board.map((row) => row.replace(/[*F]/g, "1").replace(/[^1]/g, "0")),
  );
  const symbols = board.join("");
  // When only mines are hidden, the usual rule would end the game at once. A
  // lesson on flags must wait until they are placed.
  const win = goal === "flag" ? "flagged" : "cleared";
  const game = newGame(field, { reveal: "cascade", win });
  for (const [symbol, kind] of [["F", "flag"], ["o", "reveal"]] as const) {
    for (const cell of cellsWhere(field, (cell) => symbols[cell] === symbol)) {
      playInPlace(game, { kind, cell });
    }
  }
  return { game, goal };
}
