import { InputError, type Level, LEVELS } from "../../board/mod.ts";
import { checkLevel } from "../../generate/mod.ts";
import { type Mode, MODE_NAMES, MODES, PlayerData } from "../../session/mod.ts";
import { READING_FLAG } from "../files/boards.ts";
import { openStore } from "../files/store.ts";
import {
  asUsage,
  choiceFlag,
  type Flags,
  switchFlag,
  textFlag,
  UsageError,
} from "../flags.ts";
import { LEVEL_FLAGS, levelFrom, seedFlag } from "./board.ts";

export const DATA_FLAG = {
  data: textFlag(
    "DIR",
    "Where saves and history are (default: your data folder)",
  ),
};

/** The flags of every command that can open the full screen. */
export const APP_FLAGS = {
  ascii: switchFlag("Draw with ASCII characters only"),
  ...DATA_FLAG,
};

/** The flags that the menu game and the full-screen game share. */
export const PLAY_FLAGS = {
  ...LEVEL_FLAGS,
  seed: seedFlag("The same seed and first move give the same board"),
  "no-guess": switchFlag(""),
  mode: choiceFlag("NAME", MODE_NAMES.join(", "), MODE_NAMES),
  map: textFlag("FILE", "Play this board, in any board format"),
  ...READING_FLAG,
  resume: switchFlag("Go on with the game that was saved last"),
  ...DATA_FLAG,
};

/** The level of the random boards. Throws if its mines do not fit. */
export function playLevelFrom(
  flags: Flags<typeof PLAY_FLAGS>,
  usual: Level = LEVELS.beginner,
): Level {
  flags.forbidTogether("map", ["no-guess"]);
  const level = levelFrom(flags, usual);
  asUsage(() => checkLevel(level, 1));
  return level;
}

/** `hasLogic` is true if `--logic` was given, which also asks for no-guess boards. */
export function modeFrom(
  flags: Flags<typeof PLAY_FLAGS>,
  hasLogic = false,
): Mode {
  const noGuessFlag = flags.has("no-guess") ? "no-guess" : hasLogic && "logic";
  const mode = flags.get("mode") ?? (noGuessFlag ? "no-guess" : "classic");
  const clash = noGuessFlag && mode !== "no-guess"
    ? noGuessFlag
    : MODES[mode].noGuess && flags.has("map") && "map";
  if (clash) throw new UsageError(`--mode ${mode} cannot go with --${clash}`);
  return mode;
}

/** A game can still be played when the data folder cannot be opened. */
export function playerDataFrom(flags: Flags<typeof DATA_FLAG>): PlayerData {
  try {
    return new PlayerData(openStore(flags.get("data"), true));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return new PlayerData(undefined, error.message);
  }
}
