import { LEVELS, type Minefield } from "../../board/mod.ts";
import { COURSEWORK_RULES, newGame, WIN_RULES } from "../../game/mod.ts";
import {
  commandFor,
  MissingFile,
  randomSeed,
  stdout,
} from "../../platform/mod.ts";
import { choose, type Terminal } from "../../ui/mod.ts";
import { runPromptGame } from "../../ui/prompt/mod.ts";
import type { Command } from "../command.ts";
import { DEFAULT_MAP, READING_FLAG } from "../files/boards.ts";
import { choiceFlag, Flags, textFlag, UsageError } from "../flags.ts";
import {
  ECHO_FLAG,
  type LineHost,
  PROCESS_HOST,
  REVEAL_FLAG,
  terminalFrom,
} from "../shared_flags/line_game.ts";

const FLAGS = {
  map: textFlag(
    "FILE",
    `The file of the board to play (default ${DEFAULT_MAP}).`,
  ),
  ...READING_FLAG,
  rules: choiceFlag(
    "NAME",
    "Follow the coursework exactly:\n" +
      "basic: with --reveal single and --win flagged\n" +
      "bonus: with --reveal cascade and --win cleared",
    [
      "basic",
      "bonus",
    ],
  ),
  ...REVEAL_FLAG,
  win: choiceFlag(
    "RULE",
    "When you win:\n" + "cleared (default): when every safe cell is open\n" +
      "flagged: when every bomb also has a flag",
    WIN_RULES,
  ),
  ...ECHO_FLAG,
};

export const command: Command<typeof FLAGS> = {
  usage: "[FILE | COMMAND] [FLAGS]",
  about: "Plays the coursework's Minesweeper game on the board in " +
    `${DEFAULT_MAP}, or in FILE. With a COMMAND, it does one of the ` +
    "other jobs below. Each command has its own help: for example, " +
    `"$0 screen --help".`,
  lists: {
    Commands: [
      ["screen", "Play on the full screen, with keyboard and mouse."],
      ["menu", "Play with a menu and typed moves."],
      ["drill", "Take lessons, and practise finding safe cells."],
      ["replay", "Watch a game again, or get a review of your moves."],
      ["stats", "Show your records."],
      ["analyze", "Find the safe cells and the best move of a position."],
      ["simulate", "Let the computer play many games, and count its wins."],
      ["mark", "Mark a student's program, or a whole class."],
      ["convert", "Change a board or a game to another file format."],
    ],
  },
  flags: FLAGS,
  maxOperands: 1,
  examples: [
    ["New here? Start the full-screen game", "$0 screen"],
    ["Play map.txt with the coursework's basic rules", "$0 --rules basic"],
    [
      "Play the moves in moves.txt, and save all that is printed",
      "$0 --echo < moves.txt > transcript.txt",
    ],
  ],
  run: (flags: Flags<typeof FLAGS>): Promise<void> =>
    playPromptGame(flags, PROCESS_HOST, stdout.isTerminal),
};

/**
 * `isWatched` means that the output is on a screen, so a person can answer a
 * question.
 */
export async function playPromptGame(
  flags: Flags<typeof FLAGS>,
  host: LineHost,
  isWatched = false,
): Promise<void> {
  const named = flags.get("rules");
  const base = COURSEWORK_RULES[named ?? "bonus"];
  const rules = {
    reveal: flags.get("reveal") ?? base.reveal,
    win: flags.get("win") ?? base.win,
  };
  const [file] = flags.operands;
  if (file !== undefined && flags.has("map")) {
    throw new UsageError(
      "give the map either as a file name or with --map, not both",
    );
  }
  const path = file ?? flags.get("map");
  const terminal = terminalFrom(flags, host);
  const loading = host.loadMinefield(path ?? DEFAULT_MAP, flags.get("reading"));
  const field = await loading.catch((error) => {
    const canOffer = error instanceof MissingFile && path === undefined &&
      host.isTyped && isWatched;
    if (!canOffer) throw error;
    return offerWithoutMap(terminal);
  });
  if (!field) return;
  await runPromptGame(newGame(field, rules), terminal, named !== undefined);
}

/** Returns a board to play, or undefined if the player chose something else. */
async function offerWithoutMap(
  terminal: Terminal,
): Promise<Minefield | undefined> {
  const choice = await choose(terminal, `There is no ${DEFAULT_MAP} here.`, [
    ["1", "Play the coursework game on a random board"],
    ["2", "Open the full-screen game"],
    ["0", "Exit"],
  ]);
  if (choice === "2") {
    const screen = (await import("./screen.ts")).command;
    await screen.run(new Flags([], screen.flags));
  }
  if (choice !== "1") return undefined;
  // The board is not saved as map.txt, or every later start would play the same
  // board.
  const { generateMinefield } = await import("../../generate/mod.ts");
  const seed = randomSeed(), level = LEVELS.coursework;
  terminal.write(
    `To keep this board: ${commandFor("mapgen")} --seed ${seed} ` +
      `--mines ${level.mines}\n`,
  );
  return generateMinefield(level, seed);
}
