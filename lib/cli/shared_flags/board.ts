import { type Level, LEVEL_NAMES, LEVELS, MAX_SIDE } from "../../board/mod.ts";
import { parseSeed } from "../../formats/mod.ts";
import {
  choiceFlag,
  type Flag,
  type Flags,
  integerFlag,
  parsedFlag,
  textFlag,
} from "../flags.ts";

/** The flags that choose a level, shared by every command that deals boards. */
export const LEVEL_FLAGS = {
  level: choiceFlag("NAME", LEVEL_NAMES.join(", "), LEVEL_NAMES),
  rows: integerFlag("N", "", 1, MAX_SIDE),
  cols: integerFlag("N", "", 1, MAX_SIDE),
  mines: integerFlag(
    "N",
    `Instead of the level's; sides up to ${MAX_SIDE}`,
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

export function seedFlag(help: string): Flag<bigint | undefined> {
  return parsedFlag("N", help, "a whole number", parseSeed);
}

export const BOMB_FLAG = {
  bomb: textFlag("SYMBOL", "The text is a map, in which this is a mine"),
};
