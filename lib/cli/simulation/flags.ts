import {
  type Flags,
  integerFlag,
  parsedFlag,
  secondsFlag,
  switchFlag,
  textFlag,
} from "../flags.ts";
import { LEVEL_FLAGS, seedFlag } from "../shared_flags/board.ts";
import { commandFlag } from "../shared_flags/command_line.ts";
import { PLAYER_FLAGS } from "../shared_flags/player.ts";

/** The flags of `simulate`, which the files of this folder read. */
export const SIMULATE_FLAGS = {
  ...LEVEL_FLAGS,
  games: integerFlag(
    "N",
    "How many games (default 1000); Ctrl+C gives the result so far",
    1,
    1e12,
  ),
  seed: seedFlag("Which games (default 1)").orElse(1n),
  map: textFlag("FILE", "Play these boards instead, from their start cells"),
  ...PLAYER_FLAGS,
  bot: commandFlag(
    "COMMAND",
    "A program that answers as analyze --json does plays",
  ),
  against: commandFlag(
    "WHO",
    "fast, best or a COMMAND plays the same games too",
  ),
  timeout: secondsFlag("S", "Seconds for each answer of a bot (default 10)")
    .orElse(10),
  log: textFlag("FILE", "Write a line a game, which replay and --map open"),
  positions: textFlag("FILE", "Write a line a guess, with its probabilities"),
  workers: integerFlag(
    "N",
    "Games at once (default: one a processor); same wins",
    1,
    256,
  ),
  shard: parsedFlag(
    "I/N",
    "Play part I of N; count I from 0 or from 1",
    "I/N with I from 0 to N, such as 3/16",
    parseShard,
  ).orElse([0, 1]),
  json: switchFlag("Print the result as JSON"),
};

export type SimulateFlags = Flags<typeof SIMULATE_FLAGS>;

/** Which part of the games to play, counted from 0, and how many parts there are. */
function parseShard(text: string): [number, number] | undefined {
  const match = /^(\d{1,9})\/(\d{1,9})$/.exec(text);
  const [index, parts] = [Number(match?.[1]), Number(match?.[2])];
  // Part N is the same as part 0, because some job arrays count from 0 and
  // others from 1.
  return parts >= 1 && index <= parts ? [index % parts, parts] : undefined;
}
