import { cellsWhere, minefieldOfRows } from "../../board/mod.ts";
import type { Exercise, Goal, Progress } from "../../coach/mod.ts";
import { newGame, playInPlace } from "../../game/mod.ts";

/** One idea, and a position on which to try it. */
export interface Lesson {
  /** The player's progress is stored under this name, so it must not change. */
  readonly name: string;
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
  name: "numbers",
  title: "Numbers",
  text:
    "Some hidden cells hold mines. A number counts the mines in the 8 cells around it. " +
    "These 1s touch one hidden cell, so that is their mine.",
  goal: "flag",
  board: ["ooooo", "oo*oo", "ooooo"],
}, {
  name: "counting",
  title: "Counting",
  text:
    "When a number touches just as many hidden cells as it counts, they are all mines. " +
    "A flag is your note that a cell is one.",
  goal: "flag",
  board: ["ooooooo", "o**oooo", "ooooo*o", "ooooooo"],
}, {
  name: "safe-cells",
  title: "Safe cells",
  text:
    "You win by opening every cell that is not a mine. A 1 that touches a flagged mine " +
    "has its mine, so its other neighbours are safe.",
  goal: "open",
  board: ["ooo..", "oFo.*", "ooo.."],
}, {
  name: "two-steps",
  title: "Two steps",
  text: "The top left 1 touches one hidden cell: a mine. " +
    "The 1 to the right of it touches that mine too, and one more cell.",
  goal: "open",
  board: ["ooooo", "ooooo", "ooo*.", "ooo.*", "ooo*."],
}, {
  name: "chords",
  title: "Chords",
  text: "A number with all its flags can open its other neighbours at once. " +
    "That is a chord, and it is how people play fast.",
  goal: "chord",
  board: ["ooo..", "oFo.*", "ooo.."],
}, {
  name: "1-1",
  title: "The 1-1",
  text: "The 1 on the left edge has its mine in one of two cells. " +
    "The next 1 touches both, so its third cell cannot be a mine.",
  goal: "open",
  board: ["*..*..", ".*..*.", "oooo.."],
}, {
  name: "1-2",
  title: "The 1-2",
  text:
    "The middle 2 touches three hidden cells, and the 1 touches two of those. " +
    "These two cannot both be mines, so the 2 needs its third cell and one of them. " +
    "That gives the 1 its mine, so the 1's other cells are safe.",
  goal: "open",
  board: ["*....*", ".*.**.", ".ooo.."],
}, {
  name: "1-2-1",
  title: "The 1-2-1",
  text: "Along a wall, a 1-2-1 has its mines opposite the two 1s. " +
    "So the cell opposite the 2 is safe.",
  goal: "open",
  board: [".*...*.", "..*.*..", "..ooo.."],
}, {
  name: "mine-total",
  title: "The mine total",
  text: "The counter tells how many mines are left. Here it is one, " +
    "and the 1s say that it lies beside them.",
  goal: "open",
  board: ["ooo*..", "ooo..."],
}, {
  name: "guessing",
  title: "Guessing",
  text:
    "Sometimes nothing is certain. One of the three cells by the 1 is a mine, " +
    "and the other mine could be anywhere else.",
  goal: "guess",
  board: ["o*...", ".....", "...*.", "....."],
}, {
  name: "whole-board",
  title: "A whole board",
  text:
    "Now you know the whole game. Single numbers are enough for this board: " +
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

/** How far a player has come in the course. */
export interface CoursePlace {
  readonly solved: number;
  /** The index of the lesson with which to go on. */
  readonly next: number;
  /** Whether the last lesson is solved. Others may have been skipped. */
  readonly isFinished: boolean;
}

/**
 * The course goes on after the lesson that was solved last. A lesson that was
 * skipped comes back only when no later one is left.
 */
export function coursePlace({ lessons }: Progress): CoursePlace {
  const names = COURSE.map(({ name }) => name);
  const latest = names.indexOf([...lessons].at(-1) ?? "");
  const left = [...names.keys()].filter((index) => !lessons.has(names[index]));
  return {
    solved: names.length - left.length,
    next: left.find((index) => index > latest) ?? left[0] ?? 0,
    isFinished: lessons.has(names[names.length - 1]),
  };
}

export function lessonTitle(index: number): string {
  return `Lesson ${index + 1} of ${COURSE.length}: ${COURSE[index].title}`;
}

/** What a menu says beside the course. */
export function courseText(progress: Progress): string {
  const { solved, next } = coursePlace(progress);
  if (solved === 0) {
    return `New to the game? ${COURSE.length} lessons, five minutes`;
  }
  return solved === COURSE.length
    ? `All ${solved} lessons are done`
    : lessonTitle(next);
}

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
