import { centreOf } from "../../board/grid.ts";
import { printable } from "../../formats/text.ts";
import {
  currentWindow,
  hasTerminal,
  noTerminal,
  runFullScreen,
} from "../../platform/full_screen.ts";
import {
  commandFor,
  now,
  randomSeed,
  timestamp,
} from "../../platform/process.ts";
import { stdout } from "../../platform/stdio.ts";
import type { Keeper } from "../../session/keeper.ts";
import {
  dealtSession,
  fixedSession,
  type Session,
} from "../../session/session.ts";
import type { ScreenEvent } from "../../ui/screen/app.ts";
import { initialState, type ScreenState } from "../../ui/screen/state.ts";
import { KEY_HELP } from "../../ui/screen/texts.ts";
import { gameApp } from "../../ui/screen/update.ts";
import { seedFrom } from "../board_flags.ts";
import { type Command, tell } from "../command.ts";
import type { Flags } from "../flags.ts";
import { loadMinefield } from "../load_board.ts";
import {
  ASCII_FLAG,
  keeperFrom,
  modeFrom,
  PLAY_FLAGS,
  playLevelFrom,
} from "../play_flags.ts";

/** Windows gives a program no notice when its console is closed. */
const AUTOSAVE_MS = 2000;
const AUTOSAVE_CLOCK_MS = 20_000;

export const command: Command = {
  usage: "screen [FLAGS]",
  about:
    `The full-screen game. The level is beginner by default.\n\n${KEY_HELP}`,
  flags: {
    ...PLAY_FLAGS,
    start: ["R,C", "The first cell; with --seed it fixes the board"],
    daily: ["", "Today's board (by UTC), the same for everyone"],
    date: ["DATE", "The daily board of another day, as YYYY-MM-DD"],
    ...ASCII_FLAG,
  },
  maxOperands: 0,
  examples: [
    "$0 screen --level expert --no-guess",
    "$0 screen --daily --level intermediate",
    "$0 screen --resume",
  ],
  async run(flags: Flags): Promise<void> {
    const start = sessionFrom(flags);
    if (!hasTerminal()) throw noTerminal();
    const keeper = keeperFrom(flags);
    const session = flags.has("resume") ? keeper.resume() : await start();
    const settings = {
      colour: stdout.colour,
      ascii: flags.has("ascii"),
      command: commandFor("game"),
      nextSeed: randomSeed,
    };
    await play(
      initialState(session, settings, currentWindow(), now()),
      keeper,
      flags.text("data"),
    );
  },
};

/** Checks the flags now, and gives the means to start the game later. */
function sessionFrom(flags: Flags): () => Promise<Session> | Session {
  const level = playLevelFrom(flags);
  const map = flags.text("map");
  if (map !== undefined) {
    return async () => fixedSession(await loadMinefield(map));
  }
  const daily = dailySeed(flags);
  const seed = daily ?? seedFrom(flags) ?? randomSeed();
  const start = daily === undefined
    ? flags.cell("start", level)
    : centreOf(level);
  const mode = modeFrom(flags), known = flags.has("seed") ? "seed" : undefined;
  return () =>
    dealtSession(
      { level, seed, first: "opening" },
      { mode, start, known },
    );
}

/** The date's digits: 2026-12-25 has the seed 20261225. */
function dailySeed(flags: Flags): bigint | undefined {
  if (!flags.has("daily") && !flags.has("date")) return undefined;
  for (const name of ["daily", "date"]) {
    flags.forbidTogether(name, ["seed", "start"]);
  }
  const date = flags.text("date") ?? timestamp().slice(0, 10);
  const isReal = /^\d{4}-\d\d-\d\d$/.test(date) &&
    new Date(date).toJSON()?.startsWith(date);
  if (!isReal) throw flags.invalid("date", "a date such as 2026-12-25");
  return BigInt(date.replaceAll("-", ""));
}

/** On a tick, or as the clock stops, so that the disk never delays a move. */
function isSaveDue(
  kept: ScreenState,
  state: ScreenState,
  event: ScreenEvent,
): boolean {
  const [before, after] = [kept.session, state.session];
  const hasChanged = after.game !== before.game ||
    after.isAssisted !== before.isAssisted;
  if (gameApp.nextTick(state) === undefined) {
    return hasChanged || after.elapsed !== before.elapsed;
  }
  return event.kind === "tick" &&
    state.now - kept.now >= (hasChanged ? AUTOSAVE_MS : AUTOSAVE_CLOCK_MS);
}

async function play(
  initial: ScreenState,
  keeper: Keeper,
  data?: string,
): Promise<void> {
  const withWarning = (state: ScreenState): ScreenState => {
    const warning = keeper.takeWarning();
    return warning ? { ...state, notice: printable(warning) } : state;
  };
  let latest = withWarning(initial), kept = initial;
  const update = (before: ScreenState, event: ScreenEvent): ScreenState => {
    const state = gameApp.update(before, event);
    if (state.gameNumber !== before.gameNumber) keeper.giveUp(before.session);
    if (isSaveDue(kept, state, event)) keeper.keep((kept = state).session);
    return latest = state.hasQuit ? state : withWarning(state);
  };
  try {
    await runFullScreen({ ...gameApp, update }, latest);
  } finally {
    keeper.rearm();
    const isSaved = keeper.keep(latest.session);
    const resume = `${latest.settings.command} screen --resume` +
      (data === undefined ? "" : ` --data "${data}"`);
    const farewell = keeper.takeWarning() ??
      (isSaved ? `Saved. To go on: ${resume}` : latest.ending);
    if (farewell) farewell.split("\n").forEach(tell);
  }
}
