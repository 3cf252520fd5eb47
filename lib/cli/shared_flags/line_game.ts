import type { Minefield } from "../../board/mod.ts";
import { REVEAL_RULES } from "../../game/mod.ts";
import { stdin, terminal } from "../../platform/mod.ts";
import { type Terminal, withEcho } from "../../ui/mod.ts";
import { loadMinefield } from "../files/boards.ts";
import { choiceFlag, type Flags, switchFlag } from "../flags.ts";

// The prompt game and the menu game share these flags, and their link to the
// terminal.

export const REVEAL_FLAG = {
  reveal: choiceFlag(
    "RULE",
    "What happens when you open a cell with no mine around it:\n" +
      "cascade (default): its 8 neighbours open too, and so on\n" +
      "cross: the same, but only up, down, left and right\n" +
      "single: no other cell opens",
    REVEAL_RULES,
  ),
};

export const ECHO_FLAG = {
  echo: switchFlag(
    "When the input comes from a file or a pipe, print it after each " +
      "question, as if someone had typed it.",
  ),
};

/**
 * Everything that a line game needs from outside. A test passes its own, so
 * that it runs with no permission.
 */
export interface LineHost {
  readonly terminal: Terminal;
  /** Whether a person types the input, and so sees it already. */
  readonly isTyped: boolean;
  loadMinefield(path: string, reading?: number): Promise<Minefield>;
}

export const PROCESS_HOST: LineHost = {
  terminal,
  isTyped: stdin.isTerminal,
  loadMinefield,
};

export function terminalFrom(
  flags: Flags<typeof ECHO_FLAG>,
  host: LineHost,
): Terminal {
  const echoes = flags.has("echo") && !host.isTyped;
  return echoes ? withEcho(host.terminal) : host.terminal;
}
