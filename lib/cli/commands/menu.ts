import { LEVELS } from "../../board/mod.ts";
import { CLASSIC_RULES } from "../../game/mod.ts";
import { now, onStop, pause, randomSeed } from "../../platform/mod.ts";
import type { PlayerData } from "../../session/mod.ts";
import { Menu, SAVED } from "../../ui/menu/mod.ts";
import { type Command, tell } from "../command.ts";
import { choiceFlag, type Flags } from "../flags.ts";
import {
  ECHO_FLAG,
  type LineHost,
  PROCESS_HOST,
  REVEAL_FLAG,
  terminalFrom,
} from "../shared_flags/line_game.ts";
import {
  modeFrom,
  PLAY_FLAGS,
  playerDataFrom,
  playLevelFrom,
} from "../shared_flags/play.ts";

const FLAGS = {
  ...PLAY_FLAGS,
  rules: choiceFlag(
    "NAME",
    "The only NAME is tutorial. It plays the game of the C tutorial: " +
      "3x3 with one mine, --reveal cross, and a first move that can " + "lose.",
    [
      "tutorial",
    ],
  ),
  ...REVEAL_FLAG,
  ...ECHO_FLAG,
};

export const command: Command<typeof FLAGS> = {
  usage: "menu [FLAGS]",
  about: "Plays Minesweeper with a menu and typed moves. It prints only " +
    "plain lines of text, so it works in any terminal, with a screen " +
    "reader, and through a pipe. The default level is beginner. Rows " +
    "and columns count from 1.",
  lists: {
    "What to type in a game": [
      ["3.5", "Open the cell in row 3, column 5."],
      ["f 3.5", "Mark that cell as a mine, or remove the mark."],
      [
        "c 3.5",
        "Open the cells around that number, once all its mines are marked.",
      ],
      ["h", "Get a hint."],
      ["m", "Go to the menu."],
    ],
  },
  flags: FLAGS,
  maxOperands: 0,
  examples: [
    [
      "Play a larger board that needs no guess",
      "$0 menu --level intermediate --no-guess",
    ],
    ["Play the board in map.txt", "$0 menu --map map.txt"],
  ],
  async run(flags: Flags<typeof FLAGS>): Promise<void> {
    const playerData = playerDataFrom(flags);
    const menu = await menuFrom(flags, PROCESS_HOST, playerData);
    const resumed = flags.has("resume") ? playerData.resume() : undefined;
    let hasExited = false;
    try {
      hasExited = await Promise.race([
        menu.run(resumed).then(() => true),
        new Promise<boolean>((resolve) => onStop(() => resolve(false))),
      ]);
    } finally {
      if (!hasExited && menu.saveOrRecord()) tell(SAVED);
      menu.leaveBoardInSight();
    }
  },
};

export async function menuFrom(
  flags: Flags<typeof FLAGS>,
  host: LineHost,
  playerData: PlayerData,
): Promise<Menu> {
  const isTutorial = flags.get("rules") !== undefined;
  const level = playLevelFrom(flags, LEVELS[isTutorial ? "tiny" : "beginner"]);
  const reveal = flags.get("reveal") ??
    (isTutorial ? "cross" : CLASSIC_RULES.reveal);
  const mode = modeFrom(flags);
  const seed = flags.get("seed"), map = flags.get("map");
  return new Menu(terminalFrom(flags, host), {
    level,
    field: map === undefined
      ? undefined
      : await host.loadMinefield(map, flags.get("reading")),
    rules: { ...CLASSIC_RULES, reveal },
    mode,
    isSeeded: seed !== undefined,
    isTutorial,
    isTyped: host.isTyped,
    nextSeed: () => seed ?? randomSeed(),
    now,
    pause,
    playerData,
    warn: tell,
  });
}
