import { findCell, FLAG, HIDDEN } from "../../board/mod.ts";
import { type Game, type Move, play } from "../../game/mod.ts";
import { boxedBoard } from "../boxed_board.ts";
import { displayed, PROMPT_SYMBOLS, symbolOf } from "../symbols.ts";
import { IntegerScanner, type Terminal } from "../terminal.ts";

const COMMAND_PROMPT = "1. Reveal / 2. Flag / 3. Un-Flag / 4. Quit [1-4]? ";
const COMMANDS = [undefined, "reveal", "flag", "unflag", "quit"] as const;

/**
 * Plays the coursework game until it is won, lost or quit. With `isLiteral`, it
 * follows the coursework to the letter, and asks for a location even when no
 * cell could be valid.
 */
export async function runPromptGame(
  start: Game,
  terminal: Terminal,
  isLiteral = false,
): Promise<void> {
  const scanner = new IntegerScanner(terminal.readLine);
  let game = start;
  for (;;) {
    terminal.write(renderTurn(game, terminal.colour));
    if (game.status !== "playing") return;
    const kind = await askCommand(game, scanner, terminal, isLiteral);
    const next = kind && await askLocation(game, kind, scanner, terminal);
    if (!next) return terminal.write("Bye.\n");
    game = next;
  }
}

/** The board, with the flag count or the result on the line below it. */
export function renderTurn(game: Game, colour: boolean): string {
  const board = boxedBoard(
    game.field,
    (cell) => symbolOf(displayed(game, cell), PROMPT_SYMBOLS, colour),
  );
  const below = {
    playing: `Flags remaining: ${game.field.mines - game.flags}`,
    won: "You win!",
    lost: "You hit a bomb. Game over.",
  }[game.status];
  return `\n${board}${below}\n`;
}

/** The kind of the next move, or undefined to quit. */
async function askCommand(
  game: Game,
  scanner: IntegerScanner,
  terminal: Terminal,
  isLiteral: boolean,
): Promise<Move["kind"] | undefined> {
  for (;;) {
    terminal.write(COMMAND_PROMPT);
    const token = await scanner.next();
    if (token.kind === "end") return undefined;
    const command = token.kind === "integer"
      ? COMMANDS[Number(token.text)]
      : undefined;
    if (command === "quit") return undefined;
    if (command === undefined) {
      terminal.write("Invalid Command\n");
    } else if (
      isLiteral || game.cells.includes(command === "unflag" ? FLAG : HIDDEN)
    ) {
      return command;
    } else {
      terminal.write(
        `No ${command === "unflag" ? "flagged" : "hidden"} cell\n`,
      );
    }
  }
}

/** The game after the move, or undefined at the end of input. */
async function askLocation(
  game: Game,
  kind: Move["kind"],
  scanner: IntegerScanner,
  terminal: Terminal,
): Promise<Game | undefined> {
  for (;;) {
    terminal.write("Row and column? ");
    const row = await scanner.next();
    const col = row.kind === "integer" ? await scanner.next() : row;
    if (row.kind === "end" || col.kind === "end") return undefined;
    const cell = col.kind === "integer"
      ? findCell(game.field, Number(row.text), Number(col.text))
      : undefined;
    const outcome = cell === undefined ? undefined : play(game, { kind, cell });
    if (outcome?.ok) return outcome.game;
    terminal.write("Invalid Location\n");
  }
}
