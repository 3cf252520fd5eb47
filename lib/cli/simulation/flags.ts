import {
  gamesOnBoards,
  type GameSource,
  seededGames,
  type Shard,
} from "../../autoplay/mod.ts";
import {
  type FirstRule,
  InputError,
  levelLabel,
  LEVELS,
} from "../../board/mod.ts";
import { checkLevel } from "../../generate/mod.ts";
import { inputName, mayStartPrograms } from "../../platform/mod.ts";
import type { Player } from "../../platform/simulation/mod.ts";
import { EFFORTS, type PlayOptions } from "../../solver/mod.ts";
import { printable } from "../../text/mod.ts";
import { boardsIn, READING_FLAG } from "../files/boards.ts";
import {
  asUsage,
  type Flags,
  integerFlag,
  namesOf,
  parsedFlag,
  secondsFlag,
  switchFlag,
  textFlag,
} from "../flags.ts";
import { LEVEL_FLAGS, levelFrom, seedFlag } from "../shared_flags/board.ts";
import { commandFlag } from "../shared_flags/command_line.ts";
import { PLAYER_FLAGS } from "../shared_flags/player.ts";

/** The flags of `simulate`, which the files of this folder read. */
export const SIMULATE_FLAGS = {
  ...LEVEL_FLAGS,
  games: integerFlag(
    "N",
    "How many games to play (default 1000). Press Ctrl+C to stop " +
      "early and see the result so far.",
    1,
    1e12,
  ),
  seed: seedFlag(
    "Any whole number (default 1). The same seed gives the same games.",
  ).orElse(1n),
  map: textFlag(
    "FILE",
    "Play the boards in this file instead of random ones. If a board " +
      "has a start cell, the game starts there.",
  ),
  ...READING_FLAG,
  ...PLAYER_FLAGS,
  bot: commandFlag(
    "COMMAND",
    "Let another program play. It gets a position on each line, and " +
      "answers with its move. Both are in the JSON format of analyze " +
      "--json.",
  ),
  against: commandFlag(
    "WHO",
    "Let a second player play the same games, and compare the two. " +
      "WHO is fast, best, or the command that starts a bot.",
  ),
  timeout: secondsFlag(
    "S",
    "How many seconds a bot may take for one answer (default 10). If " +
      "it takes longer, it loses that game.",
  )
    .orElse(10),
  review: switchFlag(
    "Compare every guess with the best one, and also show the win " +
      "rate with good and bad luck taken out.",
  ),
  log: textFlag(
    "FILE",
    "Write each game to this file, as one line of JSON. The replay " +
      "command can show these games.",
  ),
  positions: textFlag(
    "FILE",
    "Write each guess and its position to this file, as one line of JSON.",
  ),
  workers: integerFlag(
    "N",
    "How many games to play at the same time. The default is one for " +
      "each processor. It does not change the result.",
    1,
    256,
  ),
  shard: parsedFlag(
    "I/N",
    "Split the games into N parts, and play only part I. Use this to " +
      "share a long run between computers. You can number the parts " +
      "from 0 or from 1.",
    "I/N with I from 0 to N, such as 3/16",
    parseShard,
  ).orElse([0, 1]),
  json: switchFlag("Print the result as JSON."),
};

export type SimulateFlags = Flags<typeof SIMULATE_FLAGS>;

function parseShard(text: string): Shard | undefined {
  const match = /^(\d{1,9})\/(\d{1,9})$/.exec(text);
  const [index, parts] = [Number(match?.[1]), Number(match?.[2])];
  // Part N is the same as part 0, because some job arrays count from 0 and
  // others from 1.
  return parts >= 1 && index <= parts ? [index % parts, parts] : undefined;
}

export interface Entrant {
  readonly name: string;
  readonly player: Player;
}

/** The player that the flags name, then the one that it is up against, if any. */
export function entrantsFrom(
  flags: SimulateFlags,
  options: Required<PlayOptions>,
): Entrant[] {
  flags.forbidTogether("bot", ["effort"]);
  const timeoutMs = 1000 * flags.get("timeout");
  const own = (effort: Required<PlayOptions>["effort"]): Entrant => (
    { name: `effort ${effort}`, player: { options: { ...options, effort } } }
  );
  const bot = (flag: "bot" | "against"): Entrant => {
    const command = flags.get(flag)!;
    if (!mayStartPrograms(command[0])) {
      throw new InputError(
        "no permission to start the bot",
        'In the source folder, use "deno task simulate", which has --allow-run.',
      );
    }
    return {
      name: `bot "${flags.asTyped(flag)}"`,
      player: { command, timeoutMs },
    };
  };
  const first = flags.has("bot") ? bot("bot") : own(options.effort);
  if (!flags.has("against")) return [first];
  const effort = EFFORTS.find((name) =>
    name === flags.asTyped("against").toLowerCase()
  );
  return [first, effort ? own(effort) : bot("against")];
}

/** The games that the flags ask for, and their title in the report. */
export function gamesFrom(
  flags: SimulateFlags,
  first: FirstRule,
): { source: GameSource; title(player: string): string } {
  const games = flags.get("games"), map = flags.get("map");
  const shard = flags.get("shard");
  if (map !== undefined) {
    flags.forbidTogether("map", [...namesOf(LEVEL_FLAGS), "seed"]);
    const boards = boardsIn(map, { reading: flags.get("reading") });
    return {
      source: gamesOnBoards(boards, first, games ?? Infinity, shard),
      title: (player) =>
        `The boards of ${printable(inputName(map))}, ${player}`,
    };
  }
  const level = levelFrom(flags, LEVELS.expert), seed = flags.get("seed");
  asUsage(() => checkLevel(level, 1));
  return {
    source: seededGames({ level, seed, first }, games ?? 1000, shard),
    title: (player) =>
      `${levelLabel(level)}, first move ${first}, ${player}, seed ${seed}`,
  };
}
