// @ts-nocheck: tests carry no annotations
import { LEVELS } from "../../lib/board/levels.ts";
import { dailySession, dayAfter } from "../../lib/session/daily.ts";
import { PlayerData } from "../../lib/session/player_data.ts";
import { dealtSession, fixedSession } from "../../lib/session/session.ts";
import { fieldOf } from "./boards.ts";
import { begin, clear, memoryStore, TODAY } from "./keeping.ts";
import { Screen } from "./screen.ts";

// The starting points of the full screen's tests.

export const dealt = (level, setup, seed = 7n) =>
  dealtSession(
    { level: LEVELS[level] ?? level, seed, first: "opening" },
    setup,
  );

export const expert = (options) => new Screen(dealt("expert"), options);
export const beginner = (options) => new Screen(dealt("beginner"), options);

/** Mines at the cells 9 and 16. Opening cell 0 leaves 4, 14 and the last row. */
export const small = (options) =>
  new Screen(
    fixedSession(fieldOf("00000", "00001", "00000", "01000")),
    options,
  );

/** On `expert`, the keys that open the centre and then a mine. */
export const LOSE = " kkl ";
/** On `small`. */
export const WIN = "kk ll jjj h h hh ";

/** The home screen of somebody with games, a streak and a save behind them. */
export function regular(options, files) {
  const playerData = new PlayerData(memoryStore(files));
  for (let game = 0; game < 8; game++) {
    const session = begin(dealt("beginner", {}, BigInt(game)));
    if (game % 4 === 2) playerData.giveUp(session);
    else playerData.saveOrRecord(clear(session, 900 - 40 * game));
  }
  for (const days of [-4, -2, -1]) {
    const daily = {
      day: dayAfter(TODAY, days),
      level: LEVELS.beginner,
      mode: "no-guess",
    };
    playerData.saveOrRecord(clear(begin(dailySession(daily)), 700));
  }
  playerData.setAside(begin(dealt("intermediate")));
  return new Screen(undefined, { ...options, playerData });
}
