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
  map: textFlag("FILE", `The board to play (default ${DEFAULT_MAP})`),
  ...READING_FLAG,
  rules: choiceFlag("NAME", "basic or bonus: the coursework, to the letter", [
    "basic",
    "bonus",
  ]),
  ...REVEAL_FLAG,
  win: choiceFlag(
    "RULE",
    "cleared (default), or flagged: every bomb needs a flag too",
    WIN_RULES,
  ),
  ...ECHO_FLAG,
};

export const command: Command<typeof FLAGS> = {
  usage: "[FILE | COMMAND] [FLAGS]",
  about:
    `With no command, plays the coursework game on ${DEFAULT_MAP} or on FILE. Each command
has a --help of its own. New here? Try "$0 screen".
  screen           The full-screen game, with keyboard and mouse
  menu             A line-based game, for a pipe or a screen reader
  drill            A course for beginners, and practice at the patterns
  replay           Watch a game again, or have the coach review it
  stats            Your records
  analyze          Safe cells, probabilities and the best move of a position
  simulate         The automatic player over many seeded games
  mark             Mark a student's program, or a whole class
  convert          Write a board in another file format`,
  flags: FLAGS,
  maxOperands: 1,
  examples: [
    "$0 level2.txt --rules basic --echo < moves.txt > transcript.txt",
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
    throw new UsageError("name the map once: as FILE or with --map");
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
    ["1", "Deal a board for the coursework game"],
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
