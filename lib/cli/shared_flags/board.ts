import { type Level, LEVEL_NAMES, LEVELS, MAX_SIDE } from "../../board/mod.ts";
import { parseSeed } from "../../formats/mod.ts";
import { plural } from "../../text/mod.ts";
import {
  choiceFlag,
  type Flag,
  type Flags,
  integerFlag,
  parsedFlag,
  textFlag,
} from "../flags.ts";

const LEVEL_CHOICES = LEVEL_NAMES.map((name) => {
  const { rows, cols, mines } = LEVELS[name];
  return `${name}: ${rows} rows, ${cols} columns, ${plural(mines, "mine")}`;
}).join("\n");

/** The flags that choose a level, shared by every command that deals boards. */
export const LEVEL_FLAGS = {
  level: choiceFlag(
    "NAME",
    `The size of the board and its number of mines:\n${LEVEL_CHOICES}`,
    LEVEL_NAMES,
  ),
  rows: integerFlag(
    "N",
    `The number of rows, from 1 to ${MAX_SIDE}.`,
    1,
    MAX_SIDE,
  ),
  cols: integerFlag(
    "N",
    `The number of columns, from 1 to ${MAX_SIDE}.`,
    1,
    MAX_SIDE,
  ),
  mines: integerFlag(
    "N",
    "The number of mines.",
    1,
    MAX_SIDE ** 2,
  ),
};

/** The level that the flags ask for. The caller checks that its mines fit. */
export function levelFrom(
  flags: Flags<typeof LEVEL_FLAGS>,
  fallback: Level,
): Level {
  const name = flags.get("level");
  const base = name ? LEVELS[name] : fallback;
  return {
    rows: flags.get("rows") ?? base.rows,
    cols: flags.get("cols") ?? base.cols,
    mines: flags.get("mines") ?? base.mines,
  };
}

/** The choices of `--logic`, as lines of its help. */
export const LOGIC_CHOICES =
  "easy: it is enough to look at one number at a time\n" +
  "medium: you must compare two numbers\n" +
  "hard: you need more numbers, or the total of mines";

export function seedFlag(help: string): Flag<bigint | undefined> {
  return parsedFlag("N", help, "a whole number", parseSeed);
}

export const BOMB_FLAG = {
  bomb: textFlag("SYMBOL", "Read the text as a map in which SYMBOL is a mine."),
};
