import { newGame } from "../../game/game.ts";
import { CLASSIC_RULES, REVEAL_RULES, WIN_RULES } from "../../game/rules.ts";
import { stdin, terminal } from "../../platform/stdio.ts";
import { runPromptGame } from "../../ui/prompt/prompt_game.ts";
import { type Terminal, withEcho } from "../../ui/terminal.ts";
import type { Command } from "../command.ts";
import { type Flags, type FlagTable, UsageError } from "../flags.ts";
import { DEFAULT_MAP, loadMinefield } from "../load_board.ts";

export const REVEAL_FLAG: FlagTable = {
  reveal: ["RULE", "cascade (default), single or cross"],
};

export const ECHO_FLAG: FlagTable = {
  echo: ["", "Show piped input after each prompt, as a screen would"],
};

export function terminalFrom(flags: Flags): Terminal {
  return flags.has("echo") && !stdin.isTerminal ? withEcho(terminal) : terminal;
}

export const command: Command = {
  usage: "[FILE | COMMAND] [FLAGS]",
  about: `Minesweeper. New here? Try "$0 screen".

With no command, plays the coursework prompt game on map.txt or on FILE.

Commands, each with a --help of its own:
  screen           The full-screen game, with keyboard and mouse
  menu             A line-based game, for a pipe or a screen reader
  replay           Watch a game again, or have the coach review it
  stats            Your records
  analyze          Safe cells, probabilities and the best move of a position
  simulate         The automatic player over many seeded games
  convert          Write a board in another file format`,
  flags: {
    map: ["FILE", `The board to play (default ${DEFAULT_MAP})`],
    ...REVEAL_FLAG,
    win: ["RULE", "cleared (default), or flagged: every bomb needs a flag too"],
    ...ECHO_FLAG,
  },
  maxOperands: 1,
  examples: [
    "$0",
    "$0 level2.txt --reveal cross --win flagged",
    "$0 --echo < moves.txt > transcript.txt",
    "$0 screen --level expert --no-guess",
  ],
  async run(flags: Flags): Promise<void> {
    const rules = {
      reveal: flags.choice("reveal", REVEAL_RULES) ?? CLASSIC_RULES.reveal,
      win: flags.choice("win", WIN_RULES) ?? CLASSIC_RULES.win,
    };
    const [file] = flags.operands;
    if (file !== undefined && flags.has("map")) {
      throw new UsageError("name the map once: as FILE or with --map");
    }
    const field = await loadMinefield(file ?? flags.text("map") ?? DEFAULT_MAP);
    await runPromptGame(newGame(field, rules), terminalFrom(flags));
  },
};
