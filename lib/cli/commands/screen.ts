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
import { playScene } from "../../ui/screen/mod.ts";
import { LEVEL_FLAGS, seedFrom } from "../board_flags.ts";
import type { Command } from "../command.ts";
import { asUsage, type Flags } from "../flags.ts";
import { runApp } from "../full_screen_app.ts";
import { loadMinefield } from "../load_board.ts";
import {
  ASCII_FLAG,
  modeFrom,
  PLAY_FLAGS,
  playerDataFrom,
  playLevelFrom,
} from "../play_flags.ts";

/** With none of these, the app starts at its home screen. */
const BOARD_FLAGS = [
  ...Object.keys(LEVEL_FLAGS),
  ...["seed", "start", "mode", "no-guess", "logic", "map", "daily", "date"],
];

export const command: Command = {
  usage: "screen [FLAGS]",
  about:
    "The full-screen app; ? lists its keys. With no board named, it starts at home.",
  flags: {
    ...PLAY_FLAGS,
    logic: ["NAME", "No-guess boards of a grade: easy, medium or hard"],
    start: ["R,C", "The first cell; with --seed it fixes the board"],
    code: ["CODE", "The board whose code was shown at the end of a game"],
    daily: ["", ""],
    date: ["DATE", "The board of today (by UTC), or of YYYY-MM-DD"],
    ...ASCII_FLAG,
  },
  maxOperands: 0,
  examples: ["$0 screen --level expert --no-guess", "$0 screen --resume"],
  async run(flags: Flags): Promise<void> {
    const start = starterFrom(flags);
    if (!hasTerminal()) throw noTerminal();
    const playerData = playerDataFrom(flags);
    await playerData.loadRecords();
    const session = flags.has("resume")
      ? playerData.resume()
      : await start(playerData);
    await runApp(flags, playerData, ...session ? [playScene(session)] : []);
  },
};

/** Checks the flags now, and gives the means to start their game later. */
function starterFrom(
  flags: Flags,
): (playerData: PlayerData) => Promise<Session> | Session | undefined {
  const level = playLevelFrom(flags), mode = modeFrom(flags);
  const map = flags.text("map"),
    code = flags.text("code"),
    day = dayFrom(flags);
  if (code !== undefined) {
    flags.forbidTogether("code", BOARD_FLAGS);
    const { deal, ...setup } = asUsage(() => parseCode(code));
    return () => dealtSession(deal, { ...setup, known: "seed" });
  }
  if (map !== undefined) {
    const fairSeed = seedFrom(flags) ?? randomSeed();
    return async () =>
      fixedSession(await loadMinefield(map), { mode, fairSeed });
  }
  if (day) {
    return (playerData) => playerData.tryDaily({ day, level, mode }, today());
  }
  if (!BOARD_FLAGS.some((name) => flags.has(name))) return () => undefined;
  const seed = seedFrom(flags), start = flags.cell("start", level);
  const logic = flags.choice("logic", LOGIC_LEVELS);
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

function dayFrom(flags: Flags): string | undefined {
  if (!flags.has("daily") && !flags.has("date")) return undefined;
  for (const name of ["daily", "date"]) {
    flags.forbidTogether(name, ["seed", "start", "logic"]);
  }
  const day = flags.text("date") ?? today();
  if (!isDay(day)) throw flags.invalid("date", "a date such as 2026-12-25");
  return day;
}
