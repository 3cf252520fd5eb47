import { InputError, type Level, LEVELS } from "../board/mod.ts";
import { checkLevel } from "../generate/mod.ts";
import { type Mode, MODE_NAMES, MODES, PlayerData } from "../session/mod.ts";
import { LEVEL_FLAGS, levelFrom } from "./board_flags.ts";
import { asUsage, type Flags, type FlagTable, UsageError } from "./flags.ts";
import { openStore } from "./open_store.ts";

export const DATA_FLAG: FlagTable = {
  data: ["DIR", "Where saves and history are (default: your data folder)"],
};

export const ASCII_FLAG: FlagTable = {
  ascii: ["", "Draw with ASCII characters only"],
};

/** The flags that the menu game and the full-screen game share. */
export const PLAY_FLAGS: FlagTable = {
  ...LEVEL_FLAGS,
  seed: ["N", "The same seed and first move give the same board"],
  "no-guess": ["", ""],
  mode: ["NAME", MODE_NAMES.join(", ")],
  map: ["FILE", "Play this board, in any board format"],
  resume: ["", "Go on with the game that was saved last"],
  ...DATA_FLAG,
};

/** The level of random boards, once the flags are known not to clash. */
export function playLevelFrom(
  flags: Flags,
  usual: Level = LEVELS.beginner,
): Level {
  flags.forbidTogether("map", ["no-guess", "logic", "start", "daily", "date"]);
  const level = levelFrom(flags, usual);
  asUsage(() => checkLevel(level, 1));
  return level;
}

export function modeFrom(flags: Flags): Mode {
  const implying = ["no-guess", "logic"].find((name) => flags.has(name));
  const short = implying && "no-guess";
  const mode = flags.choice("mode", MODE_NAMES) ?? (short || "classic");
  const clash = short && mode !== short
    ? implying
    : MODES[mode].noGuess && flags.has("map") && "map";
  if (clash) throw new UsageError(`--mode ${mode} cannot go with --${clash}`);
  return mode;
}

export function playerDataFrom(flags: Flags): PlayerData {
  try {
    return new PlayerData(openStore(flags.text("data"), true));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return new PlayerData(undefined, error.message);
  }
}
