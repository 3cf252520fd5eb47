import type { ReadOptions } from "../formats/mod.ts";
import type { Flags, FlagTable } from "./flags.ts";

export const BOMB_FLAG: FlagTable = {
  bomb: ["SYMBOL", "The text is a map, in which this is a mine"],
};

/** The flags that settle a text which can be read in two ways. */
export const NOTATION_FLAGS: FlagTable = {
  hidden: [
    "SYMBOLS",
    "The text is a position, in which these are hidden cells",
  ],
  ...BOMB_FLAG,
};

export function notationFrom(flags: Flags): ReadOptions {
  flags.forbidTogether("bomb", ["hidden"]);
  return { bomb: flags.text("bomb"), hidden: flags.text("hidden") };
}
