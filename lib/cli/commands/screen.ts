import { randomSeed, today } from "../../platform/mod.ts";
import { hasTerminal, noTerminal } from "../../platform/screen/mod.ts";
import {
  dealtSession,
  fixedSession,
  isDay,
  parseCode,
  type PlayerData,
  type Session,
} from "../../session/mod.ts";
import { LOGIC_LEVELS } from "../../solver/mod.ts";
import type { Command } from "../command.ts";
import { loadMinefield } from "../files/boards.ts";
import {
  asUsage,
  cellFlag,
  choiceFlag,
  type FlagName,
  type Flags,
  namesOf,
  parsedFlag,
  switchFlag,
  textFlag,
} from "../flags.ts";
import { runApp } from "../full_screen_app.ts";
import { LEVEL_FLAGS, LOGIC_CHOICES } from "../shared_flags/board.ts";
import {
  APP_FLAGS,
  modeFrom,
  PLAY_FLAGS,
  playerDataFrom,
  playLevelFrom,
} from "../shared_flags/play.ts";

/** With none of these, the app starts at its home screen. */
const BOARD_FLAGS: FlagName<typeof FLAGS>[] = [
  ...namesOf(LEVEL_FLAGS),
  "seed",
  "start",
  "mode",
  "no-guess",
  "logic",
  "map",
  "daily",
  "date",
];

const FLAGS = {
  ...PLAY_FLAGS,
  logic: choiceFlag(
    "NAME",
    `Play no-guess boards of this difficulty:\n${LOGIC_CHOICES}`,
    LOGIC_LEVELS,
  ),
  start: cellFlag(
    "The row and column of the first move, counted from 0. With " +
      "--seed, this always gives the same board.",
  ),
  code: textFlag(
    "CODE",
    "Play the board that has this code. A code is shown at the end of a game.",
  ),
  daily: switchFlag(
    "Play today's board, which is the same for everyone. A new day " +
      "starts at 00:00 UTC.",
  ),
  date: parsedFlag(
    "DATE",
    "Play the daily board of another day, such as 2026-12-25.",
    "a date such as 2026-12-25",
    (text) => isDay(text) ? text : undefined,
  ),
  ...APP_FLAGS,
};

export const command: Command<typeof FLAGS> = {
  usage: "screen [FLAGS]",
  about: "Plays Minesweeper on the full screen, with keyboard and mouse. " +
    "It starts on the home screen, unless a flag chooses a board. In " +
    "the game, press ? to see the keys, and q to save and quit.",
  flags: FLAGS,
  maxOperands: 0,
  examples: [
    ["Open the home screen", "$0 screen"],
    [
      "Play an Expert board that needs no guess",
      "$0 screen --level expert --no-guess",
    ],
    ["Continue your saved game", "$0 screen --resume"],
  ],
  async run(flags: Flags<typeof FLAGS>): Promise<void> {
    const start = starterFrom(flags);
    if (!hasTerminal()) throw noTerminal();
    const playerData = playerDataFrom(flags);
    await playerData.loadRecords();
    const session = flags.has("resume")
      ? playerData.resume()
      : await start(playerData);
    if (session) await runApp(flags, playerData, { kind: "play", session });
    else await runApp(flags, playerData);
  },
};

/**
 * Checks the flags at once, and returns a function that starts their game
 * later.
 */
function starterFrom(
  flags: Flags<typeof FLAGS>,
): (playerData: PlayerData) => Promise<Session> | Session | undefined {
  flags.forbidTogether("map", ["no-guess", "logic", "start", "daily", "date"]);
  const level = playLevelFrom(flags),
    mode = modeFrom(flags, flags.has("logic"));
  const map = flags.get("map"),
    code = flags.get("code"),
    day = dayFrom(flags);
  if (code !== undefined) {
    flags.forbidTogether("code", BOARD_FLAGS);
    const { deal, ...setup } = asUsage(() => parseCode(code));
    return () => dealtSession(deal, { ...setup, known: "seed" });
  }
  if (map !== undefined) {
    const fairSeed = flags.get("seed") ?? randomSeed();
    return async () =>
      fixedSession(await loadMinefield(map, flags.get("reading")), {
        mode,
        fairSeed,
      });
  }
  if (day) {
    const daily = { day, level, mode };
    return (playerData) =>
      playerData.resumeDaily(daily) ?? playerData.tryDaily(daily, today());
  }
  if (!flags.has(...BOARD_FLAGS)) return () => undefined;
  const seed = flags.get("seed"), start = flags.get("start")?.on(level);
  const logic = flags.get("logic");
  const known = seed === undefined ? undefined : "seed";
  return () =>
    dealtSession(
      { level, seed: seed ?? randomSeed(), first: "opening", logic },
      {
        mode,
        start,
        known,
      },
    );
}

function dayFrom(flags: Flags<typeof FLAGS>): string | undefined {
  if (!flags.has("daily", "date")) return undefined;
  for (const name of ["daily", "date"] as const) {
    flags.forbidTogether(name, ["seed", "start", "logic"]);
  }
  return flags.get("date") ?? today();
}
