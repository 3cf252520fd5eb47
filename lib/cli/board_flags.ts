import { type Level, LEVEL_NAMES, LEVELS, MAX_SIDE } from "../board/mod.ts";
import { parseSeed } from "../formats/mod.ts";
import type { Flags, FlagTable } from "./flags.ts";

/** The flags that choose a level, shared by every command that deals boards. */
export const LEVEL_FLAGS: FlagTable = {
  level: ["NAME", LEVEL_NAMES.join(", ")],
  rows: ["N", ""],
  cols: ["N", ""],
  mines: ["N", `Instead of the level's; sides up to ${MAX_SIDE}`],
};

/** The level that the flags ask for. Whether its mines fit is not checked. */
export function levelFrom(flags: Flags, fallback: Level): Level {
  const name = flags.choice("level", LEVEL_NAMES);
  const base = name ? LEVELS[name] : fallback;
  return {
    rows: flags.integer("rows", 1, MAX_SIDE) ?? base.rows,
    cols: flags.integer("cols", 1, MAX_SIDE) ?? base.cols,
    mines: flags.integer("mines", 1, MAX_SIDE * MAX_SIDE) ?? base.mines,
  };
}

export function seedFrom(flags: Flags): bigint | undefined {
  const text = flags.text("seed");
  if (text === undefined) return undefined;
  const seed = parseSeed(text);
  if (seed === undefined) throw flags.invalid("seed", "a whole number");
  return seed;
}
