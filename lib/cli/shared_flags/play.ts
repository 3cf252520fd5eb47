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
    "The folder for your saved games and records. The default is " +
      "your own data folder.",
  ),
};

/** The flags of every command that can open the full screen. */
export const APP_FLAGS = {
  ascii: switchFlag(
    "Draw with plain ASCII characters only. Use this if the board " +
      "looks wrong in your terminal.",
  ),
  ...DATA_FLAG,
};

/** The flags that the menu game and the full-screen game share. */
export const PLAY_FLAGS = {
  ...LEVEL_FLAGS,
  seed: seedFlag(
    "Any whole number. The same seed and the same first move always " +
      "give the same board.",
  ),
  "no-guess": switchFlag("The same as --mode no-guess."),
  mode: choiceFlag(
    "NAME",
    "What the game does about guesses:\n" +
      "classic (default): sometimes you must guess\n" +
      "no-guess: you can clear every board without guessing\n" +
      "fair: a guess that you cannot avoid is always safe\n" +
      "strict: like fair, but a guess that you could avoid loses",
    MODE_NAMES,
  ),
  map: textFlag(
    "FILE",
    "Play the board in this file, instead of a random one.",
  ),
  ...READING_FLAG,
  resume: switchFlag("Continue the game that you saved last."),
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
  if (clash) {
    throw new UsageError(`--mode ${mode} cannot be used with --${clash}`);
  }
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
